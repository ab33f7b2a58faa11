"""Exact chances, all counted from the dice rule itself."""

from collections.abc import Collection
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product

from chasebox.core.dice import FACES
from chasebox.games.darebase import turn
from chasebox.games.darebase.field import BACK_RANKS, JAIL, OFF, STRIDE, beside, bitboard, rival
from chasebox.games.darebase.listing import any_move
from chasebox.games.darebase.state import (
    DICE_IN_ROW,
    NUMBERS,
    TEAMS,
    Pawn,
    State,
    best_distances,
    number_of,
    seat_of,
)
from chasebox.games.darebase.walk import Walk

Roll = tuple[int, ...]
ALL_ROLLS: tuple[Roll, ...] = tuple(product(FACES, FACES))


def chance_to_move(number: int) -> Fraction:
    return Fraction(len(_distances(number)), len(ALL_ROLLS))


def average_distance(number: int) -> Fraction:
    """Of the best distance, over the rolls that let the pawn move."""
    return Fraction(sum(_distances(number)), len(_distances(number)))


def chance_of_naming_only(jailed: Collection[int]) -> Fraction:
    """That a roll names no pawn but those with these numbers."""
    stuck = [roll for roll in ALL_ROLLS if set(best_distances(*roll)) <= set(jailed)]
    return Fraction(len(stuck), len(ALL_ROLLS))


def _distances(number: int) -> list[int]:
    return [best[number] for roll in ALL_ROLLS if number in (best := best_distances(*roll))]


def known_die(state: State) -> int | None:
    """The die that carries over to the opponent of the seat whose turn it is."""
    return state.dice[-1] if len(state.dice) == DICE_IN_ROW else None


@cache
def _rolls(known: int | None) -> tuple[Roll, ...]:
    return ALL_ROLLS if known is None else tuple((known, face) for face in FACES)


def chance_rival_passes(state: State) -> Fraction:
    """On its next turn, were every pawn to stay where it is."""
    rolls = _rolls(known_die(state))
    stuck = [r for r in rolls if not any_move(state._replace(turn=rival(state.turn), dice=r))]
    return Fraction(len(stuck), len(rolls))


@cache
def _rolls_that_allow(known: int | None) -> dict[int, list[int]]:
    """By pawn number and then by steps, from 0: a bit for each roll that allows that many."""
    best = [best_distances(*roll) for roll in _rolls(known)]
    return {
        number: [
            sum(1 << index for index, each in enumerate(best) if each.get(number, -1) >= steps)
            for steps in range(max(each.get(number, 0) for each in best) + 1)
        ]
        for number in NUMBERS
    }


def chance_of_tag(state: State, victim: Pawn, known: int | None) -> Fraction:
    """That the other team's next roll lets it tag `victim`."""
    rolls = 0
    if state.places[victim] < OFF and not state.over:
        occupied = bitboard(state.places[pawn] for pawn in state.power)
        for hunter in TEAMS[rival(seat_of(victim))]:
            allowed = _rolls_that_allow(known)[number_of(hunter)]
            if steps := _steps_to_tag(state, hunter, victim, occupied, len(allowed) - 1):
                rolls |= allowed[steps]
    return Fraction(rolls.bit_count(), len(_rolls(known)))


@lru_cache(maxsize=256)
def danger(state: State, walk: Walk) -> Fraction:
    """That the pawn can be tagged next turn, if its move ends like this."""
    return chance_of_tag(turn.finish(state, walk)[0], walk.pawn, known_die(state))


def _steps_to_tag(state: State, hunter: Pawn, victim: Pawn, occupied: int, most: int) -> int:
    """The fewest steps, or 0 if `most` are too few.

    A hunter never needs a flag, and drops any at once. Only one that carries a flag and stands
    on another is `loaded` for a while: until it steps on a square with none.
    """
    start, goal = state.places[hunter], state.places[victim]
    seat = seat_of(hunter)
    stronger = start < OFF and state.outranks(hunter, victim)
    back_rank = BACK_RANKS[seat]
    from_home = 1 + abs(goal % STRIDE - (back_rank.bit_length() - 1) % STRIDE)
    if start == JAIL or (not stronger and from_home > most):
        return 0
    here = 0 if start == OFF else 1 << start
    passable = ~occupied | here
    loaded = here & state.flags if hunter in state.bearers else 0
    free, entered, at_home = here ^ loaded, 0, start == OFF
    needs_free_hands = victim in state.bearers and state.flags >> goal & 1
    for steps in range(1, most + 1):
        entered = beside(entered) | (back_rank if at_home else 0)
        at_home = bool(free & back_rank)
        free, loaded = beside(free), loaded and beside(loaded)
        hunting = free if needs_free_hands else free | loaded
        if (entered | (hunting if stronger else 0)) >> goal & 1:
            return steps
        free = (free | loaded & ~state.flags) & passable
        loaded &= state.flags & passable
        entered &= passable
    return 0
