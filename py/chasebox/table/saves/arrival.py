"""A game that comes by link, file or backup meets the ones already here. None is ever lost."""

from enum import IntEnum
from typing import NamedTuple

from chasebox.core.errors import ChaseboxError
from chasebox.core.match import Match
from chasebox.table.saves.library import Library, family_of
from chasebox.table.saves.save import Save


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


def admit(library: Library, match: Match, own_save: Save | None = None) -> Arrival:
    """Put `match` into the library. `own_save` is what a backup knows of it."""
    relatives = []
    for key in library.keys_of(family_of(match)):
        shelved = library.get(key)
        if shelved and shelved.save:
            try:
                held = shelved.save.to_match()
            except ChaseboxError:
                continue
            relation, shared = compare(match, held)
            if relation <= _farthest_relative(match):
                relatives.append((relation, shared, key, shelved.save, held))
    if not relatives:
        return Arrival(Relation.NEW, library.add(match, own_save), match)
    relation, shared, key, save, held = min(relatives, key=lambda r: (r[0], -r[1], r[2]))
    if relation is Relation.SAME and not match.tags.items() <= held.tags.items():
        held = Match({**held.tags, **match.tags}, held.steps)
        library.put(key, save.holding(held, library.now()))
    if relation in (Relation.SAME, Relation.OLDER):
        return Arrival(relation, key, held, shared)
    save = save._replace(floor=len(match.history) if save.here else 0, undone=None)
    if relation is Relation.DIVERGES:
        key = library.add(match, own_save or save._replace(title=branch_title(match, shared)))
    else:
        if own_save:
            save = own_save._replace(title=own_save.title or save.title)
        library.put(key, save.holding(match, library.now()))
    return Arrival(relation, key, match, shared)


def _farthest_relative(match: Match) -> Relation:
    """Without an Id, games that only begin alike are strangers, and tags alone are a new game."""
    if "Id" in match.tags:
        return Relation.DIVERGES
    return Relation.OLDER if match.history else Relation.SAME


def moves_within(match: Match, step_count: int) -> int:
    return sum(entry.seat is not None for entry in match.history[:step_count])


def branch_title(match: Match, shared_steps: int) -> str:
    return f"{match.listing.title}, another way from move {moves_within(match, shared_steps) + 1}"
