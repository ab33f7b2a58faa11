"""From taps to a move: a card, then a field or one junction after another, then Confirm.

A suitcase is placed by one tap, on its card or its field.
"""

from chasebox.core.errors import IllegalStepError
from chasebox.core.words import phrase
from chasebox.draw.scene import Commit, ViewContext
from chasebox.games.decipher.presenter import drafts
from chasebox.games.decipher.presenter.drafts import Draft, follows, hinted_move, start
from chasebox.games.decipher.presenter.routes import best_moves
from chasebox.games.decipher.presenter.words.cards import ENDLESS_DECK
from chasebox.games.decipher.rules.city import Field, Walk
from chasebox.games.decipher.rules.deck import HIDDEN, TAXI
from chasebox.games.decipher.rules.moves import Move
from chasebox.games.decipher.rules.notation import NO_CARD_FITS, write_move, write_put
from chasebox.games.decipher.rules.refusals import check_has_no_suitcase, check_move
from chasebox.games.decipher.rules.state import PLACE, State

HAND = "hand"  # hand0 to hand4 are the cards; a field's target is its name
BACK, STEER, ABILITY, CONFIRM, CANCEL = "back", "steer", "ability", "confirm", "cancel"
PILES = "piles"


def tap(
    view: State, draft: Draft | None, target: str, context: ViewContext
) -> Draft | Commit | None:
    if target == CANCEL:
        return None
    if target == NO_CARD_FITS:
        return Commit(target)
    if target == PILES:
        if view.variant.endless:
            raise IllegalStepError(ENDLESS_DECK)
        raise IllegalStepError(
            phrase("Cards are drawn for you. Discards, beside your hand, shows the pile.")
        )
    if target.startswith(HAND):
        slot = int(target.removeprefix(HAND))
        if view.phase == PLACE:
            return _place(view, view.city.numbered.get(view.hand(view.turn)[slot], ""))
        return _tap_card(view, draft, slot, context)
    if target not in (BACK, STEER, ABILITY, CONFIRM, *view.city.cells):
        raise IllegalStepError(phrase("That is a building. Pawns keep to the streets."))
    if view.phase == PLACE:
        return _place(view, target)
    if draft is None:
        if (hinted := hinted_move(view, context)) and target == hinted.walk[-1]:
            return start(view, hinted.card)._replace(move=hinted)
        raise IllegalStepError(
            phrase("Tap one of your cards first. Its number is how far you walk.")
        )
    if target == CONFIRM:
        return _confirm(view, draft.move)
    if target == BACK:
        return _back(view, draft)
    if target == STEER:
        return _switch_steering(view, draft)
    if target == ABILITY:
        return _switch_ability(view, draft)
    if move := drafts.offers(view, draft, context).get(target):
        return draft._replace(move=move)
    refusal = drafts.turning_refusal if draft.steering else drafts.end_refusal
    raise IllegalStepError(refusal(view, draft.move, target))


def _tap_card(view: State, draft: Draft | None, slot: int, context: ViewContext) -> Draft:
    card = view.hand(view.turn)[slot]
    if card == HIDDEN:  # it may be any, so each tap turns it to the next number
        card = (draft.move.card if draft else 0) % view.deck.highest + 1
    hinted = hinted_move(view, context)
    if hinted and hinted.card == card and not (draft and follows(draft, hinted)):
        return start(view, card, hinted.ability, slot)
    if draft and draft.move.card == card:
        return draft._replace(slot=slot)
    ability = view.deck.ability_of(card) if view.turn == view.carrier else None
    return start(view, card, ability if best_moves(view, card, ability) else None, slot)


def _place(view: State, field: Field) -> Commit:
    number = view.city.number_of.get(field)
    if number is None:
        raise IllegalStepError(
            phrase("A suitcase goes on a numbered field that matches one of your cards.")
        )
    check_has_no_suitcase(view, number)
    if number not in view.playable_cards():
        raise IllegalStepError(
            phrase("You hold no {number}, so you cannot put a suitcase there.", number=number)
        )
    return Commit(write_put(number))


def _confirm(view: State, move: Move) -> Commit:
    if not drafts.is_complete(view, move):
        raise IllegalStepError(phrase("Choose where the move ends first."))
    check_move(view, move)
    return Commit(write_move(move))


def _back(view: State, draft: Draft) -> Draft | None:
    walk: Walk = draft.move.walk
    if len(walk) == 1:
        return None
    walk = walk[:-1] if draft.steering else walk[:1]
    while len(walk) > 1 and len(view.city.onward(walk, view.roadblock)) == 1:
        walk = walk[:-1]
    return draft._replace(move=draft.move._replace(walk=walk))


def _switch_steering(view: State, draft: Draft) -> Draft:
    card, _, ability = draft.move
    if ability == TAXI:
        raise IllegalStepError(phrase("A taxi needs no steering. Tap a numbered field."))
    return start(view, card, ability, draft.slot)._replace(steering=not draft.steering)


def _switch_ability(view: State, draft: Draft) -> Draft:
    card, walk, in_use = draft.move
    ability = view.deck.ability_of(card)
    if view.turn != view.carrier or ability is None:
        raise IllegalStepError(
            phrase("Only the carrier has abilities, on the cards that name one.")
        )
    if not in_use and not best_moves(view, card, ability):
        raise IllegalStepError(phrase("There is no free field for this ability now."))
    chosen = None if in_use else ability
    # A walk that is built stays, unless the ability makes it illegal.
    if ability == TAXI or not drafts.can_finish(view, Move(card, walk, chosen)):
        return start(view, card, chosen, draft.slot)
    return draft._replace(move=Move(card, walk, chosen))
