"""The strip above the city: the score track, the deck and the discards."""

from functools import lru_cache

from chasebox.core.game import Seat
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Point
from chasebox.draw.shapes import at
from chasebox.games.decipher.art import cards
from chasebox.games.decipher.art.layout import HEADER_HEIGHT, MARGIN
from chasebox.games.decipher.art.shapes import box, path
from chasebox.games.decipher.deck import Card, Deck
from chasebox.games.decipher.state import WINNING_POINTS

MARKER_SCALE = 0.52
_DECK_PLACE = (429, 37)
_DISCARDS_PLACE = (516, 37)

_SPACE = 56
_PILE_SCALE = 0.66


def track() -> Node:
    lefts = [MARGIN + points * _SPACE for points in range(WINNING_POINTS + 1)]
    spaces = [box(left + 6, 16, _SPACE - 15, 43) for left in lefts]
    middle = (_SPACE - 3) / 2
    scores = [h("text", str(n), x=left + middle, y=30) for n, left in enumerate(lefts)]
    return h(
        "g",
        path("space", "".join(spaces[:-1])),
        path("space dc-goal", spaces[-1]),
        at(
            (lefts[-1] + middle, 48),
            path("cup", "M-9-11H9C9 0 5 2 2 3v4h4v3H-6V7h4V3c-3-1-7-3-7-14"),
        ),
        h("g", scores[:-1], class_="dc-scores"),
        h("g", scores[-1], class_="dc-scores dc-goal-score"),
    )


def is_on_piles(point: Point) -> bool:
    return point[1] < HEADER_HEIGHT and point[0] > MARGIN + (WINNING_POINTS + 1) * _SPACE


def marker_place(points: tuple[int, ...], seat: Seat) -> Point:
    spaces = [min(score, WINNING_POINTS) for score in points]
    space = spaces[seat - 1]
    across = spaces[: seat - 1].count(space) - (spaces.count(space) - 1) / 2
    pitch = 12 if spaces.count(space) > 3 else 16
    return MARGIN + space * _SPACE + (_SPACE - 3) / 2 + across * pitch, 51


@lru_cache(maxsize=4)
def piles(deck: Deck, deck_size: int, discards: tuple[Card, ...]) -> Node:
    top = cards.small_face(deck, discards[-1]) if discards else None
    return h(
        "g",
        _pile(_DECK_PLACE, "Deck", deck_size, cards.back()),
        _pile(_DISCARDS_PLACE, "Discards", len(discards), top),
    )


def _pile(place: Point, name: str, count: int, top: Node | None) -> Node:
    under = "dc-card-face" if count else "dc-no-cards"
    return at(
        place,
        h("rect", x=-16.5, y=-23, width=35, height=51, rx=5, class_=under) if count != 1 else None,
        at((0, 0), top, scale=_PILE_SCALE) if count else None,
        h("text", name, x=24, y=-6, class_="dc-pile-name"),
        h("text", str(count), x=24, y=18, class_="dc-pile-count"),
    )
