"""The cards in a player's hand."""

from chasebox.core.game import Seat
from chasebox.core.tags import tag_is
from chasebox.core.words import sentences, tr
from chasebox.draw.markup import Node, classes, h
from chasebox.draw.scene import ViewContext, tap_action
from chasebox.draw.shapes import at
from chasebox.games.decipher.presenter import taps
from chasebox.games.decipher.presenter.art import cards
from chasebox.games.decipher.presenter.art.shapes import path
from chasebox.games.decipher.presenter.drafts import Draft, hinted_move
from chasebox.games.decipher.presenter.words.cards import card_name, hands_in_words, unknown_hands
from chasebox.games.decipher.rules.deck import HIDDEN, Card
from chasebox.games.decipher.rules.notation import read_card
from chasebox.games.decipher.rules.state import HAND_SIZE, OVER, PLACE, State

DISCARDS_PANEL = "discards"

_GAP = h("span", class_="dc-card dc-gap")


def tray(view: State, draft: Draft | None, context: ViewContext) -> Node:
    shows_all = "all-hands" in context.options
    if view.phase == OVER or (shows_all and not shows_hands_on_board(context)):
        unknown = unknown_hands(view, context)
        return h(
            "div",
            _all_hands(view, context),
            h("small", unknown) if unknown else None,
            class_="dc-tray",
        )
    seat = view.turn if context.acting else context.viewer or view.turn
    hand = view.hand(seat)
    hinted = _hinted_card(view, context)
    shown = (
        _card(view, seat, slot, context.acting, draft, bool(hinted and card == hinted))
        for slot, card in enumerate(hand)
    )
    if HIDDEN in hand:
        label = tr("{name}'s cards, face down", name=context.name(seat))
    else:
        label = tr("{name}'s cards", name=context.name(seat))
    gaps = [_GAP] * (HAND_SIZE - len(hand))
    row = h("div", shown, gaps, class_=f"dc-hand seat-{seat}", role="group", aria_label=label)
    return h("div", row, None if view.variant.endless else _browse(), class_="dc-tray")


def shows_hands_on_board(context: ViewContext) -> bool:
    """The tray has no room for them beside a hand that is played from."""
    return tag_is(context.tags, "Hands", "open") or (
        context.acting and "all-hands" in context.options
    )


def _browse() -> Node:
    return h(
        "button",
        h(
            "svg",
            path("browse-cards", "M3 8l11-3 5 19-11 3zM15 4l11 2-3 19-3-.5"),
            viewBox="0 0 30 30",
            aria_hidden="true",
        ),
        tr("Discards"),
        type="button",
        id="dc-browse",
        class_="dc-browse",
        data_act=tap_action(DISCARDS_PANEL),
        aria_haspopup="dialog",
    )


def _hinted_card(view: State, context: ViewContext) -> Card | None:
    if move := hinted_move(view, context):
        return move.card
    return read_card(context.hint) if context.hint else None


def _card(
    view: State, seat: Seat, slot: int, acting: bool, draft: Draft | None, hinted: bool
) -> Node:
    chosen = bool(draft and draft.slot == slot)
    card = draft.move.card if draft and chosen else view.hand(seat)[slot]
    placing = acting and view.phase == PLACE
    if card == HIDDEN and (placing or not acting):
        return h("span", _picture(cards.BACK), class_="dc-card")
    label, art = (card_name(view, card), cards.face(view.deck, card)) if card else ("?", cards.BACK)
    if placing:
        art = cards.map_face(view.city, view.deck, card)
        label = _placing_label(view, card)
    looks = classes(
        "dc-card",
        chosen and "dc-chosen",
        hinted and "dc-hinted",
        placing and card in view.suitcases and "dc-unfit",
        not placing and seat != view.carrier and view.deck.ability_of(card) and "dc-powerless",
    )
    if not acting:
        return h("span", _picture(art), class_=looks, role="img", aria_label=label)
    return h(
        "button",
        _picture(art),
        h("span", tr("Card {card}", card=label), class_="visually-hidden"),
        type="button",
        id=f"dc-card-{slot}",
        class_=looks,
        aria_pressed="true" if chosen else "false",
        data_act=tap_action(f"{taps.HAND}{slot}"),
    )


def _placing_label(view: State, card: Card) -> str:
    name = card_name(view, card)
    if card in view.suitcases:
        return tr("{card}: taken", card=name)
    return tr("{card}: to {field}", card=name, field=view.city.numbered[card])


def _picture(art: Node) -> Node:
    return h("svg", art, viewBox=cards.VIEW_BOX, aria_hidden="true")


def _all_hands(view: State, context: ViewContext) -> Node:
    width = cards.SMALL_HAND_WIDTH + 6
    hands = (
        at(
            (index % 2 * width, 20 + index // 2 * 40),
            cards.small_hand(view.deck, index + 1, hand, context.tags),
        )
        for index, hand in enumerate(view.hands)
    )
    label = sentences(*hands_in_words(view, context)) or tr("The hands, face down")
    box = f"0 0 {2 * width} {(len(view.hands) + 1) // 2 * 40}"
    return h("svg", hands, viewBox=box, class_="dc-all-hands", role="img", aria_label=label)
