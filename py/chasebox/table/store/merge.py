"""Which games are copies of one game, and how they relate."""

import json
import re
from collections.abc import Sequence
from enum import IntEnum
from types import MappingProxyType
from typing import NamedTuple

from chasebox.core.chance import digest
from chasebox.core.game import Tags
from chasebox.core.match import Match
from chasebox.table.players import seating
from chasebox.table.players.announcements import Announcement
from chasebox.table.players.rematch import next_seat
from chasebox.table.store.save import LinkPart, LivePart, PlayPart, Save

_ADOPTED_ID = re.compile("tags-([0-9a-f]{10})")


class Relation(IntEnum):
    """Of an arriving game to one that is held; the closest first."""

    SAME = 0
    EXTENDS = 1
    OLDER = 2
    DIVERGES = 3
    NEW = 4


class Arrival(NamedTuple):
    relation: Relation
    key: str  # where the game to open lies
    match: Match  # that game
    shared_steps: int = 0
    tags_not_taken: Tags = MappingProxyType({})  # as they arrived
    announced: Sequence[Announcement] = ()  # that this device had not heard of


def compare(arriving: Match, held: Match) -> tuple[Relation, int]:
    """How they relate, and how many first steps they share."""
    if arriving.game is not held.game or arriving.state_after(0) != held.state_after(0):
        return Relation.NEW, 0
    new, old = arriving.steps, held.steps
    pairs = enumerate(zip(new, old, strict=False))
    shared = next((index for index, (a, b) in pairs if a != b), min(len(new), len(old)))
    if shared == len(old):
        return Relation.SAME if shared == len(new) else Relation.EXTENDS, shared
    return Relation.OLDER if shared == len(new) else Relation.DIVERGES, shared


def save_for_rematch(rematch: Match, before: Save) -> Save:
    """Whoever played here goes on doing so, a seat further on, with the same display options."""
    here = [next_seat(seat, rematch.seat_count) for seat in before.link.here]
    options = seating.facing(rematch, before.play.options, here or seating.people(rematch))
    phones = sorted(next_seat(seat, rematch.seat_count) for seat in before.live.phones)
    return Save(rematch.tags["Id"]).having(
        LinkPart(tuple(sorted(here)), received=len(rematch.history)),
        LivePart(tuple(phones)),
        PlayPart(tuple(options)),
    )


def moves_within(match: Match, step_count: int) -> int:
    return sum(entry.seat is not None for entry in match.history[:step_count])


def seed_of(match: Match) -> str:
    return match.tags.get("Id", "").lower() or short_hash(match.to_packed())


def family_of(match: Match) -> str:
    """The same for every copy of one game, on any device and after any number of steps."""
    tags = match.tags
    if "Id" in tags:
        return family_of_id(match.listing.id, tags["Id"])
    # Leave out the tags that the app may add to a game after it has arrived.
    added = ("ByLink", "Dice", "Announced")
    identity = sorted(f"{name} {value}" for name, value in tags.items() if name not in added)
    return short_hash(json.dumps(identity).encode())


def family_of_id(game: str, game_id: str) -> str:
    if adopted := _ADOPTED_ID.fullmatch(game_id):
        return adopted[1]
    return short_hash(json.dumps([game, game_id.lower()]).encode())


def fix_family(match: Match) -> None:
    """A game with no Id is known by its tags, so it gets one before any of them changes."""
    if "Id" not in match.tags:
        match.set_tag("Id", f"tags-{family_of(match)}")


def family_in(key: str) -> str:
    return key.partition("-")[0]


def short_hash(data: bytes) -> str:
    return digest(data).hex()[:10]
