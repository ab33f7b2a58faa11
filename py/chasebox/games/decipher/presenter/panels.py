"""The discards, laid out for browsing."""

from chasebox.core.words import sentences, tr, tr_plural, translated
from chasebox.draw.markup import Node, h
from chasebox.games.decipher.presenter.art import cards
from chasebox.games.decipher.presenter.words.cards import ENDLESS_DECK, card_name, deck_in_words
from chasebox.games.decipher.rules.deck import Card
from chasebox.games.decipher.rules.state import State


def discards(view: State) -> list[Node]:
    if view.variant.endless:
        return [h("p", sentences(deck_in_words(view.deck), translated(ENDLESS_DECK)))]
    numbers = view.deck.numbers
    unseen = view.unseen()
    summary = sentences(
        tr_plural(
            "{count} card discarded, {deck} in the deck.",
            "{count} cards discarded, {deck} in the deck.",
            len(view.discards),
            deck=view.deck_size,
        ),
        tr("When the deck runs out, the discards are shuffled into a new one."),
    )
    pile = (h("li", _picture(view, card)) for card in reversed(view.discards))
    rows = (
        h(
            "tr",
            h("th", card_name(view, card), scope="row"),
            h("td", str(view.discards.count(card))),
            h("td", str(unseen[card])),
        )
        for card in numbers
    )
    heads = (h("th", text, scope="col") for text in (tr("Card"), tr("Discarded"), tr("Not seen")))
    newest_first = [h("h3", tr("Newest first")), h("ol", pile, class_="dc-discards")]
    return [
        h("p", summary),
        *(newest_first if view.discards else ()),
        h("h3", tr("Counting cards")),
        h(
            "p",
            sentences(deck_in_words(view.deck), tr("Those not seen are in the deck or a hand.")),
        ),
        h("table", h("thead", h("tr", heads)), h("tbody", rows)),
    ]


def _picture(view: State, card: Card) -> Node:
    art = cards.small_face(view.deck, card)
    return h("svg", art, viewBox=cards.VIEW_BOX, role="img", aria_label=card_name(view, card))
