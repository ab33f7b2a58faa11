"""How far it is across an empty field, and which rolls carry a pawn that far."""

from functools import cache, lru_cache

from chasebox.core.dice import FACES
from chasebox.core.game import Seat
from chasebox.games.darebase.field import JAIL, OFF, RANKS, STRIDE, Place, Squares, squares_in
from chasebox.games.darebase.state import NUMBERS, best_distances

FAR = 60  # from jail, or to nothing; twice this still fits a byte
UNKNOWN = 0  # a die that has not been rolled

_NOWHERE = bytes([FAR]) * (JAIL + 1)
_COUNTING = bytes(range(256))


@cache
def distances(seat: Seat, start: Place) -> bytes:
    """The steps from `start` to each place, for one of the seat's pawns."""
    if start == JAIL:
        return _NOWHERE
    if start == OFF:
        ranks = (square % STRIDE for square in range(OFF))
        return bytes([*(rank + 1 if seat == 1 else abs(RANKS - rank) for rank in ranks), 0, FAR])
    file, rank = divmod(start, STRIDE)
    steps = [abs(square // STRIDE - file) + abs(square % STRIDE - rank) for square in range(OFF)]
    return bytes([*steps, distances(seat, OFF)[start], FAR])


@lru_cache(64)
def nearest(seat: Seat, goals: Squares) -> bytes:
    """From each place to the nearest of `goals`."""
    return bytes(map(min, _NOWHERE, _NOWHERE, *(distances(seat, g) for g in squares_in(goals))))


@lru_cache(96)
def errands(seat: Seat, flags: Squares, base: Place) -> bytes:
    """From each place to `base`, by way of one of `flags`."""
    rows = (distances(seat, flag) for flag in squares_in(flags))
    trips = (looked_up(row, _COUNTING, row[base]) for row in rows)
    return bytes(map(min, _NOWHERE, _NOWHERE, *trips))


def looked_up(row: bytes, table: bytes, more_steps: int) -> bytes:
    """`table[steps + more_steps]` for the steps to each place, with no loop in Python."""
    return row.translate(table[more_steps:] + bytes(more_steps))


@cache
def rolls(known: int) -> list[list[int]]:
    """By pawn number from 0 and by steps, the rolls that let it go so far, one bit a roll.

    With a known die there are 6 rolls, and with UNKNOWN there are 36.
    """
    pairs = [(first, second) for first in ((known,) if known else FACES) for second in FACES]
    table = []
    for number in NUMBERS:
        most = [best_distances(*pair).get(number, -1) for pair in pairs]
        masks = [
            sum((far >= n) << bit for bit, far in enumerate(most)) for n in range(max(FACES) + 1)
        ]
        table.append(masks + [0] * (256 - len(masks)))
    return table
