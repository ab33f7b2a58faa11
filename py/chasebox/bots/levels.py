"""A step by a computer player of any level, for any game."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

from chasebox.bots.opponents import ladder
from chasebox.bots.rollouts import Rollouts
from chasebox.bots.settings import (
    SettingError,
    check_match,
    check_seconds,
    check_seed,
    seat_to_act,
)
from chasebox.bots.strategy import Budget, Strategy, seeded
from chasebox.core.errors import quoted
from chasebox.core.match import Match
from chasebox.core.words import phrase, series


def choose(
    match: Match,
    level: str = "normal",
    seed: int = 0,
    seconds: float | None = None,
    *,
    clock: Callable[[], float] = perf_counter,
) -> str:
    """A legal step for the seat to act, chosen from that seat's view. `match` is left as it was.

    With `seconds`, the search of `hard` stops after about that long by `clock`. Without, and at
    every other level, the work is fixed, so the same seed and view always give the same step.
    """
    check_match(match)
    if level not in (levels := ladder(match.listing.id)):
        raise SettingError(
            phrase(
                "There is no level {level}. The levels are {levels}.",
                level=quoted(level),
                levels=series(levels),
            )
        )
    check_seed(seed)
    check_seconds(seconds)
    seat = seat_to_act(match)
    deadline = None if seconds is None else clock() + seconds
    game, strategy = match.game, strategy_for(match)
    view = game.view(match.state, seat)
    rng = seeded(game, view, seed)
    if level == "easy":
        return strategy.easy(game, view, rng)
    if level == "normal":
        return strategy.normal(game, view, rng)
    if level == "hard":
        return strategy.hard(game, view, rng, Budget(strategy.hard_work, deadline, clock))
    return strategy.in_manner(level, game, view, rng)


def strategy_for(match: Match) -> Strategy[Any]:
    """The game's own strategy, or one that knows nothing but the rules."""
    strategy: Strategy[Any] | None = match.listing.part("strategy", "STRATEGY")
    return strategy or Rollouts()
