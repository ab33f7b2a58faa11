"""A move being made, step by step. Every rule of moving is checked here, with its reason."""

from typing import NamedTuple

from chasebox.core.errors import IllegalStepError
from chasebox.games.darebase import events
from chasebox.games.darebase.field import (
    COLOURS,
    NAMES,
    NEXT_PLACES,
    OFF,
    OPEN,
    Place,
    Squares,
)
from chasebox.games.darebase.notation import DROP, PICK_UP, Move
from chasebox.games.darebase.state import Pawn, State, number_of, pawn_name, seat_of


class Walk(NamedTuple):
    pawn: Pawn
    distance: int  # the most steps
    path: tuple[Place, ...]
    marks: tuple[str, ...]
    carrying: bool
    flags: Squares
    entered: bool = False  # which puts it on top of the power scale
    took_here: bool = False  # a flag, automatically, on this visit
    tagged: Pawn | None = None
    happened: tuple[object, ...] = ()

    @property
    def place(self) -> Place:
        return self.path[-1]

    @property
    def steps_left(self) -> int:
        return 0 if self.tagged is not None else self.distance + 1 - len(self.path)

    @property
    def move(self) -> Move:
        return Move(number_of(self.pawn), self.distance, self.path, self.marks)

    @property
    def open_mark(self) -> str:
        """The mark that would change something here and now, if any."""
        if self.place == OFF or self.marks[-1] or self.carrying == (self.flags >> self.place & 1):
            return ""
        return DROP if self.carrying else PICK_UP


def begin(state: State, pawn: Pawn, distance: int) -> Walk:
    return Walk(pawn, distance, (state.places[pawn],), ("",), pawn in state.bearers, state.flags)


def follow(state: State, pawn: Pawn, move: Move) -> Walk:
    """Walk a move's path from where the pawn stands."""
    walk = begin(state, pawn, move.distance)
    for index, (place, sign) in enumerate(zip(move.path, move.marks, strict=True)):
        if index:
            walk = step(state, walk, place)
        if sign:
            walk = mark(state, walk, sign)
    return walk


def step(state: State, walk: Walk, place: Place) -> Walk:
    pawn, distance, path, marks, carrying, flags, entered, _, tagged, happened = walk
    if (
        tagged is not None
        or len(path) > distance
        or place not in NEXT_PLACES[seat_of(pawn)][path[-1]]
        or (place == OFF and carrying)
    ):
        raise IllegalStepError(_why_no_step(walk, place))
    entered = entered or path[-1] == OFF
    took = False
    other = state.pawn_on(place)
    if other is not None and other != pawn:
        if reason := why_no_tag(state, walk._replace(entered=entered), other):
            raise IllegalStepError(reason)
        tagged = other
        fate = "" if other not in state.bearers else "fell" if carrying else "taken"
        took = fate == "taken"
        flags |= (fate == "fell") << place
        happened += (events.Tagged(other, place, fate),)
    if state.quick and not (carrying or took) and flags >> place & 1:
        took = True
        flags ^= 1 << place
        happened += (events.PickedUp(place),)
    path, marks, carrying = (*path, place), (*marks, ""), carrying or took
    return Walk(pawn, distance, path, marks, carrying, flags, entered, took, tagged, happened)


def mark(state: State, walk: Walk, sign: str) -> Walk:
    """Pick up or drop. A ^ for a flag that was taken automatically changes nothing."""
    if sign == PICK_UP and walk.took_here and walk.carrying:
        return walk
    if sign != walk.open_mark:
        raise IllegalStepError(_why_no_mark(state, walk, sign))
    event = (events.PickedUp if sign == PICK_UP else events.Dropped)(walk.place)
    return walk._replace(
        marks=(*walk.marks[:-1], sign),
        carrying=not walk.carrying,
        flags=walk.flags ^ 1 << walk.place,
        happened=(*walk.happened, event),
    )


def missed_flag(state: State, walk: Walk) -> Place | None:
    """The last square of the path where a flag lay and still lies."""
    untouched = state.flags & walk.flags
    return next((place for place in reversed(walk.path) if untouched >> place & 1), None)


def why_no_tag(state: State, walk: Walk, other: Pawn) -> str:
    """Why the walker cannot step on `other`; empty if it can."""
    square = state.places[other]
    name, mover, target = NAMES[square], pawn_name(walk.pawn), pawn_name(other)
    if seat_of(other) == seat_of(walk.pawn):
        return f"The way is blocked at {name} by {target}, a team-mate."
    if not (walk.entered or walk.place == OFF or state.outranks(walk.pawn, other)):
        return f"{mover} is weaker than {target} on {name}, which left home later, so cannot tag."
    if walk.carrying and other in state.bearers and walk.flags >> square & 1:
        return f"No tag on {name}: both pawns carry a flag, and a third lies there already."
    return ""


def _why_no_step(walk: Walk, place: Place) -> str:
    here, there = NAMES[walk.place], NAMES[place]
    back_rank = f"{COLOURS[seat_of(walk.pawn)]}'s back rank"
    if walk.tagged is not None:
        return f"The tag on {here} ends the move, so it cannot go on to {there}."
    if place != OFF and not OPEN >> place & 1:
        return f"No move may enter {there}: it is a jail square."
    if not walk.steps_left:
        steps = "1 step" if walk.distance == 1 else f"{walk.distance} steps"
        return f"Going on to {there} is too far: the die allows {steps}, ending on {here}."
    if place == walk.place:
        return f"A step cannot stay on {here}: it goes to an adjacent square."
    if walk.place == OFF:
        return f"A pawn enters on {back_rank}, and {there} is not on it."
    if place != OFF:
        return f"{there} is not adjacent to {here}: a step goes to a square that shares a side."
    if OFF not in NEXT_PLACES[seat_of(walk.pawn)][walk.place]:
        return f"A pawn leaves from {back_rank}, and {here} is not on it."
    return f"A pawn cannot leave from {here} with a flag. Drop it first."


def _why_no_mark(state: State, walk: Walk, sign: str) -> str:
    here, mover = NAMES[walk.place], pawn_name(walk.pawn)
    if walk.place == OFF:
        return "Flags are picked up and dropped on squares, not off the board."
    if walk.marks[-1]:
        return f"Only one pick-up or drop is allowed on each visit to {here}."
    if sign == PICK_UP:
        if walk.flags >> walk.place & 1:
            return f"{mover} cannot pick up on {here}: it carries a flag already."
        return f"There is no flag on {here} to pick up."
    if walk.carrying:
        return f"{mover} cannot drop on {here}: a flag lies there already."
    reason = f"{mover} has no flag to drop on {here}."
    missed = missed_flag(state, walk)
    return reason if missed is None else f"{reason} Did you forget the ^ on {NAMES[missed]}?"
