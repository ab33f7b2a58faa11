"""The exact chance of being swallowed before one's next turn.

It assumes that every rival swallows this player whenever it can, and nobody else. That is the
worst case, and it makes the rivals independent: each has one turn, and its reach depends only on
its own roll and on which of its meals get out first.
"""

from math import prod

from chasebox.core.dice import FACES
from chasebox.core.game import Seat
from chasebox.games.dine_and_dash.rules import ESCAPE_ROLL, VERSIONS
from chasebox.games.dine_and_dash.state import SPACES, State


def danger(view: State, step: str) -> float:
    """For the seat that makes this move."""
    after = VERSIONS[0].apply(view, step)[0]
    return 1 - prod(1 - chance for chance in threats(after, view.turn).values())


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
        freed = VERSIONS[0].apply(state._replace(turn=first), f"roll{ESCAPE_ROLL}")[0]
        stays, gets_out = (_chance_to_land(each, rival, space, rest) for each in (state, freed))
        return (stays * (len(FACES) - 1) + gets_out) / len(FACES)
    gap = (space - state.space(rival) - 1) % SPACES + 1
    if state.finishes(rival, gap):
        return 0
    reaches = (state.distances(rival, face) for face in FACES)
    return sum(gap in reach or gap + SPACES in reach for reach in reaches) / len(FACES)
