"""What the worker can be asked. A job is a value, and so is its answer."""

# The whole of `pickle` would add to every visit. Both ends are this page's own code.
from _pickle import dumps, loads
from collections.abc import Callable
from time import perf_counter
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias, TypeVar

from chasebox import bots
from chasebox.bots.judge import Judge
from chasebox.core.match import Match

if TYPE_CHECKING:  # only the worker runs them
    from chasebox.bots.balance import Balance
    from chasebox.bots.review import Finding

Answer = TypeVar("Answer", covariant=True)
Report: TypeAlias = Callable[[float], None]  # hears the share that is done

WEIGHING_SECONDS = 2.0
_CANDIDATES = 8  # so that three really different ones are among them


class Job(Protocol[Answer]):
    def run(self, report: Report) -> Answer: ...


class ChooseMove(NamedTuple):
    """By fixed work, so that an opponent is as strong on a slow tablet as on any other."""

    packed: bytes
    level: str

    def run(self, report: Report) -> str:
        match = Match.from_packed(self.packed)
        return bots.choose(match, self.level, len(match.history))


class Weigh(NamedTuple):
    """The winning chance, by step, of these and of the two best."""

    packed: bytes
    steps: list[str]

    def run(self, report: Report) -> dict[str, float]:
        match = Match.from_packed(self.packed)
        return dict(bots.analyse(match, 2, 0, WEIGHING_SECONDS, also=self.steps))


class Assess(NamedTuple):
    """If it `sees_all` hands, each seat's chance. With `also`, the best moves and those."""

    packed: bytes
    seconds: float
    also: list[str] | None
    sees_all: bool

    def run(self, report: Report) -> tuple[list[float] | None, list[bots.Option]]:
        match, also = Match.from_packed(self.packed), self.also
        options = (
            [] if also is None else bots.analyse(match, _CANDIDATES, 0, self.seconds, also=also)
        )
        if not self.sees_all:
            return None, options
        if options and not match.game.has_secrets:  # so the bar agrees with the best move's figure
            return Judge(match).after(match.state, options[0].step), options
        return Judge(match).chances(match.state), options


class Examine(NamedTuple):
    """The review of the steps with these counts, in order: one, and as many more as fit."""

    packed: bytes
    counts: list[int]
    seconds: float

    def run(self, report: Report) -> "dict[int, Finding]":
        from chasebox.bots.review import examine

        deadline = perf_counter() + self.seconds
        match, found = Match.from_packed(self.packed), {}
        for count in self.counts:
            found[count] = examine(match, count)
            if perf_counter() >= deadline:
                break
        return found


class CheckBalance(NamedTuple):
    tags: tuple[tuple[str, str], ...]
    seconds: float
    games: int

    def run(self, report: Report) -> "Balance":
        from chasebox.bots.balance import check

        return check(dict(self.tags), report, seconds=self.seconds, games=self.games)


def encoded(value: object) -> str:
    return dumps(value).hex()


def decoded(text: str) -> Any:
    return loads(bytes.fromhex(text))


def answer(request: str, report: Report) -> str:
    """The worker's side."""
    return encoded(decoded(request).run(report))


def quick_move(match: Match, level: str = "normal", salt: int = 0) -> str:
    """A move found on the main thread. The same game always gets the same one."""
    return bots.choose(match, level, seed=salt + len(match.history), seconds=None)
