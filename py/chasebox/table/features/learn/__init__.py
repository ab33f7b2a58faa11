"""The tutorials."""

from chasebox.table.features.learn.tutorial import Tutorial
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    return Tutorial(services, address.first, from_game=address.rest)
