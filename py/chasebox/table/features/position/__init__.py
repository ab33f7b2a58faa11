"""Setting up a position, to play, analyse or send."""

from chasebox.table.features.position.screen import PositionEditor
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    return PositionEditor(services, address)
