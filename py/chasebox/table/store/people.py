"""The people who play at this device. Games and results know them by name.

So a person is all the names that they have had, and no two people share one.
"""

import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from chasebox.core import head_starts
from chasebox.core.errors import ChaseboxError
from chasebox.core.house_rules import plainest
from chasebox.core.match import Match
from chasebox.core.registry import Listing
from chasebox.core.words import phrase, translated
from chasebox.draw.colours import COLOURS
from chasebox.table.players import seating
from chasebox.table.players.seat_info import typed_name
from chasebox.table.store import results
from chasebox.table.store.library import Library
from chasebox.table.store.merge import short_hash
from chasebox.table.store.settings import Settings

PORTRAITS = ("cat", "bear", "rabbit", "owl", "frog", "fox", "mouse", "panda")
#: The helps that go with a person. Without a choice of their own, they get the device's.
HELPS = ("aloud", "danger", "hints")

_MOST_NAMES = 40


class Person(NamedTuple):
    id: str
    names: tuple[str, ...]  # the present one first
    colour: str
    portrait: str
    helps: dict[str, bool]
    head_starts: dict[str, str]  # by game
    is_removed: bool = False  # kept, so that no backup and no old result brings them back

    @property
    def name(self) -> str:
        return self.names[0]

    def answers_to(self, name: str) -> bool:
        return _key(name) in map(_key, self.names)


class People:
    def __init__(self, library: Library, settings: Settings) -> None:
        self._library, self._settings = library, settings
        self._facts = library.facts("people")

    def all(self) -> list[Person]:
        present = (person for person in self._stored() if not person.is_removed)
        return sorted(present, key=lambda person: _key(person.name))

    def get(self, person_id: str) -> Person | None:
        return next((person for person in self.all() if person.id == person_id), None)

    def named(self, name: str) -> Person | None:
        """By their present name or an earlier one."""
        return _answering(self.all(), name)

    def in_results(self) -> Callable[[str], str | None]:
        """For a name in a result: the name that it counts under, or None if they are removed."""
        present, stored = self.all(), self._stored()

        def counted_as(name: str) -> str | None:
            person = _answering(present, name)
            return person.name if person else None if _answering(stored, name) else name

        return counted_as

    def wants(self, person: Person | None, help_name: str) -> bool:
        return bool((person.helps if person else {}).get(help_name, self._settings[help_name]))

    def as_they_are_now(self, match: Match) -> Match:
        """A game with no steps, in which each person has their present name and head start."""
        tags = dict(match.tags)
        for seat in seating.people(match):
            if person := self.named(tags.get(f"Player{seat}", "")):
                tags[f"Player{seat}"] = person.name
                tags.pop(f"{head_starts.TAG}{seat}", None)
                if size := person.head_starts.get(match.listing.id):
                    tags[f"{head_starts.TAG}{seat}"] = size
        return match if tags == match.tags else Match(plainest(tags))

    # Who played last

    def seated(self) -> list[Person]:
        everyone = self.all()
        found = (_answering(everyone, str(name)) for name in self._settings["seated"])
        return [*{person.id: person for person in found if person}.values()]

    def note_seated(self, people: Sequence[Person]) -> None:
        self._settings["seated"] = [person.name for person in people]

    # Changes. Each raises a ChaseboxError that names the cause.

    def newcomer(self, name: str = "") -> Person:
        """Not kept yet, with the colour and portrait that fewest others have."""
        everyone = self.all()
        colour = min(COLOURS, key=[person.colour for person in everyone].count)
        portrait = min(PORTRAITS, key=[person.portrait for person in everyone].count)
        return Person("", (name,), colour, portrait, {}, {})

    def add(self, newcomer: Person) -> Person:
        """Someone who was removed comes back, with their results."""
        name = self._free_name(newcomer.name)
        if removed := _answering(self._stored(), name):
            names = _joined([name], removed.names)
            return self.keep(newcomer._replace(id=removed.id, names=names))
        # Made from the name, so that two devices' Ann is one person when backups meet.
        return self.keep(newcomer._replace(id=short_hash(_key(name).encode()), names=(name,)))

    def keep(self, person: Person) -> Person:
        self._facts.revise(person.id, person[1:])
        return person

    def rename(self, person: Person, name: str) -> Person:
        name = self._free_name(name, person)
        return self.keep(person._replace(names=_joined([name], person.names)))

    def merge(self, person: Person, other: Person) -> None:
        self.keep(person._replace(names=_joined(person.names, other.names)))
        self.keep(other._replace(is_removed=True))

    def adopt(self, game: Listing) -> None:
        """The names in a game's results become people, but for the game's own."""
        stored, played = self._stored(), results.read(self._library.facts(results.SECTION))
        people = (p for result in played if result.game == game.id for p in result.people)
        for name in sorted({p.name for p in people if p.is_named} - _own_names(game)):
            if typed_name(name) == name and name and not _answering(stored, name):
                stored.append(self.add(self.newcomer(name)))

    def _free_name(self, name: str, person: Person | None = None) -> str:
        name = typed_name(name)
        if not name:
            raise ChaseboxError(phrase("Type a name first."))
        other = self.named(name)
        if other is None or (person and other.id == person.id):
            return name
        if _key(other.name) == _key(name):
            raise ChaseboxError(phrase("There is someone called {name} already.", name=other.name))
        raise ChaseboxError(
            phrase(
                "{name} was an earlier name of {person}. Choose another.",
                name=name,
                person=other.name,
            )
        )

    def _stored(self) -> list[Person]:
        found = (_read(name, value) for name, value in sorted(self._facts.revisions().items()))
        return [person for person in found if person]


def _own_names(game: Listing) -> set[str]:
    """Those that a seat has where nobody typed one, which older results do not tell."""
    presenter = seating.presenter_of(game)
    seats = range(1, max(seating.seat_counts(game)) + 1)
    looks = [{f"{c.tag}1": value} for c in presenter.seat_choices for value in c.options]
    names = [presenter.default_name(1, tags) for tags in looks]
    return {translated(name) for name in (*names, *(presenter.default_name(n, {}) for n in seats))}


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _answering(people: Sequence[Person], name: str) -> Person | None:
    return next((person for person in people if person.answers_to(name)), None)


def _joined(first: Sequence[str], second: Sequence[str]) -> tuple[str, ...]:
    by_key: dict[str, str] = {}
    for name in (*first, *second):
        by_key.setdefault(_key(name), name)
    return tuple(by_key.values())[:_MOST_NAMES]


def _read(person_id: str, value: object) -> Person | None:
    """It may have come from a file. What is unknown in it falls back, and the rest stays."""
    match value:
        case [list(names), str(colour), str(portrait), dict(helps), dict(starts), bool(gone), *_]:
            texts = (name.encode(errors="replace").decode() for name in names if type(name) is str)
            if kept := tuple(filter(None, map(typed_name, texts))):
                return Person(
                    person_id,
                    kept,
                    colour if colour in COLOURS else next(iter(COLOURS)),
                    portrait if portrait in PORTRAITS else PORTRAITS[0],
                    {name: bool(on) for name, on in helps.items() if name in HELPS},
                    {game: size for game, size in starts.items() if size in head_starts.SIZES},
                    gone,
                )
    return None
