"""The three levels of computer player, for any game."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

from chasebox.bots.rollouts import Rollouts
from chasebox.bots.settings import SettingError, check_seconds, check_seed, seat_to_act
from chasebox.bots.strategy import Budget, Strategy, seeded
from chasebox.core.errors import quoted
from chasebox.core.match import Match
from chasebox.core.words import phrase, series

LEVELS = ("easy", "normal", "hard")


def choose(
    match: Match,
    level: str = "normal",
    seed: int = 0,
    seconds: float | None = None,
    *,
    clock: Callable[[], float] = perf_counter,
) -> str:
    """A legal step for the seat to act, chosen from that seat's view. `match` is left as it was.

    With `seconds`, a search stops after about that long by `clock`. Without, it does a fixed
    amount of work, so the same seed and the same view always give the same step.
    """
    if level not in LEVELS:
        raise SettingError(
            phrase(
                "There is no level {level}. The levels are {levels}.",
                level=quoted(level),
                levels=series(LEVELS),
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
    return strategy.hard(game, view, rng, Budget(strategy.hard_work, deadline, clock))


def strategy_for(match: Match) -> Strategy[Any]:
    """The game's own strategy, or one that knows nothing but the rules."""
    strategy: Strategy[Any] | None = match.listing.part("strategy", "STRATEGY")
    return strategy or Rollouts()
