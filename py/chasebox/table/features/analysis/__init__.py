"""One screen to watch a saved game again, and to analyse it."""

from chasebox.table.features.analysis.screen import Analysis
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    return Analysis(services, address.first, address.name == "review", address.step_count)
