"""The games that exist. A game's code is imported only when it is first played."""

import re
from collections.abc import Iterable
from importlib import import_module
from typing import Any, NamedTuple

from chasebox.core.errors import NewerVersionError, TagError, quoted
from chasebox.core.game import Game
from chasebox.core.words import listed, phrase


class Listing(NamedTuple):
    """A game, as the home screen knows it.

    `package` holds the module `rules`, whose `VERSIONS` lists a Game for each rules version.
    It may hold `strategy` and `presenter` too.

    `step_start` is a pattern for how any of the game's steps begins, in lower case and without
    spaces. It tells steps from talk, also in a text that has not named its game yet.
    """

    id: str
    package: str
    title: str
    tagline: str = ""
    players: str = ""
    step_start: str = ""
    short_game: str = ""  # the id of the preset that a first game has
    minutes: tuple[int, int] = (0, 0)  # about, for that and for the classic game
    age: int = 0  # from which it is suggested

    def part(self, module: str, name: str) -> Any:
        """`name` from one of the game's modules, or None if the game has no such module."""
        path = f"{self.package}.{module}"
        try:
            return getattr(import_module(path), name)
        except ModuleNotFoundError as error:
            if error.name != path:
                raise
            return None

    def rules(self, version: int | None = None) -> Game[Any]:
        """The rules of one version, by default the latest."""
        versions: dict[int, Game[Any]] = {}
        for game in self.part("rules", "VERSIONS"):
            if versions.setdefault(game.version, game) is not game:
                raise ValueError(
                    f"{self.package}.rules has two rules with version {game.version}. Saved games "
                    "name only their version, so new rules need the next number."
                )
        if version is None:
            return versions[max(versions)]
        if version not in versions:
            raise NewerVersionError(
                phrase(
                    "This game uses version {version} of the {game} rules, "
                    "which needs a newer Chasebox.",
                    version=version,
                    game=self.title,
                )
            )
        return versions[version]

    def rules_for(self, tag_names: Iterable[str]) -> Game[Any]:
        """The oldest rules with house rules that play these tags as the latest do."""
        latest = self.rules()
        needed = {*tag_names} & {*latest.tag_names}
        alike = (
            game
            for game in self.part("rules", "VERSIONS")
            if game.plain_version and game.plain_version == latest.plain_version
            if needed <= {*game.tag_names}
        )
        return min(alike, key=lambda game: game.version, default=latest)

    def could_be_step(self, word: str) -> bool:
        return re.match(self.step_start, word) is not None


LISTINGS: dict[str, Listing] = {}


def register(listing: Listing) -> None:
    LISTINGS[listing.id] = listing


def find(name: str) -> Listing:
    """The game with this id, in any case and with any spacing."""
    for listing in LISTINGS.values():
        if letters_of(listing.id) == letters_of(re.sub("[&+]", "and", name)):
            return listing
    games = listed(list(LISTINGS))
    raise TagError(
        phrase("There is no game {name}. The games are {games}.", name=quoted(name), games=games),
        "Game",
    )


def any_step_start() -> re.Pattern[str]:
    """Matches where a step of any game begins."""
    starts = [listing.step_start for listing in LISTINGS.values() if listing.step_start]
    return re.compile("|".join(starts) or "(?!)", re.IGNORECASE)


def letters_of(name: str) -> str:
    """What is left of a name when case, spaces and dashes do not count."""
    return "".join(filter(str.isalnum, name.lower()))
