"""The tutorials, and the strategy lessons after them."""

from chasebox.core.registry import find
from chasebox.table.features.learn.tutorial import Strategy, Tutorial
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    kind = Strategy if address.name == "lessons" else Tutorial
    return kind(services, find(address.first), address.rest)
