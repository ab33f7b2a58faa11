"""The games in a text that someone pasted or picked, without saying what it is."""

from typing import NamedTuple

from chasebox.core import annotated
from chasebox.core.errors import ChaseboxError, RecordError
from chasebox.core.formats import link
from chasebox.core.formats.record import Record
from chasebox.core.match import Match


class Found(NamedTuple):
    """What one record holds. With an error, that is its valid part, if it has one."""

    line: int  # of the error, or else where the record begins
    match: Match | None
    notes: str
    error: ChaseboxError | None


def game_in(source: Record) -> Found:
    line, match, fault = source.first_line, None, None
    try:
        try:
            match = Match.replay(source)
        except RecordError as error:
            line, match, fault = error.line or line, error.valid_part, error
        notes = annotated.write_notes(annotated.tree_of(match, source)) if match else ""
    except ChaseboxError as error:
        return Found(line, None, "", fault or error)
    return Found(line, match, notes, fault)


def record_or_link(text: str) -> Match:
    """The record comes first, because a record may well mention a link."""
    try:
        return Match.from_record(text)
    except RecordError as error:
        if error.valid_part is None and (link.holds_link(text) or text.lstrip().startswith("http")):
            return Match.from_link(text)
        raise
