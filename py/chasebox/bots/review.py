"""Looking back on a game: who was winning when, where it turned, and how much was luck.

A step is compared with the others that could have come in its place, never with the position
before it: the estimate also moves when a step brings more into sight, which is nobody's doing.
Each step is examined by itself, so they can be taken in any order and shown as they come.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from chasebox.bots.judge import Chances, Judge, Verdict
from chasebox.bots.settings import check_match
from chasebox.bots.strategy import result
from chasebox.core.game import Seat
from chasebox.core.match import Match

_MOST_TURNING_POINTS = 6
_MOST_MISTAKES = 4
_LEAST_SWING = 0.03
_CLEARLY_BETTER = 0.05  # a smaller gain may be the error of the estimates
# Far behind there are few points left to lose, so there a large part of them counts too.
_LEAST_LOSS, _LARGE_PART = 0.01, 0.2
_HOPELESS = 0.02  # a share of less than this is noise


class TurningPoint(NamedTuple):
    index: int  # type: ignore[assignment]  # of its first step, from 0
    seat: Seat  # who chose it, or whom a die or card helped or hurt most
    swing: float  # `chance` less `expected`
    chosen: bool  # False for a die or card
    better: str | None  # for a decision, a clearly better step
    chance: float = 0.0  # of `seat`, after the last step; for a decision, by that seat's view
    expected: float = 0.0  # on average over all that could have come, or after `better`
    last_index: int = 0  # past `index` only where dice fall together


class Review(NamedTuple):
    chances: list[Chances]  # estimates after 0, 1, ... n steps; a draw is shared
    turning_points: list[TurningPoint]  # in game order
    luck: list[float]  # by seat, what dice and cards gave it beyond their mean
    play: list[float]  # and what everyone's decisions gave it, against the best ones found
    luck_share: float  # luck's part of those two, counted without signs


class Study(NamedTuple):
    review: Review
    # By seat, the share of its chance that it lost in a mean decision; None if it had no choice.
    error_rates: list[float | None]
    mistakes: list[TurningPoint]  # all that were found, in game order


class Finding(NamedTuple):
    """On one step."""

    chances: Chances  # after it, with every hand known
    luck: list[float] | None = None  # by seat, what a die or card gave beyond the mean
    verdict: Verdict | None = None  # on a decision that was a choice


class _Swing(NamedTuple):
    """One throw, and what it gave each seat."""

    first: int
    last: int
    gains: list[float]


def review(match: Match, report_progress: Callable[[float], None] = lambda done: None) -> Review:
    """Review a game, finished or not. `report_progress` hears figures that rise to 1."""
    return study(match, report_progress).review


def study(match: Match, report_progress: Callable[[float], None] = lambda done: None) -> Study:
    """The review, and how well each seat played."""
    check_match(match)
    findings = []
    for count in range(len(match.history) + 1):
        report_progress(count / (len(match.history) + 1))
        findings.append(examine(match, count))
    report_progress(1.0)
    return assemble(match, findings)


def examine(match: Match, count: int) -> Finding:
    """The last of the first `count` steps. With 0, only the chances at the start."""
    judge = Judge(match)
    chances = judge.chances(match.state_after(count))
    if not count or result(match.game, before := match.state_after(count - 1)):
        return Finding(chances)
    game, entry = match.game, match.history[count - 1]
    redeals = (game.redeal(before, seat) for seat in range(1, match.seat_count + 1))
    is_formality = entry.step in (game.unknown_step, game.no_choice_step, *redeals)
    if is_formality or entry.seat in game.unknown_hands(before):
        return Finding(chances)
    if entry.seat:
        return Finding(chances, verdict=judge.verdict(before, entry.step))
    mean = judge.mean_after_chance(before, entry.step, chances)
    return Finding(chances, [got - due for got, due in zip(chances, mean, strict=True)])


def assemble(match: Match, findings: Sequence[Finding]) -> Study:
    """From what `examine` gave for every count."""
    seats = range(1, match.seat_count + 1)
    chances = [_rounded(finding.chances) for finding in findings]
    verdicts = {at: each.verdict for at, each in enumerate(findings[1:]) if each.verdict}
    throws, mistakes = _throws(match, findings), mistakes_among(match, verdicts)
    strokes = (_stroke(throw, chances[throw.last + 1]) for throw in throws)
    points = [*_largest(mistakes)[:_MOST_MISTAKES], *_largest(strokes)][:_MOST_TURNING_POINTS]
    luck = [throw.gains for throw in throws]
    play = [_shared(v.loss, _chooser(match, at), chances[at + 1]) for at, v in verdicts.items()]
    share = round(_size(luck) / _size(luck + play), 4) if round(_size(luck + play), 4) else 0.0
    found = Review(chances, sorted(points), _totals(luck, seats), _totals(play, seats), share)
    by_seat = ([v for at, v in verdicts.items() if _chooser(match, at) == seat] for seat in seats)
    return Study(found, [error_rate(own) for own in by_seat], mistakes)


def is_mistake(verdict: Verdict) -> bool:
    return verdict.loss >= max(_LEAST_LOSS, min(_CLEARLY_BETTER, _LARGE_PART * verdict.best))


def mistakes_among(match: Match, verdicts: Mapping[int, Verdict]) -> list[TurningPoint]:
    """In game order. The verdicts are by the index of their step."""
    return [
        TurningPoint(at, _chooser(match, at), -v.loss, True, v.advice, v.chance, v.best, at)
        for at, v in sorted(verdicts.items())
        if is_mistake(v)
    ]


def error_rate(verdicts: Iterable[Verdict]) -> float | None:
    """A share, since in points whoever has little left to lose would seem to play best."""
    losses = [each.loss / max(each.best, _HOPELESS) for each in verdicts]
    return round(sum(losses) / len(losses), 4) if losses else None


def _chooser(match: Match, index: int) -> Seat:
    seat = match.history[index].seat
    assert seat is not None
    return seat


def _throws(match: Match, findings: Sequence[Finding]) -> list[_Swing]:
    together = Judge(match).strategy.dice_fall_together
    throws: list[_Swing] = []
    for index, (_, luck, _) in enumerate(findings[1:]):
        if luck and together and throws and throws[-1].last == index - 1:
            first, _, so_far = throws.pop()
            throws.append(_Swing(first, index, [a + b for a, b in zip(so_far, luck, strict=True)]))
        elif luck:
            throws.append(_Swing(index, index, luck))
    return throws


def _stroke(throw: _Swing, chances: Chances) -> TurningPoint:
    gains = _rounded(throw.gains)
    # Between two seats one's gain is the other's loss, and it is told as the gain.
    seat = gains.index(max(gains, key=lambda gain: (abs(gain), gain))) + 1
    chance = chances[seat - 1]
    # The luck of several dice is a sum, which can overshoot by a hair.
    expected = round(min(1.0, max(0.0, chance - gains[seat - 1])), 4)
    swing = round(chance - expected, 4)
    return TurningPoint(throw.first, seat, swing, False, None, chance, expected, throw.last)


def _shared(loss: float, loser: Seat, chances: Chances) -> list[float]:
    """What one seat gives away goes to the others, by their chances."""
    weights = [(chance + 1e-6) * (seat != loser) for seat, chance in enumerate(chances, 1)]
    return [loss * weight / sum(weights) if weight else -loss for weight in weights]


def _largest(points: Iterable[TurningPoint]) -> list[TurningPoint]:
    large = (point for point in points if abs(point.swing) >= _LEAST_SWING)
    return sorted(large, key=lambda point: -abs(point.swing))


def _size(swings: Sequence[list[float]]) -> float:
    return sum(abs(gain) for gains in swings for gain in gains)


def _totals(swings: Sequence[list[float]], seats: range) -> list[float]:
    return _rounded([sum(gains[seat - 1] for gains in swings) for seat in seats])


def _rounded(values: Sequence[float]) -> list[float]:
    return [round(value, 4) for value in values]
