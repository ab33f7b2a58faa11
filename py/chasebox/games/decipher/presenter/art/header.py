"""The strips beside the city: the score track and the piles above, and open hands below."""

from chasebox.core.game import Seat, Tags
from chasebox.core.words import tr
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.scene import Point
from chasebox.draw.shapes import at
from chasebox.games.decipher.presenter.art import cards
from chasebox.games.decipher.presenter.art.layout import HEADER_HEIGHT, MARGIN, header_scale, size
from chasebox.games.decipher.presenter.art.shapes import box, path
from chasebox.games.decipher.rules.city import City
from chasebox.games.decipher.rules.state import State
from chasebox.games.decipher.rules.variant import Variant

HANDS_HEIGHT = 42

_TRACK_WIDTH = 392
_MARKER_SCALE = 0.52
_DECK_PLACE = (429, 37)
_DISCARDS_PLACE = (516, 37)
_PILE_SCALE = 0.66
_ENDLESS = "\u221e"


def track(variant: Variant) -> Node:
    space = _space(variant)
    lefts = [MARGIN + points * space for points in range(variant.goal + 1)]
    spaces = [box(left + 6, 16, space - 15, 43) for left in lefts]
    middle = (space - 3) / 2
    scores = [h("text", str(n), x=left + middle, y=30) for n, left in enumerate(lefts)]
    return _scaled(
        variant.city,
        path("space", "".join(spaces[:-1])),
        path("space dc-goal", spaces[-1]),
        at(
            (lefts[-1] + middle, 48),
            path("cup", "M-9-11H9C9 0 5 2 2 3v4h4v3H-6V7h4V3c-3-1-7-3-7-14"),
        ),
        h("g", scores[:-1], class_="dc-scores"),
        h("g", scores[-1], class_="dc-scores dc-goal-score"),
    )


def is_on_piles(city: City, point: Point) -> bool:
    x, y = (each / header_scale(city) for each in point)
    return y < HEADER_HEIGHT and x > MARGIN + _TRACK_WIDTH


def marker_place(view: State, seat: Seat) -> tuple[Point, float]:
    """Where a seat's score marker stands, and how large."""
    scores = [min(score, view.variant.goal) for score in view.points]
    own, space, scale = scores[seat - 1], _space(view.variant), header_scale(view.city)
    across = scores[: seat - 1].count(own) - (scores.count(own) - 1) / 2
    pitch = 12 if scores.count(own) > 3 else 16
    x = MARGIN + own * space + (space - 3) / 2 + across * pitch
    return (x * scale, 51 * scale), _MARKER_SCALE * scale


def piles(view: State) -> Node:
    if view.variant.endless:
        return _scaled(view.city, _pile(_DECK_PLACE, tr("Deck"), _ENDLESS, cards.BACK, room=42))
    top = cards.small_face(view.deck, view.discards[-1]) if view.discards else None
    return _scaled(
        view.city,
        _pile(_DECK_PLACE, tr("Deck"), view.deck_size, cards.BACK, room=42),
        _pile(_DISCARDS_PLACE, tr("Discards"), len(view.discards), top, room=64),
    )


def open_hands(view: State, tags: Tags) -> Node:
    """A strip of HANDS_HEIGHT below the city."""
    top = size(view.city)[1] / header_scale(view.city)
    lefts = (8 + index * (cards.SMALL_HAND_WIDTH + 1) for index in range(len(view.hands)))
    hands = (cards.small_hand(view.deck, seat, view.hand(seat), tags) for seat in view.seats)
    return _scaled(
        view.city, (at((x, top + 15), hand) for x, hand in zip(lefts, hands, strict=True))
    )


def _space(variant: Variant) -> int:
    return _TRACK_WIDTH // (variant.goal + 1)


def _scaled(city: City, *art: Child) -> Node:
    scale = header_scale(city)
    return h("g", *art, transform=None if scale == 1 else f"scale({scale:.4g})")


def _pile(place: Point, name: str, count: int | str, top: Node | None, room: int) -> Node:
    under = "dc-card-face" if count else "dc-no-cards"
    return at(
        place,
        h("rect", x=-16.5, y=-23, width=35, height=51, rx=5, class_=under) if count != 1 else None,
        at((0, 0), top, scale=_PILE_SCALE) if count else None,
        h("text", name, x=24, y=-6, class_="dc-pile-name", **_squeezed(name, room)),
        h("text", str(count), x=24, y=18, class_="dc-pile-count"),
    )


def _squeezed(text: str, room: int) -> dict[str, str | int]:
    """A letter is about eight units wide."""
    return {"textLength": room, "lengthAdjust": "spacingAndGlyphs"} if 8 * len(text) > room else {}
