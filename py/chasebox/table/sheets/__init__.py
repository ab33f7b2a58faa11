"""Dialogs that lie over a screen."""

from importlib import import_module
from typing import TYPE_CHECKING

from chasebox.table.parts import Sheet

if TYPE_CHECKING:
    from chasebox.table.screens.play import Play


class GameSheet(Sheet):
    """A sheet about the game being played, which goes on behind it."""

    def __init__(self, play: "Play") -> None:
        super().__init__(play.app)
        self.play = play
        self.style = f"game-{play.game.match.listing.id}"


def game_sheet(name: str, play: "Play") -> Sheet:
    """The class `Name` of the module `name`, imported when it is first opened."""
    sheet: Sheet = getattr(import_module(f"{__name__}.{name}"), name.capitalize())(play)
    return sheet
