"""The rules sheet. Its diagrams are cut from the real board."""

from chasebox.draw.markup import Child, Node, h
from chasebox.games.decipher import drawing, planning
from chasebox.games.decipher.art import cards, layout, town
from chasebox.games.decipher.city import CITY, Field
from chasebox.games.decipher.deck import ABILITY_NAMES, BLOCK, DECK, SMOKE, TAXI
from chasebox.games.decipher.moves import read_move
from chasebox.games.decipher.state import DRAW, State

_ABILITY_RULES = {
    TAXI: "Instead of walking, ride to another numbered field with no suitcase and no roadblock.",
    SMOKE: "Walk 2. You cannot be caught until you have made your next move.",
    BLOCK: "Walk 3, then put the roadblock, or move it, onto the field that you left last. "
    "Not allowed if another pawn stands there.",
}
_EXAMPLE = State(CITY, DECK, CITY.starts, DRAW, carrier=1)


def sheet() -> list[Node]:
    return [*_aim(), *_moving(), *_catching(), *_abilities(), *_rounds(), *_the_rest()]


def _aim() -> list[Node]:
    return [
        h("h3", "The aim"),
        h(
            "p",
            "One of four players, the carrier, holds the decipher and collects suitcases for a "
            "point each. The other three chase the carrier, to take the decipher for themselves. "
            "The first to six points wins.",
        ),
    ]


def _moving() -> list[Node]:
    return [
        h("h3", "A move"),
        _points(
            "Play a card, walk exactly that many fields, then draw a card.",
            "Go straight, left or right, but never back to the field that you have just left. "
            "The first step may go any way, and a walk may loop.",
            "The two arrow fields at the edges are neighbours.",
            "Pawns never block each other, and may share a field.",
            "The carrier takes the suitcase on every field entered. Chasers leave them alone.",
        ),
        _figure(
            _EXAMPLE._replace(pawns=("e11", *CITY.starts[1:]), suitcases=(4, 6)),
            "8:e11-d11-c11-b11-b10-b9-b8-b7-b6",
            ("a12", "i6"),
            "The carrier, with the cipher wheel, plays an 8 and takes two suitcases on the way.",
        ),
    ]


def _catching() -> list[Node]:
    return [
        h("h3", "A catch"),
        h(
            "p",
            "A chaser whose walk touches the carrier's field, even at its start, catches the "
            "carrier and finishes the walk. The old carrier goes to the hospital, and the chaser "
            "takes the decipher. Suitcases and roadblock leave the board, and a new round begins. "
            "Points and hands stay. Nothing happens when the carrier walks over a chaser.",
        ),
        _figure(
            _EXAMPLE._replace(pawns=("h11", "o15", "k9", "a1"), turn=3),
            "7:k9-k10-k11-j11-i11-h11-g11-f11",
            ("d12", "l8"),
            "A chaser plays a 7 and passes over the carrier, who goes to the hospital below.",
        ),
    ]


def _abilities() -> list[Node]:
    rows = (
        h(
            "li",
            h("svg", cards.face(DECK, card), viewBox=cards.VIEW_BOX, aria_hidden="true"),
            h("span", h("strong", f"{card}, {ABILITY_NAMES[ability]}. "), rule),
        )
        for ability, rule in _ABILITY_RULES.items()
        for card in [DECK.card_with(ability)]
    )
    return [
        h("h3", "Abilities"),
        h("p", "Only the carrier may use one. Anyone may play these cards as plain numbers."),
        h("ul", rows, class_="dc-abilities"),
        h("p", "Nobody may enter the roadblock's field. A walk with no way on ends there, short."),
        _figure(
            _EXAMPLE._replace(pawns=("g5", "o15", "o1", "e5")),
            "block:g5-h5-i5-j5",
            ("d6", "l3"),
            "The carrier plays Roadblock, and closes the street behind.",
        ),
    ]


def _rounds() -> list[Node]:
    return [
        h("h3", "Setting up, and each round"),
        _points(
            "Everyone draws a card, and the highest is the first carrier. Those tied draw again. "
            "Then everyone gets five secret cards.",
            "To start a round, each chaser in turn places two suitcases, then draws back up to "
            "five cards. To place one, discard a card whose numbered field has no suitcase.",
            "If no card in the hand fits, cards are turned up from the deck until one does.",
            "The carrier moves first, and turns go clockwise.",
            "The deck has six each of 1 to 10. Discards are open to all, and are shuffled into a "
            "new deck when it runs out.",
        ),
    ]


def _the_rest() -> list[Node]:
    return [
        h("h3", "On the screen"),
        _points(
            "Tap a card, then a marked field, then Confirm. You get the best route there: "
            "+1 marks a suitcase on the way, and ! a catch. Steer lets you choose each turning.",
            "The carrier's 1, 2 and 3 start with their ability on. Just walk turns it off.",
            "Columns run from a on the left, rows from 1 at the bottom. Type 7 b9 for the best "
            "route, 3:a15-b15-c15-d15 for your own, taxi h12, smoke c15, block d15, or put7.",
            "The danger figures are the chance that a chaser holds a card that reaches you, if "
            "every card that you have not seen is as likely to be anywhere.",
        ),
        h("h3", "Who made it"),
        h(
            "p",
            "The rules are by relo, who posted them in 2015 without the board or the cards. This "
            "board, the deck and the three abilities are our own design, and so are the rulings "
            "where the posted text is silent.",
        ),
    ]


def _points(*sentences: str) -> Node:
    return h("ul", (h("li", sentence) for sentence in sentences))


def _figure(state: State, step: str, corners: tuple[Field, Field], caption: str) -> Node:
    """`corners` name the top left and the bottom right of the part that is shown."""
    (left, top), (right, bottom) = (_cell(corner) for corner in corners)
    x, y = layout.origin(CITY)
    cell = layout.CELL
    box = x + left * cell, y + top * cell, (right - left + 1) * cell, (bottom - top + 1) * cell
    move = read_move(state, step)
    art: Child = (
        town.town(CITY),
        planning.route(state, move),
        town.plaques(CITY),
        (
            h("g", p.art, transform=p.node().attributes["transform"])
            for p in drawing.standing_pieces(state, state)
        ),
        planning.outcome(state, move),
    )
    picture = h("svg", art, viewBox=" ".join(map(str, box)), role="img", aria_label=caption)
    return h("figure", picture, h("figcaption", caption), class_="dc-figure")


def _cell(place: str) -> tuple[int, int]:
    return ord(place[0]) - ord("a"), CITY.height - int(place[1:])
