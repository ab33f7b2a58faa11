"""What a game's `strategy` module gives to the computer players and the review."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from random import Random
from time import perf_counter
from typing import Generic, TypeVar

from chasebox.core.game import Game, State

_Option = TypeVar("_Option")


class Budget:
    """How long a search may go on: until a deadline if it has one, else for some units of work."""

    def __init__(
        self, work: int, deadline: float | None = None, clock: Callable[[], float] = perf_counter
    ) -> None:
        self.work_done = 0
        self._work, self._deadline, self._clock = work, deadline, clock

    def spend(self, work: int = 1) -> bool:
        """Count work that was done, and say whether there is room for more."""
        self.work_done += work
        if self._deadline is None:
            return self.work_done < self._work
        return self._clock() < self._deadline


class Strategy(ABC, Generic[State]):
    """How to play one game. A `view` is always that of the seat to act."""

    #: The work, in the strategy's own units, that `hard` does when it is given no time.
    hard_work: int
    #: The work that `hard` does for each decision of a game under review.
    review_work: int
    #: The power to which the review raises the estimates, where self-play shows them too cautious.
    sharpness = 1.0
    #: Whether the dice between two decisions are one throw, which the review then tells as one.
    dice_fall_together = False

    @abstractmethod
    def easy(self, game: Game[State], view: State, rng: Random) -> str: ...

    @abstractmethod
    def normal(self, game: Game[State], view: State, rng: Random) -> str: ...

    @abstractmethod
    def hard(self, game: Game[State], view: State, rng: Random, budget: Budget) -> str: ...

    def in_manner(self, level: str, game: Game[State], view: State, rng: Random) -> str:
        """The step of any other level in the game's `ladder`, by a small, fixed amount of work."""
        raise NotImplementedError(f"{type(self).__name__} has no in_manner for the level {level}")

    @abstractmethod
    def estimate(self, game: Game[State], state: State, rng: Random) -> list[float]:
        """Each seat's winning chance, adding up to 1, in a full state that is not yet decided."""

    def forecast(self, game: Game[State], state: State, rng: Random) -> list[float]:
        """The estimate, sharpened to match real results."""
        odds = [max(0.0, chance) ** self.sharpness for chance in self.estimate(game, state, rng)]
        return [each / sum(odds) for each in odds]

    def imagine(self, game: Game[State], view: State, rng: Random) -> State | None:
        """A full state that `view` could be of, or None if this strategy cannot make one up."""
        return None if game.has_secrets else view

    def sample(self, game: Game[State], view: State, step: str, rng: Random) -> float:
        """The chance of the seat to act after `step`, in one future that `rng` makes up.

        The analysis compares steps by the mean of many, so this should be quick.
        """
        seat, dealt = game.to_act(view), self.imagine(game, view, rng)
        assert seat is not None
        if dealt is None:  # so only a step that ends the game stands out
            state = game.apply(view, step)[0]
            return (result(game, state) or even_shares(game, state))[seat - 1]
        state = game.apply(dealt, step)[0]
        while game.to_act(state) is None and not result(game, state):
            state = game.apply(state, random_chance(game, state, rng))[0]
        return (result(game, state) or self.forecast(game, state, rng))[seat - 1]


def seeded(game: Game[State], view: State, seed: int) -> Random:
    """A generator for one decision. The view is mixed in, so one seed can serve a whole game."""
    return Random(f"{seed:x} {game.details(view)}")


def random_chance(game: Game[State], state: State, rng: Random) -> str:
    """The die or card that is due, at its true odds."""
    steps, weights = zip(*game.chances(state), strict=True)
    step: str = rng.choices(steps, weights)[0]
    return step


def result(game: Game[State], state: State) -> list[float] | None:
    """Each seat's share of the win, equal in a draw, or None while that is still open."""
    seats = range(1, game.seat_count(state) + 1)
    winners = game.winners(state) or (seats if game.is_over(state) else None)
    return None if winners is None else [(seat in winners) / len(winners) for seat in seats]


def even_shares(game: Game[State], state: State) -> list[float]:
    return [1 / game.seat_count(state)] * game.seat_count(state)


def best(options: Iterable[_Option], value: Callable[[_Option], float]) -> _Option:
    """The first option of the highest value.

    Values are rounded, because the last bits of a sum differ between versions of Python.
    """
    return max(options, key=lambda option: round(value(option), 9))
