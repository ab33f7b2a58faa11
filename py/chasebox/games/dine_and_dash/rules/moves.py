"""The moves that a roll allows, and what a roll and a move do. `refusals` checks a move."""

from typing import NamedTuple

from chasebox.core.game import Events, Seat
from chasebox.games.dine_and_dash.rules import events
from chasebox.games.dine_and_dash.rules.state import State


class Move(NamedTuple):
    distance: int
    meal: Seat | None = None  # whom it swallows


def allowed_distances(state: State) -> range:
    """For the roll that is waiting, if one is."""
    return range(0) if state.roll is None else state.distances(state.turn, state.roll)


def legal_moves(state: State) -> list[Move]:
    """Nearest first, and each landing before its pounces."""
    return [
        Move(distance, meal)
        for distance in allowed_distances(state)
        for meal in (None, *state.prey(state.turn, distance))
    ]


def play_roll(state: State, face: int) -> tuple[State, Events]:
    seat = state.turn
    rolled = events.Rolled(seat, face)
    holder = state.inside[seat - 1]
    if holder is None:
        return state._replace(roll=face), (rolled,)
    if face < state.variant.for_meals(seat).escape:
        return _end_turn(state), (rolled, events.StayedInside(seat, holder))
    inside = list(state.inside)
    inside[seat - 1] = state.inside[holder - 1]
    escaped = events.Escaped(seat, holder, inside[seat - 1])
    return _end_turn(state._replace(inside=tuple(inside))), (rolled, escaped)


def play_move(state: State, move: Move) -> tuple[State, Events]:
    """`move` must be legal."""
    seat, (distance, meal) = state.turn, move
    meals = tuple(state.meals(seat))
    finishes = state.finishes(seat, distance)
    spaces, laps, inside = list(state.spaces), list(state.laps), list(state.inside)
    finishers = state.finishers
    happened: list[object] = [events.Moved(seat, state.space(seat), distance, meals)]
    for traveller in (seat, *meals):
        # A move of more than a whole ring can cross twice.
        if crossings := (distance - state.way_home(traveller)) // state.variant.spaces + 1:
            laps[traveller - 1] += crossings
            happened.append(events.Lapped(traveller, laps[traveller - 1]))
        spaces[traveller - 1] = None if finishes else state.landing(seat, distance)
    if finishes:
        finishers += (seat,)
        happened.append(events.Finished(seat, len(finishers), meals))
    if meal is not None:
        inside[meal - 1] = seat
        happened.append(events.Swallowed(seat, meal))
    after = State(state.variant, seat, None, tuple(spaces), tuple(laps), tuple(inside), finishers)
    return _end_turn(after), tuple(happened)


def after_move(state: State, move: Move) -> State:
    return play_move(state, move)[0]


def _end_turn(state: State) -> State:
    if state.over:
        return state
    turn = state.turn % len(state.spaces) + 1
    while state.spaces[turn - 1] is None:
        turn = turn % len(state.spaces) + 1
    return state._replace(turn=turn)
