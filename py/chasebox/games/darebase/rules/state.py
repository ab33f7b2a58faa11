"""A position."""

from typing import NamedTuple

from chasebox.core.game import Seat
from chasebox.games.darebase.rules.board import Board
from chasebox.games.darebase.rules.dice import DICE_IN_ROW, best_distances
from chasebox.games.darebase.rules.squares import JAIL, OFF, Place, Squares, bitboard
from chasebox.games.darebase.rules.teams import TEAMS, Pawn, seat_of
from chasebox.games.darebase.rules.variant import Variant

MAX_TURNS = 200


class State(NamedTuple):
    variant: Variant
    flags: Squares  # those that lie on the field
    supply: int
    turn: Seat = 1  # who moves now, or once the dice are rolled
    turns_played: int = 0
    dice: tuple[int, ...] = ()
    places: tuple[Place, ...] = (OFF,) * 10  # by pawn
    power: tuple[Pawn, ...] = ()  # strongest first
    jails: tuple[tuple[Pawn, ...], ...] = ((), ())  # Blue's, then Yellow's; longest-held first
    bearers: frozenset[Pawn] = frozenset()
    winner: Seat | None = None

    @property
    def board(self) -> Board:
        return self.variant.board

    @property
    def over(self) -> bool:
        return self.winner is not None or self.turns_played >= MAX_TURNS

    @property
    def rolled(self) -> bool:
        """Whether the row of dice is full, so that a seat is to act."""
        return len(self.dice) == DICE_IN_ROW

    @property
    def steps_for_one(self) -> int:
        """For the seat in turn."""
        return self.variant.steps_for_one(self.turn)

    def pawn_on(self, square: Place) -> Pawn | None:
        return self.places.index(square) if square < OFF and square in self.places else None

    def outranks(self, pawn: Pawn, other: Pawn) -> bool:
        """Of two pawns on the field, whether the first is stronger."""
        return self.power.index(pawn) < self.power.index(other)

    def movers(self) -> dict[Pawn, int]:
        """The free pawns that the first two dice name, each with its most steps."""
        team = TEAMS[self.turn]
        return {
            team[number - 1]: distance
            for number, distance in best_distances(self.steps_for_one)[self.dice[:2]].items()
            if self.places[team[number - 1]] != JAIL
        }

    def stocked(self, seat: Seat) -> list[Place]:
        """The seat's target bases that have a flag which counts for it."""
        held = [self.places[pawn] for pawn in self.bearers if seat_of(pawn) == seat]
        return [base for base in self.board.targets[seat] if self.flags >> base & 1 or base in held]

    def bases_to_go(self, seat: Seat) -> int:
        return len(self.board.targets[seat]) - len(self.stocked(seat))


def first_state(variant: Variant) -> State:
    return State(variant, bitboard(variant.board.crosses), variant.supply)
