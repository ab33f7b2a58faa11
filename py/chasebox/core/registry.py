"""The games that exist. A game's code is imported only when it is first played."""

from importlib import import_module
from typing import Any, NamedTuple

from chasebox.core.errors import NewerVersionError, TagError, quoted
from chasebox.core.game import Game


class Listing(NamedTuple):
    """A game, as the home screen knows it.

    `package` holds the module `rules`, whose `VERSIONS` lists a Game for each rules version.
    It may hold `strategy` and `presenter` too.
    """

    id: str
    package: str
    title: str
    tagline: str = ""
    players: str = ""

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
        versions: dict[int, Game[Any]] = {g.version: g for g in self.part("rules", "VERSIONS")}
        if version is None:
            return versions[max(versions)]
        if version not in versions:
            raise NewerVersionError(
                f"This game uses version {version} of the {self.title} rules, "
                "which needs a newer Chasebox."
            )
        return versions[version]


LISTINGS: dict[str, Listing] = {}


def register(listing: Listing) -> None:
    LISTINGS[listing.id] = listing


def find(name: str) -> Listing:
    """The game with this id, in any case and with any spacing."""
    for listing in LISTINGS.values():
        if letters_of(listing.id) == letters_of(name):
            return listing
    raise TagError(f"There is no game {quoted(name)}. The games are {', '.join(LISTINGS)}.", "Game")


def letters_of(name: str) -> str:
    """What is left of a name when case, spaces and dashes do not count."""
    return "".join(filter(str.isalnum, name.lower()))
