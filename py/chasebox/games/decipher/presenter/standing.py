"""Where the pawns, the suitcases and the other pieces stand."""

from collections.abc import Iterable
from functools import lru_cache

from chasebox.core.game import Seat, Tags
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Piece, Point
from chasebox.games.decipher.presenter.art import header, layout, pieces
from chasebox.games.decipher.presenter.art.shapes import path
from chasebox.games.decipher.rules.city import Field
from chasebox.games.decipher.rules.state import State

WHEEL_ID, ROADBLOCK_ID = "dc-decipher", "dc-roadblock"

_ASIDE = 0.6  # the size of what shares its field with a mark
# For each size of crowd on one field: how small its members are, and where they stand.
_CROWDS = (
    (1.15, ((0, 0),)),
    (0.95, ((-12, -2), (12, 3))),
    (0.8, ((0, -10), (-13, 8), (13, 8))),
    (0.72, ((-12, -10), (12, -10), (-12, 11), (12, 11))),
    (0.6, ((-13, -10), (13, -10), (0, 0), (-13, 12), (13, 12))),
)


def pawn_id(seat: Seat) -> str:
    return f"dc-pawn-{seat}"


def pawn_place(view: State, seat: Seat) -> tuple[Point, float]:
    """Where a pawn is drawn, and how large."""
    field = view.pawn(seat)
    return _place_in_crowd(view, field, view.pawns[: seat - 1].count(field))


def occupied(view: State) -> set[Field]:
    """The fields with a pawn or a suitcase."""
    return {*view.pawns, *(view.city.numbered[number] for number in view.suitcases)}


def standing_pieces(
    view: State, before: State, tags: Tags, marked: Iterable[Field] = ()
) -> list[Piece]:
    """What left since `before` stays with no size, so it is seen to go as the pawn lands.

    What stands on a `marked` field draws back into its top left corner, clear of the signs.
    """
    shown = _standing(view, before, tuple(pieces.hat_of(seat, tags) for seat in view.seats))
    for field in occupied(view).intersection(marked):
        x, y = layout.centre(view.city, field)
        shown = [
            piece._replace(
                x=x - 8 + (piece.x - x) * _ASIDE,
                y=y - 7 + (piece.y - y) * _ASIDE,
                scale=piece.scale * _ASIDE,
            )
            if layout.place_at(view.city, (piece.x, piece.y)) == field
            else piece
            for piece in shown
        ]
    return shown


@lru_cache(maxsize=1)
def _standing(view: State, before: State, hats: tuple[str, ...]) -> list[Piece]:
    figures = {seat: pieces.pawn_in(hat, seat) for seat, hat in enumerate(hats, 1)}
    shown = []
    if view.carrier:
        place, scale = pawn_place(view, view.carrier)
        shown.append(Piece(WHEEL_ID, *place, pieces.WHEEL, max(scale, 0.85) * 1.1))
        closed = view.roadblock or before.roadblock or view.pawn(view.carrier)
        size = 1 if view.roadblock else 0
        shown.append(Piece(ROADBLOCK_ID, *layout.centre(view.city, closed), pieces.ROADBLOCK, size))
    for seat in sorted(view.seats, key=lambda seat: pawn_place(view, seat)[0][1]):
        place, scale = pawn_place(view, seat)
        shown.append(Piece(pawn_id(seat), *place, _pawn(view, seat, figures[seat]), scale))
    for number in sorted({*view.suitcases, *before.suitcases}):
        field = view.city.numbered[number]
        if number in view.suitcases:
            place, scale = _place_in_crowd(view, field, view.pawns.count(field))
        elif view.points != before.points:
            place, scale = header.marker_place(view, before.turn)[0], 0
        else:
            place, scale = layout.centre(view.city, field), 0
        shown.append(Piece(f"dc-suitcase-{number}", *place, _suitcase(number), scale))
    for seat in view.seats:
        place, scale = header.marker_place(view, seat)
        shown.append(Piece(f"dc-marker-{seat}", *place, figures[seat], scale))
    return shown


def _place_in_crowd(view: State, field: Field, index: int) -> tuple[Point, float]:
    has_suitcase = view.city.number_of.get(field) in view.suitcases
    scale, places = _CROWDS[view.pawns.count(field) + has_suitcase - 1]
    (x, y), (dx, dy) = layout.centre(view.city, field), places[index]
    return (x + dx, y + dy), scale


def _pawn(view: State, seat: Seat, figure: Node) -> Node:
    smoke = pieces.SMOKE if view.smoke and seat == view.carrier else None
    # Above the top row, the pointer would cover the header's figures.
    in_top_row = view.city.cells[view.pawn(seat)][1] == 0
    pointer = path("pointer", "M-8 35H8L0 24z" if in_top_row else "M-8-42H8L0-31z")
    return h("g", figure, smoke, pointer if seat == view.to_act else None)


def _suitcase(number: int) -> Node:
    return h("g", pieces.suitcase(number), class_="dc-dropping")
