"""My games and the bin."""

from chasebox.table.features.library.shelf import Shelf
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    return Shelf(services.shell, services.library, services.outbox)
