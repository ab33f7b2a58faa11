"""Whether a try is right, and if not, why."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chasebox.core.dice import FACE_OF_STEP
from chasebox.core.match import Match
from chasebox.core.puzzles import SAVE, WIN, Puzzle, outcome, refutation, solves, wins
from chasebox.core.words import percent, sentences, tr
from chasebox.table.players import seating

#: How far behind the best move found a try may be, in winning chance, and still mend a mistake.
NEAR_ENOUGH = 0.03


class Verdict(NamedTuple):
    passed: bool
    text: str
    reply: Sequence[str] = ()  # steps to act out after a wrong try


def task_in_words(goal: str, match: Match) -> str:
    name = _name(match, match.to_act)
    if goal == WIN:
        return tr("{name} to play. Win with this move.", name=name)
    if goal == SAVE:
        return tr(
            "{name} to play. Move so that no roll lets {rival} win next turn.",
            name=name,
            rival=_rival(match),
        )
    return tr("{name} to play. Find the move with the best chance to win.", name=name)


def on_puzzle(puzzle: Puzzle, match: Match, step: str) -> Verdict:
    passed = solves(puzzle, match, step)
    if passed and wins(match, step):
        return Verdict(True, tr("Right! That wins the game."))
    if puzzle.goal == WIN:
        return Verdict(False, sentences(tr("That does not win."), _why_no_win(match, step)))
    if puzzle.goal == SAVE:
        safe = tr("Right! No roll lets {rival} win next turn.", rival=_rival(match))
        return _refuted(match, step) or Verdict(True, safe)
    chances = {outcome(match, each): chance / 100 for each, chance in puzzle.chances.items()}
    return _weighed(match, step, passed, chances[outcome(match, step)], max(chances.values()))


def on_sight(match: Match, step: str, mistake: str) -> Verdict | None:
    """For a try at mending a mistake, where it takes no search."""
    if wins(match, step):
        return Verdict(True, tr("Right! That wins the game."))
    if outcome(match, step) == outcome(match, mistake):
        return Verdict(False, sentences(tr("That is the move of the game."), _risk(match, step)))
    return None


def by_search(match: Match, step: str, chances: Mapping[str, float]) -> Verdict:
    best = max(chances, key=chances.__getitem__)
    passed = chances[step] >= chances[best] - NEAR_ENOUGH
    if wins(match, best):
        return Verdict(False, tr("There is a move that wins at once."))
    refuted = None if passed or refutation(match, best) is not None else _refuted(match, step)
    return refuted or _weighed(match, step, passed, chances[step], chances[best])


def _refuted(match: Match, step: str) -> Verdict | None:
    reply, rival = refutation(match, step), _rival(match)
    if reply is None:
        return None
    if not reply:
        return Verdict(False, tr("That gives {rival} the game.", rival=rival))
    text = tr(
        "Not safe: if the next die shows {face}, {rival} wins like this.",
        face=FACE_OF_STEP[reply[0]],
        rival=rival,
    )
    return Verdict(False, text, reply)


def _weighed(match: Match, step: str, passed: bool, chance: float, best: float) -> Verdict:
    own, top = (percent(min(0.99, max(0.01, each))) for each in (chance, best))  # only estimates
    if passed:
        return Verdict(True, tr("Right! Your chance to win is about {chance}.", chance=own))
    text = tr(
        "Your chance to win is about {chance} after this move, and {best} after the best one.",
        chance=own,
        best=top,
    )
    return Verdict(False, sentences(text, _risk(match, step)))


def _why_no_win(match: Match, step: str) -> str:
    view = match.game.view(match.state, match.to_act)
    return seating.presenter_of(match.listing).why_no_win(view, step)


def _risk(match: Match, step: str) -> str:
    view = match.game.view(match.state, match.to_act)
    return seating.presenter_of(match.listing).risk(view, step)


def _name(match: Match, seat: int | None) -> str:
    return seating.shown_names(seating.full_names(match))[(seat or 1) - 1]


def _rival(match: Match) -> str:
    return _name(match, (match.to_act or 1) % match.seat_count + 1)
