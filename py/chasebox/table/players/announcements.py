"""What players do besides their moves. It travels in one tag: `[Announced "1:57:resign:2"]`.

Two devices may each announce something before they hear of the other, so the lists are merged,
and for each seat and topic the latest counts.
"""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from chasebox.core.game import Seat, Tags
from chasebox.core.limits import MAX_TAG_VALUE_LENGTH
from chasebox.core.match import Match
from chasebox.core.words import tr

TAG = "Announced"

_ENTRY = re.compile(r"([0-9]{1,4}):([0-9]{1,5}):([a-z]+):([1-6])")
_LAST_ORDER = 9999


class Kind(StrEnum):
    JOIN = "join"  # the first device to play a seat
    TAKE = "take"  # another device, or one that has had another seat
    NAME = "name"
    COMPUTER = "robot"
    PERSON = "human"
    CHORES = "chores"
    DICE = "dice"
    LEAVE = "leave"  # a resignation after which the computer plays the seat on
    RESIGN = "resign"  # one that ends the game
    OFFER = "offer"
    DRAW = "draw"
    QUIT = "quit"  # that seat has fallen silent, and the game is left unfinished


# The tag that an announcement changes; a # stands for its seat.
_CHANGES = {
    Kind.NAME: "Player#",
    Kind.COMPUTER: "Computer#",
    Kind.PERSON: "Computer#",
    Kind.LEAVE: "Computer#",
    Kind.CHORES: "Chores#",
    Kind.DICE: "Dice",
}
_KINDS = {kind.value: kind for kind in Kind}


class Announcement(NamedTuple):
    order: int  # one more than any that its device had heard of
    step_count: int
    kind: Kind
    seat: Seat

    @property
    def tag(self) -> str:
        return _CHANGES.get(self.kind, "").replace("#", str(self.seat))

    @property
    def topic(self) -> str:
        return self.tag if self.tag and self.kind != Kind.LEAVE else f"{self.kind}{self.seat}"


def read(match: Match) -> list[Announcement]:
    """Earliest first. Whatever else the tag holds is passed over."""
    return [each for each in _read(match.tags) if each.seat <= match.seat_count]


def announce(match: Match, kind: Kind, seat: Seat, value: str = "") -> None:
    """Add an announcement, and give the tag that it changes this value."""
    known = read(match)
    order = min(max((each.order for each in known), default=0) + 1, _LAST_ORDER)
    new = Announcement(order, len(match.history), kind, seat)
    match.set_tag(TAG, written([*known, new]))
    if new.tag:
        match.set_tag(new.tag, value)


def heard(held: Tags, arriving: Tags) -> dict[str, str]:
    """The tags of a held game that change by what an arriving copy of it announces."""
    known, fresh = _read(held), unheard(held, arriving)
    if not fresh:
        return {}
    latest = {each.tag: each for each in sorted([*known, *fresh]) if each.tag}
    changed = {tag: arriving.get(tag, "") for tag, each in latest.items() if each in fresh}
    return changed | {TAG: written([*known, *fresh])}


def unheard(held: Tags, arriving: Tags) -> list[Announcement]:
    latest = {each.topic: each for each in _read(held)}
    return [a for a in _read(arriving) if a.topic not in latest or a > latest[a.topic]]


def without(tags: Tags) -> dict[str, str]:
    return {name: value for name, value in tags.items() if name != TAG}


def in_words(announcement: Announcement, names: Sequence[str]) -> str:
    seat = announcement.seat
    name = names[seat - 1]
    match announcement.kind:
        case Kind.JOIN:
            return tr("{name} joins the game.", name=name)
        case Kind.TAKE:
            return tr("Another device takes the seat of {name}.", name=name)
        case Kind.NAME:
            return tr("Seat {seat} has a new name: {name}.", seat=seat, name=name)
        case Kind.COMPUTER:
            return tr("The computer takes over for {name}.", name=name)
        case Kind.PERSON:
            return tr("{name} is played by a person from here on.", name=name)
        case Kind.CHORES:
            return tr("{name} changes what is left to the computer.", name=name)
        case Kind.DICE:
            return tr("{name} switches between real dice and dice on screen.", name=name)
        case Kind.LEAVE:
            return tr("{name} resigns, and the computer plays that seat on.", name=name)
        case Kind.RESIGN:
            return tr("{name} resigns.", name=name)
        case Kind.OFFER:
            return tr("{name} offers a draw.", name=name)
        case Kind.DRAW:
            return tr("{name} agrees to a draw.", name=name)
        case Kind.QUIT:
            return tr("The game is left unfinished.")


def _read(tags: Tags) -> list[Announcement]:
    entries = filter(None, map(_ENTRY.fullmatch, tags.get(TAG, "").split()))
    return sorted(
        Announcement(int(entry[1]), int(entry[2]), _KINDS[entry[3]], int(entry[4]))
        for entry in entries
        if entry[3] in _KINDS
    )


def written(announcements: Iterable[Announcement]) -> str:
    """When the tag is full, what has been overtaken goes first, then what ends nothing."""
    kept = sorted(announcements)
    latest = {each.topic: each for each in kept}.values()
    final = (Kind.LEAVE, Kind.RESIGN, Kind.DRAW, Kind.QUIT)
    while len(text := " ".join(":".join(map(str, each)) for each in kept)) > MAX_TAG_VALUE_LENGTH:
        kept.remove(min(kept, key=lambda each: (each in latest, each.kind in final)))
    return text
