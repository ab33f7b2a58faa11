"""Playing a game with everyone at this device."""

from chasebox.table.session.local import LocalDriver
from chasebox.table.store.open_game import OpenGame
from chasebox.table.ui.play.saved import SavedPlay
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    game = OpenGame(services.library, address.first)
    return SavedPlay(
        services, LocalDriver(game, services.shell, services.settings), address.step_count
    )
