"""A step in words, and what speaks for it."""

from chasebox.core.words import sentences, tr
from chasebox.draw.scene import ViewContext
from chasebox.games.decipher.presenter.facts import merits
from chasebox.games.decipher.rules.deck import BLOCK, SMOKE, TAXI
from chasebox.games.decipher.rules.moves import Move, distinct_moves, wins
from chasebox.games.decipher.rules.notation import (
    NO_CARD_FITS,
    REDEAL_SEAT,
    is_a,
    read_card,
    read_move,
)
from chasebox.games.decipher.rules.state import PLACE, State


def explain(view: State, step: str, context: ViewContext) -> str:
    if step == NO_CARD_FITS or is_a(REDEAL_SEAT, step):
        return ""
    why = [fact.text for fact in merits(view, step, context).values()]
    if view.phase == PLACE:
        return sentences(tr("Put a suitcase on {card}.", card=read_card(step)), *why)
    move = read_move(view, step)
    return sentences(_what(move), *why, _passed_up(view, move))


def _what(move: Move) -> str:
    end = move.walk[-1]
    if move.ability == TAXI:
        return tr("Taxi to {end}.", end=end)
    if move.ability == SMOKE:
        return tr("Smoke to {end}.", end=end)
    if move.ability == BLOCK:
        return tr("Walk to {end} and block {field}.", end=end, field=move.walk[-2])
    return tr("Walk {card} to {end}.", card=move.card, end=end)


def _passed_up(view: State, move: Move) -> str:
    """So that nobody takes a patient move for an oversight."""
    if wins(view, move) or view.catches(move.walk):
        return ""
    others = [other.walk for other in distinct_moves(view)]
    if any(map(view.catches, others)):
        return tr("It passes up a catch.")
    if any(len(view.taken_by(walk)) > len(view.taken_by(move.walk)) for walk in others):
        return tr("It leaves a suitcase for later.")
    return ""
