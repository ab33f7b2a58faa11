"""Each seat's rolls, and how unusual they are."""

from collections.abc import Sequence
from math import erfc, exp, pi, sqrt

from chasebox.core.dice import FACE_OF_STEP, FACES
from chasebox.core.match import Match

#: Below five expected rolls of each face, the chi-squared test is not to be trusted.
ENOUGH_ROLLS = 5 * len(FACES)


def roll_counts(match: Match) -> list[list[int]]:
    """By seat, how often each face came up."""
    counts = [[0] * len(FACES) for _ in range(match.seat_count)]
    for index, entry in enumerate(match.history):
        if entry.step in FACE_OF_STEP:
            seat = match.game.turn_of(match.state_after(index)) or 1
            counts[seat - 1][FACE_OF_STEP[entry.step] - 1] += 1
    return counts


def chance_of_being_so_uneven(counts: Sequence[int]) -> float:
    """For a fair die: the p-value of the chi-squared test, with five degrees of freedom."""
    expected = sum(counts) / len(FACES)
    x = sum((count - expected) ** 2 for count in counts) / expected
    return erfc(sqrt(x / 2)) + sqrt(2 * x / pi) * exp(-x / 2) * (1 + x / 3)
