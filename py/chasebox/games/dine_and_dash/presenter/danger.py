"""The exact chance of being swallowed before one's next turn.

It assumes that every rival swallows this player whenever it can, and nobody else. That is the
worst case, and it makes the rivals independent: each has one turn, and its reach depends only on
its own roll and on which of its meals get out first.
"""

from math import prod

from chasebox.core.dice import FACES
from chasebox.core.game import Seat
from chasebox.games.dine_and_dash.rules.board import way
from chasebox.games.dine_and_dash.rules.moves import Move, after_move, play_roll
from chasebox.games.dine_and_dash.rules.state import State


def danger(view: State, move: Move) -> float:
    """For the seat that makes this move."""
    return 1 - prod(1 - chance for chance in threats(after_move(view, move), view.turn).values())


def threats(state: State, seat: Seat) -> dict[Seat, float]:
    """By rival, its chance to land on `seat`, which has just had its turn."""
    if state.spaces[seat - 1] is None:
        return {}
    order = [
        other
        for other in (*state.seats[seat:], *state.seats[: seat - 1])
        if state.spaces[other - 1]
    ]
    found = {}
    for index, rival in enumerate(order):
        if state.inside[rival - 1] is None:
            meals = state.meals(rival)
            wrigglers = [meal for meal in order[:index] if meal in meals]
            found[rival] = _chance_to_land(state, rival, state.space(seat), wrigglers)
    return found


def _chance_to_land(state: State, rival: Seat, space: int, wrigglers: list[Seat]) -> float:
    if wrigglers:
        first, *rest = wrigglers
        freed = play_roll(state._replace(turn=first), max(FACES))[0]
        stays, gets_out = (_chance_to_land(each, rival, space, rest) for each in (state, freed))
        return stays + (gets_out - stays) * state.variant.for_meals(first).escape_chance
    gap = way(state.variant, state.space(rival), space)
    if state.finishes(rival, gap):
        return 0
    round_again = gap + state.variant.spaces
    reaches = (state.distances(rival, face) for face in FACES)
    return sum(gap in reach or round_again in reach for reach in reaches) / len(FACES)
