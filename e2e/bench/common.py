"""Games to measure with, and timing up to the next paint."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random
from statistics import fmean, median
from typing import Any, NamedTuple, TypeAlias

from playwright.sync_api import Page

from chasebox import Match
from chasebox.lab.playing import self_play
from tests.support import play_chance

Site: TypeAlias = dict[str, bytes]
Rows: TypeAlias = Iterator[tuple[str, str]]

#: A message posted from an animation frame arrives once that frame has been drawn.
AFTER_PAINT = """window.afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => resolve(performance.now());
  channel.port2.postMessage(0);
}));"""


class Cost(NamedTuple):
    """In milliseconds."""

    wall: float
    cpu: float


class CpuClock:
    """Reads the CPU time of the page's thread whenever the page calls `console.timeStamp`."""

    def __init__(self, page: Page) -> None:
        self._readings: dict[str, float] = {}
        self._session = session = page.context.new_cdp_session(page)
        session.on("Performance.metrics", self._note)
        session.send("Performance.enable")

    def between(self, start: str, end: str) -> float:
        self._session.send("Performance.getMetrics")  # its answer comes after the last reading
        return (self._readings.pop(end) - self._readings.pop(start)) * 1000

    def _note(self, event: dict[str, Any]) -> None:
        metrics = {metric["name"]: metric["value"] for metric in event["metrics"]}
        self._readings[event["title"]] = metrics["ThreadTime"]


def in_turn(timers: Sequence[Callable[[], Cost]], rounds: int) -> list[list[Cost]]:
    """Each timer's costs. They take turns, so the machine's moods meet them all alike."""
    costs: list[list[Cost]] = [[] for _ in timers]
    for first in range(rounds):
        for turn in range(first, first + len(timers)):
            costs[turn % len(timers)].append(timers[turn % len(timers)]())
    return costs


def ratios(ours: Sequence[Cost], theirs: Sequence[Cost]) -> str:
    (our_wall, our_cpu), (wall, cpu) = zip(*ours, strict=True), zip(*theirs, strict=True)
    return (
        f"wall {ratio(median(our_wall), median(wall))}, CPU {ratio(median(our_cpu), median(cpu))}, "
        f"mean CPU {fmean(our_cpu) / fmean(cpu):.2f}"
    )


def ratio(ours: float, theirs: float) -> str:
    return f"{ours / theirs:.2f} ({ours:.1f} ms against {theirs:.1f})"


def slow_down(page: Page, rate: int) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


@cache
def usual_games(game_id: str) -> list[Match]:
    """Nine games between normal players, to the last place, from the shortest to the longest."""
    games = (self_play({"Game": game_id, "Id": str(n)}, "normal", n, True) for n in range(9))
    return sorted(games, key=lambda match: len(match.history))


def usual_game(game_id: str) -> Match:
    return usual_games(game_id)[4]


@cache
def long_game(game_id: str) -> Match:
    """Ten times the usual length, or as long as the rules allow, by players who avoid winning."""
    match, rng = Match({"Game": game_id, "Id": "long"}), Random(0)
    while len(match.history) < 10 * len(usual_game(game_id).history) or match.to_act is None:
        if match.to_act is None:
            play_chance(match, rng)
            continue
        steps = match.legal_steps()
        match.play(min(rng.sample(steps, min(len(steps), 30)), key=lambda s: _progress(match, s)))
        if match.over:
            match.undo()
            break
    return match


def _progress(match: Match, step: str) -> tuple[bool, int, bool]:
    match.play(step)
    position = match.position()
    match.undo()
    return position["over"], sum(position.get("points", ())), any(position.get("inside", ()))
