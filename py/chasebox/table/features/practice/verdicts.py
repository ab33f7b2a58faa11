"""Whether a try is right, and if not, why."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chasebox.core.dice import FACE_OF_STEP
from chasebox.core.match import Match
from chasebox.core.puzzles import SAVE, WIN, Puzzle, outcome, refutation, solves, wins
from chasebox.core.words import sentences, tr
from chasebox.draw.reasons import Mark
from chasebox.draw.scene import ViewContext
from chasebox.table.players import seating
from chasebox.table.ui.board.why import praise, why

#: How far behind the best move found a try may be, in winning chance, and still mend a mistake.
NEAR_ENOUGH = 0.03


class Verdict(NamedTuple):
    passed: bool
    text: str
    marks: Sequence[Mark] = ()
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


def on_puzzle(puzzle: Puzzle, match: Match, step: str, context: ViewContext) -> Verdict:
    if solves(puzzle, match, step):
        return right(match, step, context)
    if puzzle.goal == SAVE and (refuted := _refuted(match, step)):
        return refuted
    opening = tr("That does not win.") if puzzle.goal == WIN else tr("There is a better move.")
    return _wrong(match, step, puzzle.solutions[0], opening, context)


def on_mending(
    match: Match,
    step: str,
    mistake: str,
    best: str,
    chances: Mapping[str, float],
    context: ViewContext,
) -> Verdict:
    """For a try that does not win. `best` is the best that was found, other than the `mistake`."""
    if outcome(match, step) == outcome(match, mistake):
        return _wrong(match, step, best, tr("That is the move of the game."), context)
    if wins(match, best):
        return Verdict(False, tr("There is a move that wins at once."))
    if chances[step] >= chances[best] - NEAR_ENOUGH:
        return right(match, step, context)
    refuted = _refuted(match, step) if refutation(match, best) is None else None
    return refuted or _wrong(match, step, best, tr("There is a better move."), context)


def right(match: Match, step: str, context: ViewContext) -> Verdict:
    if wins(match, step):
        return Verdict(True, tr("Right! That wins the game."))
    text, marks = praise(match, step, context)
    return Verdict(True, sentences(tr("Right!"), text), marks)


def _wrong(match: Match, step: str, best: str, opening: str, context: ViewContext) -> Verdict:
    """It tells nothing of the better move."""
    (text, marks), _, reply, _ = why(match, step, best, context)
    harms = [] if reply else [mark for mark in marks if not mark.is_played]
    return Verdict(False, sentences(opening, text), harms, reply)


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
    return Verdict(False, text, reply=reply)


def _name(match: Match, seat: int | None) -> str:
    return seating.shown_names(seating.full_names(match))[(seat or 1) - 1]


def _rival(match: Match) -> str:
    return _name(match, (match.to_act or 1) % match.seat_count + 1)
