"""The best few steps of a position, each with its winning chance."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from time import perf_counter
from typing import NamedTuple

from chasebox.bots.judge import Judge
from chasebox.bots.settings import check_count, check_seconds, check_seed, legal, seat_to_act
from chasebox.bots.strategy import Budget, seeded
from chasebox.core.game import Seat
from chasebox.core.match import Match

_FINALISTS = 10
_MOST_SAMPLES = 3_000
_SAMPLES_BY_ROUND = (1, 3, 8)  # of each step; a round keeps a quarter of the steps
_DEALS = 100
# The parts of the time that have gone when `hard` must answer, when the steps are in order of
# promise, and when the finalists are known.
_ADVISED, _SIFTED, _CHOSEN = 0.4, 0.7, 0.75


class Option(NamedTuple):
    step: str
    chance: float  # that the seat to act wins after it, by what that seat can see


def analyse(
    match: Match,
    count: int = 3,
    seed: int = 0,
    seconds: float | None = None,
    *,
    also: Sequence[str] = (),
    clock: Callable[[], float] = perf_counter,
) -> list[Option]:
    """Up to `count` steps with different outcomes, best first. `match` is left as it was.

    Without `seconds` it does a fixed amount of work, so the same seed and view give the same list.
    With it, a `count` of more than ten is filled only as far as the time goes.
    The legal steps in `also` are judged in the same way, and listed even if they are worse.
    """
    check_count(count)
    check_seed(seed)
    check_seconds(seconds)
    analyst = _Analyst(match, seat_to_act(match), seed)
    also = legal(match, also)
    start = 0.0 if seconds is None else clock()

    def budget(work: int, part: float) -> Budget:
        return Budget(work, None if seconds is None else start + part * seconds, clock)

    advised = analyst.advised(budget(analyst.judge.strategy.hard_work, _ADVISED))
    steps = [*advised, *analyst.sifted(budget(_MOST_SAMPLES, _SIFTED))]
    most = len(advised) + max(count, _FINALISTS)
    found = analyst.different(steps, most, budget(len(steps), _CHOSEN))
    finalists = [*also, *(step for step in found if step not in also)]
    fewest = len(also) + min(count, _FINALISTS)
    options = analyst.judged(finalists, fewest, budget(_DEALS * len(finalists), 1))
    judged = {option.step: option for option in options}
    ranked = sorted(filter(judged.__contains__, found), key=lambda step: -judged[step].chance)
    listed = [judged[step] for step in dict.fromkeys([*ranked[:count], *also])]
    return sorted(listed, key=lambda option: -option.chance)


class _Analyst:
    def __init__(self, match: Match, seat: Seat, seed: int) -> None:
        self.judge, self._game, self._seat = Judge(match), match.game, seat
        self._view = match.game.view(match.state, seat)
        self._rng = seeded(match.game, self._view, seed)

    def advised(self, budget: Budget) -> list[str]:
        game, view, strategy = self._game, self._view, self.judge.strategy
        return [
            strategy.hard(game, view, self._rng, budget),
            strategy.normal(game, view, self._rng),
        ]

    def sifted(self, budget: Budget) -> list[str]:
        """Every listed step, the promising ones first. All in a round meet the same luck."""
        steps = self._game.moves(self._view)
        self._rng.shuffle(steps)  # so that a short budget does not see only one pawn's
        totals = dict.fromkeys(steps, 0.0)
        running = len(steps)
        for samples in _SAMPLES_BY_ROUND:
            if running <= _FINALISTS:
                break
            futures = [self._future() for _ in range(samples)]
            seen = 0
            while seen < running and budget.spend(samples):
                totals[steps[seen]] += sum(self._sample(steps[seen], each) for each in futures)
                seen += 1
            steps[:seen] = sorted(steps[:seen], key=lambda step: -round(totals[step], 9))
            running = max(_FINALISTS, seen // 4)
        return steps

    def different(self, steps: Iterable[str], most: int, budget: Budget) -> list[str]:
        """The first step for each outcome, for up to `most` outcomes."""
        found: list[str] = []
        outcomes: list[object] = []
        for step in steps:
            if (outcome := self._game.apply(self._view, step)[0]) not in outcomes:
                found.append(step)
                outcomes.append(outcome)
            if len(found) == most or (len(found) > _FINALISTS and not budget.spend()):
                break
        return found

    def judged(self, steps: list[str], fewest: int, budget: Budget) -> list[Option]:
        """On the same deals. When time is short there are fewer deals, and then fewer steps."""
        rounds: list[list[float]] = []
        for _ in range(_DEALS if self._game.has_secrets else 1):
            future = self._future()
            chances: list[float] = []
            for step in steps:
                if (rounds or len(chances) >= fewest) and not budget.spend():
                    return _means(steps, rounds or [chances])
                chances.append(self._chance_after(step, future))
            rounds.append(chances)
        return _means(steps, rounds)

    def _future(self) -> int:
        """A seed for the secrets and the luck to come."""
        return self._rng.getrandbits(32)

    def _sample(self, step: str, future: int) -> float:
        return self.judge.strategy.sample(self._game, self._view, step, Random(future))

    def _chance_after(self, step: str, future: int) -> float:
        if self._game.has_secrets:
            return self._sample(step, future)
        return self.judge.after(self._view, step)[self._seat - 1]


def _means(steps: list[str], rounds: list[list[float]]) -> list[Option]:
    means = (sum(chances) / len(rounds) for chances in zip(*rounds, strict=True))
    return [Option(step, round(mean, 4)) for step, mean in zip(steps, means, strict=False)]
