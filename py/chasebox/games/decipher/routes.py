"""Where a card can take the seat to move, and the best way there."""

from functools import lru_cache

from chasebox.games.decipher.city import Field
from chasebox.games.decipher.deck import Card
from chasebox.games.decipher.moves import Move, moves_with
from chasebox.games.decipher.state import WINNING_POINTS, State


@lru_cache(maxsize=16)
def best_moves(view: State, card: Card, ability: str | None) -> dict[Field, Move]:
    """For each field where the card can end, the move that takes most or catches."""
    best: dict[Field, Move] = {}
    for move in moves_with(view, card, ability):
        rival = best.get(move.walk[-1])
        if rival is None or _gain(view, move) > _gain(view, rival):
            best[move.walk[-1]] = move
    return best


def wins(view: State, move: Move) -> bool:
    return view.points[view.turn - 1] + len(view.taken_by(move.walk)) >= WINNING_POINTS


def _gain(view: State, move: Move) -> int:
    return len(view.taken_by(move.walk)) + view.catches(move.walk)
