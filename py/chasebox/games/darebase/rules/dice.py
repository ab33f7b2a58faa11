"""Which pawns a pair of dice lets move, and how far."""

from functools import cache
from itertools import product

from chasebox.core.dice import FACES
from chasebox.games.darebase.rules.teams import NUMBERS

WILD = 6
DICE_IN_ROW = 3


def steps_of(die: int, steps_for_one: int) -> int:
    return steps_for_one if die == 1 else die


def dice_uses(first: int, second: int, steps_for_one: int = 1) -> list[tuple[int, int]]:
    """The dice rule: each pawn number and distance that two dice allow, in rising order."""
    uses = {
        (number, steps_of(distance, steps_for_one))
        for naming, distance in ((first, second), (second, first))
        for number in NUMBERS
        if naming in (number, WILD, distance)
    }
    return sorted(uses)


@cache
def best_distances(steps_for_one: int) -> dict[tuple[int, ...], dict[int, int]]:
    """By two dice and then by pawn number, the most steps allowed."""
    return {(a, b): dict(dice_uses(a, b, steps_for_one)) for a, b in product(FACES, FACES)}


BEST_DISTANCES = best_distances(1)  # with no head start
