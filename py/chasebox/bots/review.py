"""Looking back on a game: who was winning when, where it turned, and how much was luck."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from chasebox.bots.strategy import Budget, result, seeded, strategy_for
from chasebox.core.game import Seat
from chasebox.core.match import Match

_MOST_TURNING_POINTS = 6
_MOST_MISTAKES = 4
_MOST_SUSPECTS = 8  # decisions that get a second look
_LEAST_SWING = 0.03
_CLEARLY_BETTER = 0.05  # a smaller gain may be the error of the estimates
_IMAGINED_DEALS = 24
_FIRST_PASS = 0.7  # of the progress bar


class TurningPoint(NamedTuple):
    index: int  # type: ignore[assignment]  # of the step, from 0
    seat: Seat  # who chose it, or whom a die or card helped or hurt most
    swing: float  # the change in that seat's chance
    chosen: bool  # False for a die or card
    better: str | None  # a clearly better legal step, judged from that seat's view


class Review(NamedTuple):
    chances: list[list[float]]  # estimates by seat, after 0, 1, ... n steps; a draw is shared
    turning_points: list[TurningPoint]  # in game order
    luck: list[float]  # by seat, the summed change of its chance from dice and cards
    play: list[float]  # and from everyone's decisions
    luck_share: float  # how much of all the movement came from dice and cards


def review(match: Match, report_progress: Callable[[float], None] = lambda done: None) -> Review:
    """Review a game, finished or not. `report_progress` hears figures that rise to 1."""
    reviewer = _Reviewer(match)
    chances = reviewer.chances(lambda done: report_progress(done * _FIRST_PASS))
    changes = [
        [new - old for old, new in zip(chances[index], chances[index + 1], strict=True)]
        for index in range(len(match.history))
    ]
    points = reviewer.turning_points(
        changes, lambda done: report_progress(_FIRST_PASS + done * (1 - _FIRST_PASS))
    )
    luck, play = [0.0] * match.seat_count, [0.0] * match.seat_count
    by_luck = by_anything = 0.0
    for entry, change in zip(match.history, changes, strict=True):
        totals = luck if entry.seat is None else play
        for index, amount in enumerate(change):
            totals[index] += amount
            by_anything += abs(amount)
            by_luck += abs(amount) if entry.seat is None else 0
    report_progress(1.0)
    luck_share = round(by_luck / by_anything, 4) if by_anything else 0.0
    return Review(chances, points, _rounded(luck), _rounded(play), luck_share)


class _Reviewer:
    def __init__(self, match: Match) -> None:
        self._match, self._game, self._strategy = match, match.game, strategy_for(match)

    def chances(self, report_progress: Callable[[float], None]) -> list[list[float]]:
        """Before a decision, the chances are those after the step that a hurried `hard` picks.

        So a roll gets the credit for what it allows, and a forced move changes nothing.
        """
        count = len(self._match.history)
        backwards: list[list[float]] = []
        for index in range(count, -1, -1):
            state = self._match.state_after(index)
            if self._game.to_act(state) is None or result(self._game, state):
                backwards.append(self._estimate(state))
            else:
                advice = self._advise(state, self._strategy.review_work)
                advised = self._game.apply(state, advice)[0]
                if index < count and advised == self._match.state_after(index + 1):
                    backwards.append(list(backwards[-1]))
                else:
                    backwards.append(self._estimate(advised))
            report_progress(len(backwards) / (count + 1))
        return backwards[::-1]

    def turning_points(
        self, changes: list[list[float]], report_progress: Callable[[float], None]
    ) -> list[TurningPoint]:
        """The worst mistakes that have a better move, then the largest swings of any kind."""
        swings = [self._swing(index, change) for index, change in enumerate(changes)]
        swings = [point for point in swings if abs(point.swing) >= _LEAST_SWING]
        swings.sort(key=lambda point: -abs(point.swing))
        suspects = [point for point in swings if point.chosen and point.swing < 0][:_MOST_SUSPECTS]
        mistakes: dict[int, TurningPoint] = {}
        for done, point in enumerate(suspects):
            report_progress(done / len(suspects))
            if len(mistakes) < _MOST_MISTAKES and (better := self._better_step(point)):
                mistakes[point.index] = point._replace(better=better)
        others = (point for point in swings if point.index not in mistakes)
        return sorted([*mistakes.values(), *others][:_MOST_TURNING_POINTS])

    def _swing(self, index: int, change: list[float]) -> TurningPoint:
        chooser = self._match.history[index].seat
        seat = chooser or change.index(max(change, key=abs)) + 1
        return TurningPoint(index, seat, round(change[seat - 1], 4), chooser is not None, None)

    def _better_step(self, point: TurningPoint) -> str | None:
        """The choice of a longer search, if it is clearly better by what the seat could see."""
        before, strategy = self._match.state_after(point.index), self._strategy
        advice = self._advise(before, max(strategy.review_work, strategy.hard_work // 5))
        steps = advice, self._match.history[point.index].step
        view = self._game.view(before, point.seat)
        rng = seeded(self._game, view, 0)
        deals = _IMAGINED_DEALS if self._game.has_secrets else 1
        loss = 0.0
        for _ in range(deals):
            state = strategy.imagine(self._game, view, rng)
            if state is None:
                return None
            advised, played = (self._estimate(self._game.apply(state, step)[0]) for step in steps)
            loss += advised[point.seat - 1] - played[point.seat - 1]
        return advice if loss / deals >= _CLEARLY_BETTER else None

    def _advise(self, state: Any, work: int) -> str:
        view = self._game.view(state, self._game.to_act(state))
        return self._strategy.hard(self._game, view, seeded(self._game, view, 0), Budget(work))

    def _estimate(self, state: Any) -> list[float]:
        # Every estimate gets the same random numbers, so that their differences are less noisy.
        known = result(self._game, state)
        return _rounded(known or self._strategy.forecast(self._game, state, Random(0)))


def _rounded(values: Sequence[float]) -> list[float]:
    return [round(value, 4) for value in values]
