"""Opening a file of several records."""

from collections.abc import Sequence
from typing import NamedTuple

from chasebox.core import annotated, limits
from chasebox.core.errors import ChaseboxError, RecordError
from chasebox.core.match import Match
from chasebox.core.words import phrase
from chasebox.table.store import notes
from chasebox.table.store.arrival import admit
from chasebox.table.store.library import Library
from chasebox.table.store.merge import Relation, short_hash


class Imported(NamedTuple):
    added: int
    updated: int
    known: int
    no_room: int
    refusals: list[str]


def admit_all(library: Library, records: Sequence[tuple[int, str]]) -> Imported:
    """Each record comes with its first line. One that is refused does not stop the others."""
    if len(records) > limits.MAX_GAMES_IN_FILE:
        raise limits.too_many_games()
    added = updated = known = no_room = 0
    refusals: list[str] = []
    for number, (first_line, text) in enumerate(records, 1):
        if no_room:
            no_room += 1
            continue
        try:
            tree = annotated.read(text)
            arrival = admit(library, _with_id(tree.match), notes.text_of(tree))
        except ChaseboxError as error:
            refusals.append(_refusal(number, first_line, error))
            continue
        if arrival.relation in (Relation.NEW, Relation.DIVERGES):
            if library.is_unsaved(arrival.key):
                library.remove(arrival.key)
            no_room, added = (0, added + 1) if library.text(arrival.key) else (1, added)
        elif arrival.relation is Relation.EXTENDS:
            updated += 1
        else:
            known += 1
    return Imported(added, updated, known, no_room, refusals)


def _with_id(match: Match) -> Match:
    """Without one, each game would be compared with all the others that have the same tags."""
    if "Id" not in match.tags and len(match.tags) < limits.MAX_TAGS:
        match.set_tag("Id", short_hash(match.to_packed()))
    return match


def _refusal(number: int, first_line: int, error: ChaseboxError) -> str:
    line, cause = first_line, error.message
    if isinstance(error, RecordError):
        line, cause = first_line + max(error.line, 1) - 1, error.cause
    return phrase(
        "Game {number} was left out, for line {line}. {cause}",
        number=number,
        line=line,
        cause=cause,
    )
