"""The field: its squares, what is marked on them, and which are next to which.

A place is a number: a square is `file * 12 + rank`, both from 0, and home and jail come after.
A set of squares is a bitboard. The unused twelfth rank stops a shift wrapping into the next file,
and the lowest bit is the first square by file, then rank.
"""

from collections.abc import Iterable
from typing import TypeAlias

from chasebox.core.game import Seat

Place: TypeAlias = int
Squares: TypeAlias = int

FILES = "abcdefgh"
RANKS = 11
STRIDE = 12
OFF: Place = len(FILES) * STRIDE
JAIL: Place = OFF + 1

SEATS = (1, 2)
COLOURS = {1: "Blue", 2: "Yellow"}

NAMES: dict[Place, str] = {
    file * STRIDE + rank: f"{letter}{rank + 1}"
    for file, letter in enumerate(FILES)
    for rank in range(RANKS)
} | {OFF: "off", JAIL: "jail"}
PLACES = {name: place for place, name in NAMES.items()}


def rival(seat: Seat) -> Seat:
    return 3 - seat


def bitboard(squares: Iterable[Place]) -> Squares:
    return sum({1 << square for square in squares})


def squares_in(squares: Squares) -> list[Place]:
    """By file, then rank."""
    found = []
    while squares:
        lowest = squares & -squares
        found.append(lowest.bit_length() - 1)
        squares ^= lowest
    return found


def _named(names: str) -> tuple[Place, ...]:
    return tuple(PLACES[name] for name in names.split())


CROSSES = _named("c6 f6")
#: By seat: the bases that it must put flags on, and the jail that holds its prisoners.
TARGETS = {1: _named("c9 f9"), 2: _named("c3 f3")}
JAILS = {1: _named("h1 h2 h3"), 2: _named("a11 a10 a9")}

OPEN: Squares = bitboard(place for place in NAMES if place < OFF) ^ bitboard(JAILS[1] + JAILS[2])
BASES: Squares = bitboard(TARGETS[1] + TARGETS[2])


def beside(squares: Squares) -> Squares:
    """The open squares that share a side with any of `squares`."""
    return (squares << 1 | squares >> 1 | squares << STRIDE | squares >> STRIDE) & OPEN


BACK_RANKS = {
    seat: bitboard(range(rank, OFF, STRIDE)) & OPEN for seat, rank in ((1, 0), (2, RANKS - 1))
}
#: By seat: where ending a move frees its team-mates.
JAIL_DOORS = {seat: beside(bitboard(JAILS[rival(seat)])) for seat in SEATS}


def _next_places(seat: Seat) -> dict[Place, tuple[Place, ...]]:
    table = {OFF: tuple(squares_in(BACK_RANKS[seat]))}
    for square in squares_in(OPEN):
        home = (OFF,) if BACK_RANKS[seat] >> square & 1 else ()
        table[square] = (*squares_in(beside(1 << square)), *home)
    return table


#: By seat and place: where one step leads on an empty field. Links depend on this order.
NEXT_PLACES = {seat: _next_places(seat) for seat in SEATS}
