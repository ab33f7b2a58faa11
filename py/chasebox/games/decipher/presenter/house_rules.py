"""What set-up offers."""

from chasebox.core.words import phrase, sentences, tr, tr_plural
from chasebox.draw.colours import COLOUR
from chasebox.draw.markup import Node, h
from chasebox.draw.offer import Choice, Preset
from chasebox.draw.shapes import at
from chasebox.games.decipher.presenter.art import cards
from chasebox.games.decipher.rules.state import State
from chasebox.games.decipher.rules.variant import (
    BID_BONUS,
    CLASSIC,
    DRAWN,
    GOALS,
    NO_ABILITIES,
    PLACED,
    PLAYER_COUNTS,
)

_PAWNS = {
    "trilby": phrase("Detective"),
    "top-hat": phrase("Top hat"),
    "beret": phrase("Beret"),
    "woolly": phrase("Woolly hat"),
    "cap": phrase("Cap"),
    "crown": phrase("Crown"),
}


def _two_cards(under: Node, over: Node) -> Node:
    return h("g", at((-18, -4), under, scale=1.05), at((18, 4), over, scale=1.05))


SEAT_CHOICES = (Choice("Pawn", phrase("Pawn"), _PAWNS, tuple(_PAWNS)[:4], distinct=True), COLOUR)

CHOICES = (
    Choice(
        "Players",
        phrase("Players"),
        {str(count): str(count) for count in PLAYER_COUNTS},
        defaults=(str(CLASSIC.players),),
    ),
    Choice(
        "Hands",
        phrase("Cards"),
        {"secret": phrase("Secret hands"), "open": phrase("Open hands")},
        help=phrase("With open hands everyone sees all the cards, which suits children."),
        pictures={
            "secret": _two_cards(cards.BACK, cards.BACK),
            "open": _two_cards(*(cards.small_face(CLASSIC.deck, card) for card in (4, 7))),
        },
    ),
)

HOUSE_RULES = (
    Choice(
        "Goal",
        phrase("Points to win"),
        {str(goal): str(goal) for goal in GOALS},
        defaults=(str(CLASSIC.goal),),
        help=phrase("Each suitcase is a point. Fewer points make a shorter game."),
    ),
    Choice(
        "Suitcases",
        phrase("Suitcases"),
        {PLACED: phrase("Placed by the chasers"), DRAWN: phrase("Drawn from the deck")},
        defaults=(CLASSIC.suitcases,),
        help=phrase("If the deck decides where they go, each round starts at once."),
    ),
    Choice(
        "Abilities",
        phrase("Abilities"),
        {
            "taxi smoke block": phrase("All three"),
            "taxi smoke": phrase("Taxi and Smoke"),
            "taxi block": phrase("Taxi and Roadblock"),
            "smoke block": phrase("Smoke and Roadblock"),
            "taxi": phrase("Taxi only"),
            "smoke": phrase("Smoke only"),
            "block": phrase("Roadblock only"),
            NO_ABILITIES: phrase("No abilities"),
        },
        defaults=("taxi smoke block",),
        help=phrase("What the carrier's 1, 2 and 3 can do. The others are plain numbers."),
    ),
)

_OLD_TOWN = (
    "A...1...B",
    ".###.###.",
    ".#5...6#.",
    ".#.#.#.#.",
    "4...H...2",
    ".#.#.#.#.",
    ".#8...7#.",
    ".###.###.",
    "D...3...C",
)
_TWIN_TOWNS = (
    "A...8..###..5...B",
    ".##.##.###.##.##.",
    ".##.##.....##.##.",
    ".9.....###.....7.",
    "#.##.#######.##.#",
    "#.##.#######.##.#",
    "<.1.....H.....0.>",
    "#.##.#######.##.#",
    "#.##.#######.##.#",
    ".3.....###.....6.",
    ".##.##.....##.##.",
    ".##.##.###.##.##.",
    "D...4..###..2...C",
)

PRESETS = (
    Preset(
        "no-placing",
        phrase("No placing"),
        phrase("The deck places the suitcases, which halves the decisions."),
        {"Suitcases": DRAWN},
    ),
    Preset(
        "quick",
        phrase("Short"),
        phrase("The deck places the suitcases, and fewer points are needed to win."),
        {"Suitcases": DRAWN, "Goal": "4"},
        # Each move is a message, and three chasers catch so often that four points take over 40.
        by_link={4: {"Goal": "3"}},
    ),
    Preset(
        "old-town",
        phrase("Old Town"),
        phrase("A small city with nowhere to hide, and games about a third shorter."),
        {"Map": "/".join(_OLD_TOWN)},
    ),
    Preset(
        "twin-towns",
        phrase("Twin Towns"),
        phrase("Two towns, joined by three long roads and the arrows."),
        {"Map": "/".join(_TWIN_TOWNS)},
    ),
)


def head_start(view: State, size: str, name: str) -> str:
    points, bonus = view.variant.head_start_points.get(size, 0), BID_BONUS.get(size, 0)
    scored = tr_plural(
        "{name} starts with {count} point.", "{name} starts with {count} points.", points, name=name
    )
    bid = tr("In the draw for who goes first, {name} adds {bonus}.", name=name, bonus=bonus)
    return sentences(scored if points else "", bid if bonus else "")
