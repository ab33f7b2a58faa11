"""My games and the bin."""

from chasebox.table.features.library.screen import MyGames
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    return MyGames(services)
