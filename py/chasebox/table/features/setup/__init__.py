"""Setting up a game."""

from chasebox.core.registry import find
from chasebox.table.features.setup.screen import Setup
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    return Setup(services, find(address.first))
