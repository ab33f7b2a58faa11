"""A position, and which pawns a pair of dice lets move."""

from functools import cache
from typing import NamedTuple, TypeAlias

from chasebox.core.game import Seat
from chasebox.games.darebase.field import COLOURS, JAIL, OFF, TARGETS, Place, Squares

Pawn: TypeAlias = int  # 0 to 4 are Blue 1 to 5, and 5 to 9 are Yellow 1 to 5

NUMBERS = (1, 2, 3, 4, 5)
TEAMS = {1: range(5), 2: range(5, 10)}
WILD = 6
DICE_IN_ROW = 3
JAIL_SIZE = 3
SPARE_FLAGS = 6
MAX_TURNS = 200


def pawn_of(seat: Seat, number: int) -> Pawn:
    return TEAMS[seat][number - 1]


def seat_of(pawn: Pawn) -> Seat:
    return pawn // 5 + 1


def number_of(pawn: Pawn) -> int:
    return pawn % 5 + 1


def pawn_name(pawn: Pawn) -> str:
    return f"{COLOURS[seat_of(pawn)]} {number_of(pawn)}"


def pawn_code(pawn: Pawn) -> str:
    return f"{COLOURS[seat_of(pawn)][0]}{number_of(pawn)}"


@cache
def dice_uses(first: int, second: int) -> tuple[tuple[int, int], ...]:
    """The dice rule: each pawn number and distance die that two dice allow, in rising order."""
    uses = {
        (number, distance)
        for naming, distance in ((first, second), (second, first))
        for number in NUMBERS
        if naming in (number, WILD, distance)
    }
    return tuple(sorted(uses))


@cache
def best_distances(first: int, second: int) -> dict[int, int]:
    """By pawn number, the most steps that two dice allow. The result is shared: only read it."""
    return dict(dice_uses(first, second))


class State(NamedTuple):
    quick: bool  # the Quick Pick-Up scenario
    flags: Squares  # those that lie on the field
    turn: Seat = 1  # who moves now, or once the dice are rolled
    turns_played: int = 0
    dice: tuple[int, ...] = ()
    places: tuple[Place, ...] = (OFF,) * 10  # by pawn
    power: tuple[Pawn, ...] = ()  # strongest first
    jails: tuple[tuple[Pawn, ...], ...] = ((), ())  # Blue's, then Yellow's; longest-held first
    bearers: frozenset[Pawn] = frozenset()
    supply: int = SPARE_FLAGS
    winner: Seat | None = None

    @property
    def over(self) -> bool:
        return self.winner is not None or self.turns_played >= MAX_TURNS

    def pawn_on(self, square: Place) -> Pawn | None:
        return self.places.index(square) if square < OFF and square in self.places else None

    def outranks(self, pawn: Pawn, other: Pawn) -> bool:
        """Of two pawns on the field, whether the first is stronger."""
        return self.power.index(pawn) < self.power.index(other)

    def movers(self) -> dict[Pawn, int]:
        """The free pawns that a full row of dice names, each with its most steps."""
        team = TEAMS[self.turn]
        return {
            team[number - 1]: distance
            for number, distance in best_distances(*self.dice[:2]).items()
            if self.places[team[number - 1]] != JAIL
        }

    def stocked(self, seat: Seat) -> list[Place]:
        """The seat's target bases that have a flag which counts for it."""
        held = [self.places[pawn] for pawn in self.bearers if seat_of(pawn) == seat]
        return [base for base in TARGETS[seat] if self.flags >> base & 1 or base in held]
