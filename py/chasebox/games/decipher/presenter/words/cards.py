"""Cards, hands and the deck, in words."""

from chasebox.core.words import listed, phrase, series, tr
from chasebox.draw.scene import ViewContext
from chasebox.games.decipher.rules.deck import ABILITY_NAMES, HIDDEN, Card, Deck
from chasebox.games.decipher.rules.state import OVER, State

ENDLESS_DECK = phrase("Every card is drawn from the full deck, and there are no discards.")


def card_name(view: State, card: Card) -> str:
    ability = view.deck.ability_of(card)
    if ability is None:
        return str(card)
    return tr("{card}, {ability}", card=card, ability=ABILITY_NAMES[ability])


def hands_in_words(view: State, context: ViewContext) -> list[str]:
    known = [
        tr("{name} holds {cards}.", name=context.name(seat), cards=series([*map(str, hand)]))
        for seat, hand in enumerate(view.hands, 1)
        if hand and HIDDEN not in hand
    ]
    return [*known, unknown] if (unknown := unknown_hands(view, context)) else known


def unknown_hands(view: State, context: ViewContext) -> str:
    """Where all hands are shown, a card that is still face down is one that the record lacks."""
    shows_all = view.phase == OVER or "all-hands" in context.options
    names = [context.name(seat) for seat in view.seats if HIDDEN in view.hand(seat)]
    if not (view.variant.endless and shows_all and names):
        return ""
    return tr("Hands not known here: {names}.", names=listed(names))


def deck_in_words(deck: Deck) -> str:
    if len(set(deck.counts)) == 1:
        copies = deck.counts[0]
        return tr("The deck has {copies} each of 1 to {last}.", copies=copies, last=deck.highest)
    counts = listed([*map(str, deck.counts)])
    return tr("Of the cards 1 to {last}, the deck has {counts}.", last=deck.highest, counts=counts)
