"""The rules sheet, with what differs from the classic game marked."""

from chasebox.core.words import listed, tr, tr_plural, translated
from chasebox.draw.markup import Child, Node, h
from chasebox.games.decipher.presenter import diagrams
from chasebox.games.decipher.presenter.art import cards
from chasebox.games.decipher.presenter.words.cards import ENDLESS_DECK, deck_in_words
from chasebox.games.decipher.rules.deck import ABILITIES, ABILITY_NAMES, BLOCK, SMOKE, TAXI, Deck
from chasebox.games.decipher.rules.variant import CLASSIC, DRAWN, Variant


def rulebook(variant: Variant) -> list[Node]:
    return [
        *_aim(variant),
        *_moving(variant),
        *_catching(),
        *_abilities(variant.deck),
        *_rounds(variant),
        *_on_the_screen(variant),
        h("h3", tr("Who made it")),
        h(
            "p",
            tr(
                "The rules are by relo, who posted them in 2015 without the board or the cards. "
                "The standard board, the deck and the three abilities are our own design, and so "
                "are the rulings where the posted text is silent."
            ),
        ),
    ]


def _aim(variant: Variant) -> list[Node]:
    players = tr_plural(
        "This game has {count} player.", "This game has {count} players.", variant.players
    )
    roles = tr(
        "One player, the carrier, holds the decipher and collects suitcases for a point each. "
        "Everyone else chases the carrier, to take the decipher for themselves."
    )
    goal = tr_plural(
        "The first to {count} point wins.", "The first to {count} points wins.", variant.goal
    )
    return [
        h("h3", tr("The aim")),
        h(
            "p",
            (h("mark", players), " ") if variant.players != CLASSIC.players else None,
            (roles, " "),
            _marked(goal, variant.goal != CLASSIC.goal),
        ),
    ]


def _moving(variant: Variant) -> list[Node]:
    own_city = tr("This game has a city of its own. The pictures here show the standard one.")
    return [
        h("h3", tr("A move")),
        _points(
            tr("Play a card, walk exactly that many fields, then draw a card."),
            tr(
                "Go straight, left or right, but never back to the field that you have just left. "
                "The first step may go any way, and a walk may loop."
            ),
            tr("The two arrow fields at the edges are neighbours.")
            if variant.city.arrows
            else None,
            tr("Pawns never block each other, and may share a field."),
            tr("The carrier takes the suitcase on every field entered. Chasers leave them alone."),
            h("mark", own_city) if variant.city != CLASSIC.city else None,
        ),
        diagrams.collecting(
            tr("The carrier, with the cipher wheel, plays an 8 and takes two suitcases on the way.")
        ),
    ]


def _catching() -> list[Node]:
    return [
        h("h3", tr("A catch")),
        h(
            "p",
            tr(
                "A chaser whose walk touches the carrier's field, even at its start, catches the "
                "carrier and finishes the walk. The old carrier goes to the hospital, and the "
                "chaser takes the decipher. Suitcases and roadblock leave the board, and a new "
                "round begins. Points and hands stay. Nothing happens when the carrier walks over "
                "a chaser."
            ),
        ),
        diagrams.catching(
            tr("A chaser plays a 7 and passes over the carrier, who goes to the hospital below.")
        ),
    ]


def _abilities(deck: Deck) -> list[Node]:
    section = [h("h3", tr("Abilities"))]
    if off := [ABILITY_NAMES[each] for each in ABILITIES if each not in deck.abilities]:
        text = tr("Switched off in this game: {abilities}.", abilities=listed(off))
        section.append(h("p", h("mark", text)))
    if deck.abilities:
        section += [
            h(
                "p",
                tr("Only the carrier may use one. Anyone may play these cards as plain numbers."),
            ),
            h("ul", (_ability(deck, each) for each in deck.abilities), class_="dc-abilities"),
        ]
    if BLOCK in deck.abilities:
        rule = tr(
            "Nobody may enter the roadblock's field. A walk with no way on ends there, short."
        )
        caption = tr("The carrier plays Roadblock, and closes the street behind.")
        section += [h("p", rule), diagrams.blocking(caption)]
    return section


def _ability(deck: Deck, ability: str) -> Node:
    card = deck.card_with(ability)
    assert card is not None
    rules = {
        TAXI: tr(
            "Instead of walking, ride to another numbered field with no suitcase and no roadblock."
        ),
        SMOKE: tr(
            "Walk {card}. You cannot be caught until you have made your next move.", card=card
        ),
        BLOCK: tr(
            "Walk {card}, then put the roadblock, or move it, onto the field that you left last. "
            "Not allowed if another pawn stands there.",
            card=card,
        ),
    }
    title = tr("{card}, {ability}.", card=card, ability=ABILITY_NAMES[ability])
    return h(
        "li",
        h("svg", cards.face(deck, card), viewBox=cards.VIEW_BOX, aria_hidden="true"),
        h("span", h("strong", title), " ", rules[ability]),
    )


def _rounds(variant: Variant) -> list[Node]:
    own_deck = variant.deck.counts != CLASSIC.deck.counts
    left_out = tr("If no card in the deck or the discards fits, that suitcase stays out.")
    return [
        h("h3", tr("Setting up, and each round")),
        _points(
            tr(
                "Everyone draws a card, and the highest is the first carrier. Those tied draw "
                "again. Then everyone gets five secret cards."
            ),
            *_placing(variant),
            h("mark", left_out) if own_deck and not variant.endless else None,
            tr("The carrier moves first, and turns go clockwise."),
            _marked(deck_in_words(variant.deck), own_deck),
            h("mark", translated(ENDLESS_DECK))
            if variant.endless
            else tr("Discards are open to all, and are shuffled into a new deck when it runs out."),
        ),
    ]


def _placing(variant: Variant) -> list[Child]:
    if variant.suitcases == DRAWN:
        drawn = tr(
            "To start a round, cards are turned up from the deck. Each puts a suitcase on its "
            "numbered field, unless one is there already, until six are out."
        )
        return [h("mark", drawn)]
    goes = {
        2: tr(
            "To start a round, the chaser places two suitcases and draws back up to five cards, "
            "three times over."
        ),
        3: tr(
            "To start a round, the chasers take turns to place two suitcases and draw back up "
            "to five cards. The first has two goes."
        ),
        4: tr(
            "To start a round, each chaser in turn places two suitcases, then draws back up to "
            "five cards."
        ),
    }
    return [
        _marked(goes[variant.players], variant.players != CLASSIC.players),
        tr("To place one, discard a card whose numbered field has no suitcase."),
        tr("If no card in the hand fits, cards are turned up from the deck until one does."),
    ]


def _on_the_screen(variant: Variant) -> list[Node]:
    abilities = tr("The carrier's cards start with their ability on. Just walk turns it off.")
    return [
        h("h3", tr("On the screen")),
        _points(
            tr(
                "Tap a card, then a marked field, then Confirm. You get the best route there: "
                "+1 marks a suitcase on the way, and ! a catch. Steer lets you choose each turning."
            ),
            abilities if variant.deck.abilities else None,
            tr(
                "Columns run from a on the left, rows from 1 at the bottom. Type 7 b9 for the best "
                "route, 3:a15-b15-c15-d15 for your own, taxi h12, smoke c15, block d15, or put7."
            ),
            tr(
                "The danger figures are the chance that a chaser holds a card that reaches you, if "
                "every card that you have not seen is as likely to be anywhere."
            ),
        ),
    ]


def _marked(text: str, differs: bool) -> Child:
    return h("mark", text) if differs else text


def _points(*items: Child) -> Node:
    return h("ul", (h("li", item) for item in items if item))
