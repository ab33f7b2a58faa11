"""The workshop: choosing house rules, painting a board, checking its balance and sending it."""

from chasebox.core.registry import find
from chasebox.table.features.workshop.screen import Workshop
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    return Workshop(services, find(address.first))
