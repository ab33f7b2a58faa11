"""The large picture of who is inside whom: a belly within a belly, as deep as it goes."""

from functools import cache

from chasebox.core.game import Seat
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Look
from chasebox.draw.words import counted
from chasebox.games.dine_and_dash import ring
from chasebox.games.dine_and_dash.pawns import portrait
from chasebox.games.dine_and_dash.shapes import paint, put
from chasebox.games.dine_and_dash.state import State

BELLIES_ID = "dd-bellies"
TOP, BOTTOM, ROOM = 404, 716, 420

_CELL, _HEIGHT, _WALL, _TAIL, _CAPTION = 104, 124, 6, 30, 34


def holders(view: State) -> list[Seat]:
    """The free players on the board who have a meal."""
    return [
        seat
        for seat in view.seats
        if seat in view.inside and view.inside[seat - 1] is None and view.spaces[seat - 1]
    ]


def bellies(view: State, look: Look) -> Node:
    rows = holders(view)
    if not rows:
        return _title()
    pitch = min((BOTTOM - TOP) / len(rows), 200)
    top = (TOP + BOTTOM - pitch * len(rows)) / 2
    drawn = []
    for row, seat in enumerate(rows):
        art, width = belly(view, seat, look)
        scale = min(ROOM / width, (pitch - _CAPTION - 4) / _HEIGHT, 1.2)
        y = top + pitch * (row + 0.5) - _CAPTION / 2
        way = f"{counted(view.way_home(seat), 'space')} from home"
        drawn += [
            put((ring.MIDDLE - width * scale / 2, y), art, scale=scale),
            h("text", way, x=ring.MIDDLE, y=y + _HEIGHT * scale / 2 + 27, class_="dd-caption"),
        ]
    return h("g", drawn, id=BELLIES_ID)


def belly(view: State, seat: Seat, look: Look) -> tuple[Node, float]:
    """A holder as one long fish, from x = 0 along y = 0, and its width."""
    art, width = _nest(view, seat, look, _TAIL, _HEIGHT / 2)
    tail = paint("skin", f"M{_TAIL + 14} 0Q22-34 0-38Q12 0 0 38Q22 34 {_TAIL + 14} 0Z")
    return h("g", tail, art, class_=f"seat-{seat}"), _TAIL + width


def _nest(view: State, seat: Seat, look: Look, left: float, half: float) -> tuple[Node, float]:
    """A creature, with its belly behind it and its meals in that."""
    meals = view.held_by(seat)
    x = left + (2 * _WALL if meals else 0)
    inner = []
    for meal in meals:
        art, width = _nest(view, meal, look, x, half - _WALL - 1)
        inner.append(art)
        x += width + _WALL
    scale = min(1.05, (half + _WALL) / 62)
    head = put((x + _CELL * scale / 2, 0), portrait(view, seat, look.tags), scale=scale * 0.9)
    width = x + _CELL * scale - left + (_WALL if meals else 0)
    if not meals:
        return head, width
    skin = h("rect", x=left, y=-half, width=width, height=2 * half, rx=half, class_="dd-belly")
    return h("g", skin, inner, head, class_=f"seat-{seat}"), width


@cache
def _title() -> Node:
    return put(
        (ring.MIDDLE, 530),
        h("text", "Dine", x=-62, class_="dd-title"),
        h("text", "and", x=108, y=-6, class_="dd-title dd-title-small"),
        h("text", "Dash", x=44, y=92, class_="dd-title"),
        paint("dash-lines", "M-150 42h52M-176 62h70M-140 82h38"),
    )
