"""The first screen."""

from chasebox.table.features.home.screen import Home
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    return Home(services)
