"""Ways to play one move deep. `hard` does not know which of them a rival has."""

from random import Random
from typing import NamedTuple


class Style(NamedTuple):
    """How much a player cares for each thing, where `normal` has 1."""

    thrift: float = 1  # keeping good cards
    caution: float = 1  # staying the carrier, as against taking suitcases now
    ambush: float = 1  # waiting by the next suitcase, as against following the carrier
    heedless: bool = False  # it does not see that a chaser could reach where it stops


NORMAL = Style()
DEGREES = (0.4, 1, 2)


def random_style(rng: Random) -> Style:
    thrift, caution, ambush = rng.choices(DEGREES, k=3)
    return Style(thrift, caution, ambush)
