"""Whether a try is right, and if not, why."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chasebox.core.dice import FACE_OF_STEP
from chasebox.core.match import Match
from chasebox.core.puzzles import SAVE, WIN, Puzzle, outcome, refutation, solves, wins
from chasebox.core.words import sentences, tr
from chasebox.draw.scene import ViewContext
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
    passed, solution = solves(puzzle, match, step), puzzle.solutions[0]
    if passed and wins(match, step):
        return Verdict(True, tr("Right! That wins the game."))
    if puzzle.goal == WIN:
        return Verdict(False, sentences(tr("That does not win."), _flaw(match, step, solution)))
    if puzzle.goal == SAVE:
        safe = tr("Right! No roll lets {rival} win next turn.", rival=_rival(match))
        return _refuted(match, step) or Verdict(True, safe)
    return _weighed(match, step, passed, solution)


def on_sight(match: Match, step: str, mistake: str) -> Verdict | None:
    """For a try at mending a mistake, where it takes no search."""
    if wins(match, step):
        return Verdict(True, tr("Right! That wins the game."))
    if outcome(match, step) == outcome(match, mistake):
        return Verdict(False, tr("That is the move of the game."))
    return None


def by_search(match: Match, step: str, chances: Mapping[str, float]) -> Verdict:
    best = max(chances, key=chances.__getitem__)
    passed = chances[step] >= chances[best] - NEAR_ENOUGH
    if wins(match, best):
        return Verdict(False, tr("There is a move that wins at once."))
    refuted = None if passed or refutation(match, best) is not None else _refuted(match, step)
    return refuted or _weighed(match, step, passed, best)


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


def _weighed(match: Match, step: str, passed: bool, best: str) -> Verdict:
    if passed:
        return Verdict(True, tr("Right!"))
    return Verdict(False, sentences(tr("There is a better move."), _flaw(match, step, best)))


def _flaw(match: Match, step: str, best: str) -> str:
    view = match.game.view(match.state, match.to_act)
    context = ViewContext(seating.shown_names(seating.full_names(match)), match.tags, match.to_act)
    reason = seating.presenter_of(match.listing).reason(view, step, best, context)
    return reason.worse.text if reason else ""


def _name(match: Match, seat: int | None) -> str:
    return seating.shown_names(seating.full_names(match))[(seat or 1) - 1]


def _rival(match: Match) -> str:
    return _name(match, (match.to_act or 1) % match.seat_count + 1)
