"""Every distinct way that a turn can end.

Paths are far too many to try, but a walker's future depends only on its place, whether it carries
a flag, where the flags lie and whether it has entered. Those four make one integer, a `node`.
A breadth-first search meets each node first with the most steps left, so it is expanded once,
and each node that it meets is one way to end the move.
"""

from typing import NamedTuple

from chasebox.games.darebase.field import NAMES, NEXT_PLACES, OFF, Place, Squares
from chasebox.games.darebase.notation import DROP, PASS, PICK_UP
from chasebox.games.darebase.state import Pawn, State, number_of, seat_of

_PLACE = 0x7F
_CARRYING = 0x80
_STRONGEST = 0x100
_FLAG_SHIFT = 9


class Ending(NamedTuple):
    place: Place
    carrying: bool
    strongest: bool  # on top of the power scale
    flags: Squares


def list_moves(state: State) -> list[str]:
    moves = [
        move
        for pawn, distance in state.movers().items()
        for move in endings(state, pawn, distance).values()
    ]
    return moves or [PASS]


def any_move(state: State) -> str | None:
    """Some legal move, if there is one. Any longer move starts with a move of one step."""
    for pawn, distance in state.movers().items():
        for move in endings(state, pawn, distance, most_steps=1).values():
            return move
    return None


def read_node(node: int) -> Ending:
    carrying, strongest = bool(node & _CARRYING), bool(node & _STRONGEST)
    return Ending(node & _PLACE, carrying, strongest, node >> _FLAG_SHIFT)


def endings(state: State, pawn: Pawn, distance: int, most_steps: int = 6) -> dict[int, str]:
    """By node, a shortest move that ends there."""
    exits = _Exits(state, pawn)
    quick = state.quick
    found: dict[int, str] = {}
    frontier = _starts(state, pawn, distance)
    for _ in range(min(distance, most_steps)):
        reached = []
        for node, text in frontier:
            here = node & _PLACE
            rest = node ^ here | (_STRONGEST if here == OFF else 0)
            carrying = node & _CARRYING
            for place, name, flag, other in exits[here]:
                new = rest | place
                if other is not None:
                    if not (rest & _STRONGEST or state.outranks(pawn, other)):
                        continue
                    if other in state.bearers:
                        if carrying and new & flag:
                            continue
                        new |= flag if carrying else _CARRYING
                elif not flag:  # going home
                    if carrying:
                        continue
                    new &= ~_STRONGEST
                if quick and new & flag and not new & _CARRYING:
                    new ^= flag | _CARRYING
                # A node and its twin after a mark are always found together.
                if new in found:
                    continue
                found[new] = longer = text + name
                if other is None:
                    reached.append((new, longer))
                if flag and (not new & _CARRYING) != (not new & flag):
                    longer += DROP if new & _CARRYING else PICK_UP
                    new ^= flag | _CARRYING
                    found[new] = longer
                    if other is None:
                        reached.append((new, longer))
        frontier = reached
    return found


def _starts(state: State, pawn: Pawn, distance: int) -> list[tuple[int, str]]:
    place = state.places[pawn]
    carrying = pawn in state.bearers
    node = state.flags << _FLAG_SHIFT | place | carrying * _CARRYING
    node |= (state.power[:1] == (pawn,)) * _STRONGEST
    text = f"{number_of(pawn)}/{distance}:{NAMES[place]}"
    if place == OFF or carrying == state.flags >> place & 1:
        return [(node, text)]
    marked = node ^ (1 << place + _FLAG_SHIFT | _CARRYING)
    return [(node, text), (marked, text + (DROP if carrying else PICK_UP))]


class _Exits(dict[Place, list[tuple[Place, str, int, Pawn | None]]]):
    """By place, worked out on first use: each next place, its text, its flag bit and its rival."""

    def __init__(self, state: State, pawn: Pawn) -> None:
        self._seat = seat_of(pawn)
        self._others = {state.places[other]: other for other in state.power if other != pawn}

    def __missing__(self, here: Place) -> list[tuple[Place, str, int, Pawn | None]]:
        exits = self[here] = [
            (place, "-" + NAMES[place], (place != OFF) << place + _FLAG_SHIFT, other)
            for place in NEXT_PLACES[self._seat][here]
            if (other := self._others.get(place)) is None or seat_of(other) != self._seat
        ]
        return exits
