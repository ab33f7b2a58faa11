"""The computer's opponents: one cast for the box, and each game's ladder of them.

A game lists its `RUNGS` in its module `ladder`, which is light enough for the home screen.
"""

from typing import NamedTuple

from chasebox.bots.settings import SettingError
from chasebox.core.registry import Listing, find
from chasebox.core.words import phrase

#: Every game has these.
LEVELS = ("easy", "normal", "hard")

#: By level, weakest first. A game's ladder keeps this order, and may leave some out.
NAMES = {
    "pip": "Pip",
    "easy": "Momo",
    "hazel": "Hazel",
    "rex": "Rex",
    "normal": "Tilda",
    "bruno": "Bruno",
    "vera": "Vera",
    "hard": "Otto",
}


class Rung(NamedTuple):
    level: str
    manner: str = ""  # how it plays, in a sentence
    rating: int | None = None  # measured by `chasebox tournament GAME --ladder`

    @property
    def name(self) -> str:
        return NAMES[self.level]


def rungs(listing: Listing) -> tuple[Rung, ...]:
    """Weakest first."""
    return listing.part("ladder", "RUNGS") or tuple(map(Rung, LEVELS))


def ladder(game: str) -> list[str]:
    """The levels of the game with this id, weakest first."""
    if not isinstance(game, str):
        raise SettingError(phrase("A game's id is text, not {kind}.", kind=type(game).__name__))
    return [rung.level for rung in rungs(find(game))]
