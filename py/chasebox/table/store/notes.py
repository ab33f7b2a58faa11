"""A game's side lines, comments and marks, as its save holds them."""

from contextlib import suppress

from chasebox.core import annotated, limits
from chasebox.core.errors import ChaseboxError, RecordError
from chasebox.core.match import Match
from chasebox.core.tree import Tree


def tree_of(match: Match, *all_notes: str) -> Tree:
    """Notes that cannot be read never keep a game from opening."""
    tree = Tree(match)
    for notes in all_notes:
        with suppress(ChaseboxError):
            annotated.add_notes(tree, notes)
    return tree


def text_of(tree: Tree) -> str:
    """Raises LimitError. The limit leaves the longest game room in its save."""
    notes = annotated.write_notes(tree)
    if len(notes.encode()) > limits.MAX_NOTES_BYTES:
        raise limits.notes_too_long()
    return notes


def joined(match: Match, held: str, arriving: str) -> str:
    """All of both. Raises LimitError."""
    if not held or arriving in ("", held):
        return held or arriving
    return text_of(tree_of(match, held, arriving))


def in_record(text: str) -> str:
    """Nothing, if the text is no record. Raises LimitError."""
    try:
        return text_of(annotated.read(text))
    except RecordError:
        return ""


def record_with(match: Match, notes: str) -> str:
    return annotated.write(tree_of(match, notes)) if notes else match.to_record()
