"""The rules of Dine and Dash."""

import re
from collections.abc import Sequence

from chasebox.core.bits import BitReader, BitWriter
from chasebox.core.dice import ROLL_CHANCES, ROLL_STEPS, read_roll
from chasebox.core.errors import IllegalStepError, UnreadableStepError
from chasebox.core.game import Events, Game, Position, Seat, Tags
from chasebox.core.tags import choice_tag
from chasebox.games.dine_and_dash import events
from chasebox.games.dine_and_dash.state import SPACES, State, ahead, home_space

PLAYER_COUNTS = ("3", "4", "5", "6")
ESCAPE_ROLL = 6

_MOVE = re.compile("move([0-9]{1,3})(?:x([0-9]{1,2}))?")


def write_move(distance: int, meal: Seat | None = None) -> str:
    return f"move{distance}" if meal is None else f"move{distance}x{meal}"


def read_move(step: str) -> tuple[int, Seat | None]:
    """The distance, and the seat to swallow."""
    found = _MOVE.fullmatch(step)
    if not found:
        raise UnreadableStepError("Write a move as move6, or as move6x3 to swallow seat 3.")
    return int(found[1]), None if found[2] is None else int(found[2])


def reach(state: State) -> str:
    """How far the waiting roll goes and why, as a sentence without its full stop."""
    allowed = _distances(state)
    if meals := state.meals(state.turn):
        load = "a meal" if len(meals) == 1 else f"{len(meals)} meals"
        return f"With {load} inside, a {state.roll} moves exactly {allowed.start}"
    if len(allowed) == 1:
        return f"With no lap yet, a {state.roll} moves exactly {allowed.start}"
    return f"With its lap bonus, a {state.roll} moves {allowed.start} to {allowed[-1]}"


class DineAndDash(Game[State]):
    tag_names = ("Players",)
    drawing_tag_names = ("Creature#", "Gulp#")

    def start(self, tags: Tags) -> State:
        count = int(choice_tag(tags, "Players", PLAYER_COUNTS, default="4"))
        homes = tuple(home_space(seat, count) for seat in range(1, count + 1))
        return State(turn=1, roll=None, spaces=homes, laps=(0,) * count, inside=(None,) * count)

    def seat_count(self, state: State) -> int:
        return len(state.spaces)

    def to_act(self, state: State) -> Seat | None:
        return None if state.roll is None else state.turn

    def is_over(self, state: State) -> bool:
        return state.over

    def winners(self, state: State) -> list[Seat]:
        return list(state.finishers[:1])

    def chances(self, state: State) -> Sequence[tuple[str, int]]:
        return ROLL_CHANCES if state.roll is None and not state.over else ()

    def moves(self, state: State) -> list[str]:
        return [
            write_move(distance, meal)
            for distance in _distances(state)
            for meal in (None, *state.prey(state.turn, distance))
        ]

    def apply(self, state: State, step: str) -> tuple[State, str, Events]:
        if state.roll is None:
            after, happened = _roll(state, read_roll(step))
            return after, step, happened
        if step.startswith("roll"):
            raise IllegalStepError(f"The {state.roll} that was rolled must be moved first.")
        distance, meal = read_move(step)
        _check_distance(state, distance)
        if meal is not None:
            _check_pounce(state, distance, meal)
        after, happened = _move(state, distance, meal)
        return after, write_move(distance, meal), happened

    def details(self, state: State) -> Position:
        return {
            "roll": state.roll,
            "spaces": list(state.spaces),
            "laps": list(state.laps),
            "inside": list(state.inside),
            "finishers": list(state.finishers),
        }

    def pack(self, state: State, step: str, bits: BitWriter) -> None:
        if state.roll is None:
            bits.write(ROLL_STEPS.index(step), len(ROLL_STEPS))
            return
        distance, meal = read_move(step)
        distances = _distances(state)
        bits.write(distance - distances.start, len(distances))
        if state.prey(state.turn, distance):
            bits.write(meal or 0, len(state.spaces) + 1)

    def unpack(self, state: State, bits: BitReader) -> str:
        if state.roll is None:
            return ROLL_STEPS[bits.read(len(ROLL_STEPS))]
        distances = _distances(state)
        distance = distances.start + bits.read(len(distances))
        meal = bits.read(len(state.spaces) + 1) if state.prey(state.turn, distance) else 0
        return write_move(distance, meal or None)


VERSIONS = (DineAndDash(),)


def _distances(state: State) -> range:
    assert state.roll is not None
    return state.distances(state.turn, state.roll)


def _check_distance(state: State, distance: int) -> None:
    if distance not in _distances(state):
        raise IllegalStepError(f"{reach(state)}, not {distance}.")


def _check_pounce(state: State, distance: int, meal: Seat) -> None:
    if meal in state.prey(state.turn, distance):
        return
    if meal not in state.seats:
        reason = f"There is no seat {meal}."
    elif meal == state.turn:
        reason = "You cannot swallow yourself."
    elif state.finishes(state.turn, distance):
        reason = "This move finishes, and a finishing move has no pounce."
    elif state.spaces[meal - 1] is None:
        reason = f"Seat {meal} has left the board."
    elif state.inside[meal - 1] is not None:
        reason = f"Seat {meal} is inside someone, and cannot be picked out."
    else:
        end = ahead(state.space(state.turn), distance)
        reason = f"This move ends on space {end}, but seat {meal} is on {state.space(meal)}."
    raise IllegalStepError(reason)


def _roll(state: State, face: int) -> tuple[State, Events]:
    seat = state.turn
    rolled = events.Rolled(seat, face)
    holder = state.inside[seat - 1]
    if holder is None:
        return state._replace(roll=face), (rolled,)
    if face != ESCAPE_ROLL:
        return _end_turn(state), (rolled, events.StayedInside(seat, holder))
    inside = list(state.inside)
    inside[seat - 1] = state.inside[holder - 1]
    escaped = events.Escaped(seat, holder, inside[seat - 1])
    return _end_turn(state._replace(inside=tuple(inside))), (rolled, escaped)


def _move(state: State, distance: int, meal: Seat | None) -> tuple[State, Events]:
    seat = state.turn
    meals = tuple(state.meals(seat))
    finishes = state.finishes(seat, distance)
    spaces, laps, inside = list(state.spaces), list(state.laps), list(state.inside)
    finishers = state.finishers
    happened: list[object] = [events.Moved(seat, state.space(seat), distance, meals)]
    for traveller in (seat, *meals):
        # A move of more than 36 spaces can cross twice.
        if crossings := (distance - state.way_home(traveller)) // SPACES + 1:
            laps[traveller - 1] += crossings
            happened.append(events.Lapped(traveller, laps[traveller - 1]))
        spaces[traveller - 1] = None if finishes else ahead(state.space(seat), distance)
    if finishes:
        finishers += (seat,)
        happened.append(events.Finished(seat, len(finishers), meals))
    if meal is not None:
        inside[meal - 1] = seat
        happened.append(events.Swallowed(seat, meal))
    after = State(seat, None, tuple(spaces), tuple(laps), tuple(inside), finishers)
    return _end_turn(after), tuple(happened)


def _end_turn(state: State) -> State:
    if state.over:
        return state
    turn = state.turn % len(state.spaces) + 1
    while state.spaces[turn - 1] is None:
        turn = turn % len(state.spaces) + 1
    return state._replace(turn=turn)
