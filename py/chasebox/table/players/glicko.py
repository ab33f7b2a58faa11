"""Glicko-2, by Mark Glickman's method. Each game is a rating period of its own."""

from collections.abc import Sequence
from math import exp, hypot, log, pi, sqrt
from typing import NamedTuple

_SCALE = 400 / log(10)  # rating points in one unit of the method
_TAU = 0.5  # how quickly the volatility may change
_HALVINGS = 30


class Rating(NamedTuple):
    value: float
    deviation: float = 350
    volatility: float = 0.06

    def after(self, scores: Sequence[tuple["Rating", float]]) -> "Rating":
        """With each opponent comes 1 for a win, 0.5 for a draw or 0 for a loss."""
        information = surprise = 0.0
        for opponent, score in scores:
            weight = 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)
            expected = 1 / (1 + exp(weight * (opponent.value - self.value) / _SCALE))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (score - expected)
        spread = self.deviation / _SCALE
        volatility = self._volatility(spread**2 + 1 / information, surprise / information)
        spread = 1 / sqrt(hypot(spread, volatility) ** -2 + information)
        return Rating(self.value + _SCALE * spread**2 * surprise, _SCALE * spread, volatility)

    def _volatility(self, variance: float, gain: float) -> float:
        """The root of the method's equation in log(volatility ** 2), by halving."""
        before = log(self.volatility**2)
        low, high = before - 1, before + 1
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            total = variance + exp(middle)
            if exp(middle) * (gain**2 - total) / (2 * total**2) > (middle - before) / _TAU**2:
                low = middle
            else:
                high = middle
        return exp(low / 2)
