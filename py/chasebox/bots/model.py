"""A small learnt evaluation: from what is true of each seat to each seat's winning chance."""

from collections.abc import Iterable, Sequence
from math import exp
from operator import mul
from typing import NamedTuple, TypeAlias

Features: TypeAlias = Sequence[float]

UNIT = 1000  # weights are whole thousandths


class Model(NamedTuple):
    """A seat's score is a weighted sum of its features, bent by one layer of rectified units."""

    linear: Features
    raising: Sequence[Features] = ()
    lowering: Sequence[Features] = ()

    def score(self, features: Features) -> float:
        total: float = sum(map(mul, self.linear, features))
        for unit in self.raising:
            if (level := sum(map(mul, unit, features))) > 0:
                total += level
        for unit in self.lowering:
            if (level := sum(map(mul, unit, features))) > 0:
                total -= level
        return total / UNIT

    def chances(self, features_by_seat: Iterable[Features]) -> list[float]:
        odds = [exp(self.score(features)) for features in features_by_seat]
        total = sum(odds)
        return [each / total for each in odds]
