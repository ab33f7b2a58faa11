"""The searches behind the goal `best`. They see only what the solver sees."""

from math import sqrt
from random import Random
from typing import NamedTuple

from chasebox.bots.judge import Judge
from chasebox.bots.levels import strategy_for
from chasebox.core.match import Match

MARGIN = 0.06  # in winning chance, from the worst solution to the best other move
_LARGEST_SHARE = 0.15  # of the outcomes, that may meet a goal
_AS_GOOD = 0.025  # a move this near the best one is a solution too
_DEALS = (4, 12, 40, 120, 400)  # in all, after each round
_SURE = 4  # standard errors
_FEWEST_TO_BE_SURE = 40
_CLOSER_LOOKS = 24
_FAR_BEHIND = 0.12  # at sight, so that a move needs no closer look


class Best(NamedTuple):
    solutions: tuple[str, ...]
    runner_up: str


def most_solutions(outcomes: int) -> int:
    return max(1, int(_LARGEST_SHARE * outcomes))


def clear_best(match: Match, steps: list[str]) -> Best | None:
    """The few steps that stand clear of all others."""
    return (_by_deals if match.game.has_secrets else _by_all_rolls)(match, steps)


def _by_all_rolls(match: Match, steps: list[str]) -> Best | None:
    """At sight first, and then by the review's estimate for all that come near."""
    assert match.to_act is not None
    judge, state = Judge(match), match.state
    seen = {step: judge.strategy.sample(match.game, state, step, Random(0)) for step in steps}
    ranked = sorted(steps, key=lambda step: -round(seen[step], 9))
    near = [step for step in ranked if seen[step] > seen[ranked[0]] - _FAR_BEHIND]
    if len(near) > _CLOSER_LOOKS or not _standing_out(seen, len(steps), MARGIN * 2 / 3):
        return None
    looked = ranked[: len(near) + 3]
    chances = {step: judge.after(state, step)[match.to_act - 1] for step in looked}
    return _standing_out(chances, len(steps), MARGIN)


def _standing_out(chances: dict[str, float], outcomes: int, margin: float) -> Best | None:
    ranked = sorted(chances, key=lambda step: -round(chances[step], 9))
    count = sum(chances[step] >= chances[ranked[0]] - _AS_GOOD for step in ranked)
    if count > min(most_solutions(outcomes), len(ranked) - 1):
        return None
    is_clear = chances[ranked[count - 1]] - chances[ranked[count]] >= margin
    return Best(tuple(ranked[:count]), ranked[count]) if is_clear else None


def _by_deals(match: Match, steps: list[str]) -> Best | None:
    """All steps meet the same made-up deals. One drops out when it is surely beyond the margin."""
    strategy, view = strategy_for(match), match.game.view(match.state, match.to_act)
    results: dict[str, list[float]] = {step: [] for step in steps}
    running = steps
    for deals in _DEALS:
        for step in running:
            more = map(Random, range(len(results[step]), deals))
            results[step] += [strategy.sample(match.game, view, step, deal) for deal in more]
        leader = results[max(running, key=lambda step: sum(results[step]))]
        ahead = {step: -_gap(leader, results[step])[0] for step in steps}
        if not (best := _standing_out(ahead, len(steps), MARGIN)):
            return None
        worst = results[best.solutions[-1]]
        gaps = {step: _gap(worst, results[step]) for step in steps if step not in best.solutions}
        if deals >= _FEWEST_TO_BE_SURE:
            close = [step for step, (gap, error) in gaps.items() if gap - _SURE * error < MARGIN]
            running = [*dict.fromkeys([*best.solutions, best.runner_up, *close])]
    return None if any(gap < _SURE * error for gap, error in gaps.values()) else best


def _gap(better: list[float], worse: list[float]) -> tuple[float, float]:
    """The mean difference over the deals that both have met, and its standard error."""
    gaps = [a - b for a, b in zip(better, worse, strict=False)]
    mean = sum(gaps) / len(gaps)
    return mean, sqrt(sum((gap - mean) ** 2 for gap in gaps)) / len(gaps)
