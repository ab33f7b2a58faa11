"""A half-built move, and the ways on from it. The board shows these, and a tap takes one."""

from typing import NamedTuple

from chasebox.core.words import phrase
from chasebox.draw.scene import ViewContext
from chasebox.games.decipher.presenter.routes import best_moves
from chasebox.games.decipher.rules import refusals
from chasebox.games.decipher.rules.city import Field
from chasebox.games.decipher.rules.deck import BLOCK, HIDDEN, TAXI, Card
from chasebox.games.decipher.rules.moves import Move, moves_with
from chasebox.games.decipher.rules.notation import read_move
from chasebox.games.decipher.rules.state import MOVE, State


class Draft(NamedTuple):
    slot: int  # the chosen card's place in the hand
    move: Move  # as far as it is built; for a suitcase being typed, only its card counts
    steering: bool = False
    typed: bool = False


def start(view: State, card: Card, ability: str | None = None, slot: int | None = None) -> Draft:
    if slot is None:
        hand = view.hand(view.turn)
        slot = hand.index(card if card in hand else HIDDEN)
    return Draft(slot, Move(card, (view.pawn(view.turn),), ability))


def hinted_move(view: State, context: ViewContext) -> Move | None:
    return read_move(view, context.hint) if context.hint and view.phase == MOVE else None


def follows(draft: Draft, hinted: Move) -> bool:
    """Whether a tap on the end of the hinted move would build that move."""
    move = draft.move
    return not draft.steering and (move.card, move.ability) == (hinted.card, hinted.ability)


def is_complete(view: State, move: Move) -> bool:
    return len(move.walk) > 1 and not ways_on(view, move)


def ways_on(view: State, move: Move) -> list[Field]:
    """The fields that a half-built walk may enter next."""
    if move.ability == TAXI or len(move.walk) > move.card:
        return []
    return view.city.onward(move.walk, view.roadblock)


def can_finish(view: State, move: Move) -> bool:
    """Only a roadblock with nowhere to stand can spoil a walk that has begun."""
    if move.ability != BLOCK:
        return True
    legal = moves_with(view, move.card, BLOCK)
    return any(way.walk[: len(move.walk)] == move.walk for way in legal)


def offers(view: State, draft: Draft, context: ViewContext) -> dict[Field, Move]:
    """For each marked field, the move that a tap there builds."""
    move = draft.move
    chosen = {move.walk[-1]: move} if is_complete(view, move) else {}
    if draft.steering:
        turnings = {field: _to_next_junction(view, move, field) for field in ways_on(view, move)}
        return chosen or {field: way for field, way in turnings.items() if can_finish(view, way)}
    hinted = hinted_move(view, context)
    advised = {hinted.walk[-1]: hinted} if hinted and follows(draft, hinted) else {}
    return best_moves(view, move.card, move.ability) | chosen | advised


def end_refusal(view: State, move: Move, end: Field) -> str | None:
    """Why the card of `move` cannot end on `end`."""
    if move.ability == TAXI:
        return refusals.taxi_refusal(view, end)
    if end == view.roadblock:
        return refusals.closed(end)
    if plain := best_moves(view, move.card, None).get(end):
        return refusals.cannot_block(plain.walk[-2])
    return phrase(
        "The {card} walks exactly {card}, never turning back, so it cannot end on {end}.",
        card=move.card,
        end=end,
    )


def turning_refusal(view: State, move: Move, field: Field) -> str | None:
    """Why a steered walk cannot go on to `field`."""
    if is_complete(view, move):
        return phrase("The walk is complete. Confirm it, or go Back.")
    if field in ways_on(view, move):
        way = _to_next_junction(view, move, field)
        return refusals.cannot_block(way.walk[-2 if is_complete(view, way) else -1])
    if field in view.city.neighbours[move.walk[-1]]:
        return refusals.walk_refusal(view, move._replace(walk=(*move.walk, field)))
    return phrase("Tap one of the arrows to choose the next street.")


def _to_next_junction(view: State, move: Move, field: Field) -> Move:
    move = move._replace(walk=(*move.walk, field))
    ways = ways_on(view, move)
    return _to_next_junction(view, move, ways[0]) if len(ways) == 1 else move
