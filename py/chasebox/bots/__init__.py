"""Computer players. A game's strategy is imported only when it is first asked for a step."""

from collections.abc import Callable
from time import perf_counter

from chasebox.core.errors import ChaseboxError, quoted
from chasebox.core.match import Match

__all__ = ["LEVELS", "NoChoiceError", "SettingError", "choose"]

LEVELS = ("easy", "normal", "hard")


class SettingError(ChaseboxError):
    """A level, seed or thinking time that no computer player has."""


class NoChoiceError(ChaseboxError):
    """No seat is to act: a die or card is due, or the game is over."""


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
    from chasebox.bots.strategy import Budget, seeded, strategy_for

    _check_settings(level, seed, seconds)
    if match.over:
        raise NoChoiceError("The game is over, so there is no step to choose.")
    if match.to_act is None:
        raise NoChoiceError("A die or a card is due, so no seat has a step to choose.")
    deadline = None if seconds is None else clock() + seconds
    game, strategy = match.game, strategy_for(match)
    view = game.view(match.state, match.to_act)
    rng = seeded(game, view, seed)
    if level == "easy":
        return strategy.easy(game, view, rng)
    if level == "normal":
        return strategy.normal(game, view, rng)
    return strategy.hard(game, view, rng, Budget(strategy.hard_work, deadline, clock))


def _check_settings(level: object, seed: object, seconds: object) -> None:
    if level not in LEVELS:
        raise SettingError(
            f"There is no level {quoted(str(level))}. The levels are {', '.join(LEVELS)}."
        )
    if not isinstance(seed, int):
        raise SettingError(f"The seed must be a whole number, not {quoted(repr(seed))}.")
    if seconds is None:
        return
    if isinstance(seconds, bool) or not (isinstance(seconds, int | float) and 0 <= seconds < 1e9):
        raise SettingError(
            f"The seconds must be a finite number from 0, or None, not {quoted(repr(seconds))}."
        )
