"""How far it is across an empty field, and which rolls carry a pawn that far.

A table is bytes, one for each place, so that whole tables combine with no loop in Python.
A search asks for the same few tables over and over: without their caches it takes twice as long.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TypeAlias

from chasebox.core.dice import FACES
from chasebox.core.game import Seat
from chasebox.games.darebase.rules.board import Board
from chasebox.games.darebase.rules.dice import best_distances
from chasebox.games.darebase.rules.squares import JAIL, OFF, Place, Squares, squares_in
from chasebox.games.darebase.rules.teams import NUMBERS

Rolls: TypeAlias = int  # a set of the 36 rolls of two dice, one bit each

ONE = 36  # features are whole numbers of 36ths, so a count of rolls is a chance
FAR = 60  # from jail, to nothing, or through a long maze; twice this still fits a byte

_NOWHERE = bytes([FAR]) * (JAIL + 1)
_COUNTING = bytes(range(256))
_AT_MOST_FAR = bytes(min(steps, FAR) for steps in range(256))
_CLASSIC_ERRAND = 9  # steps from home over a cross to a base, where the values were tuned


class Reach:
    """The distances of one team on one field."""

    def __init__(self, board: Board, seat: Seat) -> None:
        self.board, self.seat = board, seat
        #: By start, the steps to each place.
        self.steps = {
            start: board.distances(seat, start).translate(_AT_MOST_FAR)
            for start in board.next_places[seat]
        } | {JAIL: _NOWHERE}
        longest = max(
            min(self.steps[OFF][cross] + self.steps[cross][base] for cross in board.crosses)
            for base in board.targets[seat]
        )
        #: What a step counts for. It is less on a long field, or far-off goals would have no pull.
        self.pace = min(1, _CLASSIC_ERRAND / longest)
        #: By steps, from ONE down.
        self.closeness: list[int] = [round(ONE * 0.85 ** (self.pace * n)) for n in range(3 * 128)]


@lru_cache(4)
def reach_of(board: Board, seat: Seat) -> Reach:
    return Reach(board, seat)


@lru_cache(64)
def nearest(reach: Reach, goals: Squares) -> bytes:
    """From each place to the nearest of `goals`."""
    return least([reach.steps[goal] for goal in squares_in(goals)])


@lru_cache(96)
def errands(reach: Reach, flags: Squares, base: Place) -> bytes:
    """From each place to `base`, by way of one of `flags`."""
    rows = (reach.steps[flag] for flag in squares_in(flags))
    return least([looked_up(row, _COUNTING, row[base]) for row in rows])


def least(tables: list[bytes]) -> bytes:
    return bytes(map(min, _NOWHERE, *tables)) if tables else _NOWHERE


def looked_up(row: bytes, table: bytes, more_steps: int) -> bytes:
    """`table[steps + more_steps]` for the steps to each place."""
    return row.translate(table[more_steps:] + bytes(more_steps))


def sixths(sets: Iterable[Rolls], known: int) -> list[int]:
    """For each set, how many of the six rolls that begin with `known` it has."""
    shift = 6 * (known - 1)
    return [(rolls >> shift & 0b111111).bit_count() for rolls in sets]


def rolls_by_steps(number: int, steps_for_one: int, firsts: Iterable[int] = FACES) -> list[Rolls]:
    """By steps, the rolls that begin with one of `firsts` and let this pawn go so far."""
    best = best_distances(steps_for_one)
    most = [best[first, second].get(number, -1) for first in firsts for second in FACES]
    sets = [sum((far >= n) << bit for bit, far in enumerate(most)) for n in range(max(FACES) + 1)]
    return sets + [0] * (256 - len(sets))


@cache
def team_rolls(steps_for_one: int) -> list[list[Rolls]]:
    """By pawn number from 0, and then by steps."""
    return [rolls_by_steps(number, steps_for_one) for number in NUMBERS]
