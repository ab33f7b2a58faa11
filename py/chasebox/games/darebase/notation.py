"""Moves as text: `1/4:a2-a3^-a4`."""

import re
from typing import NamedTuple

from chasebox.core.errors import UnreadableStepError, quoted
from chasebox.games.darebase.field import NAMES, PLACES, Place

PASS = "pass"
PICK_UP = "^"
DROP = "v"

# The colon and the dashes may be missing: people type spaces for them, and spaces are gone by now.
_HEAD = re.compile("([0-9])/([0-9]):?")
_VISIT = re.compile(r"(off|[a-z][0-9]+)([\^v]*)")
_HOW = "Write a move as 1/4:off-b1-b2, which is the pawn, the distance die, then its squares."


class Move(NamedTuple):
    number: int  # of the pawn, or the wild die in its place
    distance: int
    path: tuple[Place, ...]
    marks: tuple[str, ...]  # one for each place of the path: PICK_UP, DROP or empty

    def __str__(self) -> str:
        visits = [NAMES[place] + mark for place, mark in zip(self.path, self.marks, strict=True)]
        return f"{self.number}/{self.distance}:{'-'.join(visits)}"


def read_move(step: str) -> Move:
    head = _HEAD.match(step)
    if not head or head.end() == len(step):
        raise UnreadableStepError(_HOW)
    path: list[Place] = []
    marks = []
    at = head.end()
    while at < len(step):
        visit = _VISIT.match(step, at + (bool(path) and step[at] == "-"))
        if not visit:
            raise UnreadableStepError(f"A square is missing at {quoted(step[at:])}. {_HOW}")
        name, mark = visit.groups()
        if name not in PLACES:
            raise UnreadableStepError(f"There is no square {quoted(name)}: they run a1 to h11.")
        if len(mark) > 1:
            raise UnreadableStepError(f"Only one ^ or v is allowed on each visit to {name}.")
        path.append(PLACES[name])
        marks.append(mark)
        at = visit.end()
    return Move(int(head[1]), int(head[2]), tuple(path), tuple(marks))
