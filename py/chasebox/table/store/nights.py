"""The latest games night. It is kept here since home, play and a live table all ask about it."""

from typing import NamedTuple

from chasebox.core.game import Tags
from chasebox.core.registry import LISTINGS
from chasebox.table.players import seating
from chasebox.table.players.seat_info import typed_name
from chasebox.table.store.library import Library
from chasebox.table.store.merge import family_in

LENGTHS = (3, 5)
FEWEST_PEOPLE, MOST_PEOPLE = 2, 8
#: How the Id of a night's game begins. So a phone can tell one, and a rematch of it is none.
ID_START = "night"

_SECTION, _NAME = "night", "latest"


class Round(NamedTuple):
    game: str
    family: str  # of its save
    players: tuple[int, ...]  # by seat, as indexes of the night's people. Computers sit after them
    places: tuple[int, ...] = ()  # of every seat, once it is decided


class Night(NamedTuple):
    people: tuple[str, ...] = ()  # their names when it began
    length: int = 0
    winner_stays: bool = False
    fills_seats: bool = False  # with the computer
    phones: tuple[int, ...] = ()  # the people who play on their own
    rounds: tuple[Round, ...] = ()

    @property
    def scored(self) -> tuple[Round, ...]:
        return tuple(each for each in self.rounds if each.places)

    @property
    def is_under_way(self) -> bool:
        return len(self.scored) < self.length

    def people_in(self, key: str) -> tuple[str, ...]:
        """By seat, or nobody if that saved game is not of this night."""
        found = (each.players for each in self.rounds if each.family == family_in(key))
        return tuple(self.people[player] for player in next(found, ()))


def is_of_a_night(tags: Tags) -> bool:
    return tags.get("Id", "").startswith(ID_START)


def keep(library: Library, night: Night) -> None:
    library.facts(_SECTION).revise(_NAME, night)


def latest(library: Library) -> Night:
    """One of no games, where there is none or it is damaged."""
    match library.facts(_SECTION).revisions().get(_NAME):
        case [list(names), int(length), bool(stays), bool(fills), list(phones), list(rows), *_]:
            people = tuple(typed_name(str(n).encode(errors="replace").decode()) for n in names)
            rounds = tuple(filter(None, (_round(row, len(people)) for row in rows)))
            if (
                FEWEST_PEOPLE <= len(people) <= MOST_PEOPLE
                and len(rounds) == len(rows) <= length <= max(LENGTHS)
                and all(each.places for each in rounds[:-1])
                and _are_below(phones, len(people))
            ):
                return Night(people, length, stays, fills, tuple(phones), rounds)
    return Night()


def _round(row: object, people_count: int) -> Round | None:
    match row:
        case [str(game), str(family), list(players), list(places), *_] if (
            game in LISTINGS
            and family
            and _are_below(players, people_count)
            and _are_below(places, seating.MOST_SEATS + 1)
            and 0 < len(players) <= len(places or players) <= seating.MOST_SEATS
        ):
            return Round(game, family, tuple(players), tuple(places))
    return None


def _are_below(values: list[object], limit: int) -> bool:
    return all(type(value) is int and 0 <= value < limit for value in values)
