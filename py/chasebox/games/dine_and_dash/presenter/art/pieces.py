"""Where each pawn stands and how it looks: meals ride in their holder's belly."""

from collections.abc import Mapping
from math import cos, pi, sin
from typing import NamedTuple, TypeAlias

from chasebox.core.game import Seat, Tags
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Piece
from chasebox.games.dine_and_dash.presenter.art.creatures import Mood, creature, facing_right
from chasebox.games.dine_and_dash.presenter.art.layout import HEIGHT, Layout
from chasebox.games.dine_and_dash.presenter.cast import creature_of
from chasebox.games.dine_and_dash.rules.state import State

BELLY_DROP, BELLY_RADIUS = 29, 27


class Place(NamedTuple):
    x: float
    y: float
    scale: float


Places: TypeAlias = dict[Seat, Place]


def pawn_id(seat: Seat, part: str = "pawn") -> str:
    return f"dd-{part}-{seat}"


def mood_of(view: State, seat: Seat) -> Mood:
    return "swallowed" if view.inside[seat - 1] else "full" if seat in view.inside else "hungry"


def portrait(view: State, seat: Seat, tags: Tags) -> Node:
    return creature(creature_of(seat, tags), seat, mood_of(view, seat))


def places(
    view: State,
    squeezed: Mapping[int, float] | None = None,
    moved: Mapping[Seat, Place] | None = None,
) -> Places:
    """Holders come before their meals.

    On a `squeezed` space everything shrinks by that factor. `moved` pawns stand where it says.
    """
    layout, squeezed, moved = Layout(view.variant), squeezed or {}, moved or {}
    found: Places = {}
    crowds: dict[int, list[Seat]] = {}
    for seat, space in enumerate(view.spaces, 1):
        if seat in view.finishers:
            _settle(view, seat, Place(*layout.house_at(view.home(seat)), 0.85), found)
        elif space is not None and view.inside[seat - 1] is None:
            crowds.setdefault(space, []).append(seat)
    for space, crowd in crowds.items():
        size = squeezed.get(space, layout.pawn_size)
        for index, seat in enumerate(crowd):
            forward, inward, scale = _in_crowd(index, len(crowd))
            x, y = layout.beside(space, size * forward, size * inward)
            swelling = 1.15 if seat in view.inside and size == layout.pawn_size else 1
            _settle(view, seat, moved.get(seat, Place(x, y, size * scale * swelling)), found)
    return found


def pieces(view: State, where: Places, tags: Tags, idler: Seat | None) -> list[Piece]:
    found = []
    for seat, (x, y, scale) in where.items():
        name, mood = creature_of(seat, tags), mood_of(view, seat)
        art = _pawn(name, seat, mood, seat in view.inside, y < HEIGHT / 2)
        found.append(Piece(pawn_id(seat), x, y, art, scale, seat == idler))
    return found


def _in_crowd(index: int, count: int) -> tuple[float, float, float]:
    """How far forward and inward of its space's centre a pawn stands, and its scale."""
    if count == 1:
        return 0, 0, 0.86
    if count == 2:
        return 0, 52 * index - 20, 0.68
    angle, reach = 2 * pi * index / count, 18 + 3 * count
    return reach * sin(angle), 8 - reach * cos(angle), 0.7 - 0.04 * count


def _settle(view: State, seat: Seat, place: Place, found: Places) -> None:
    found[seat] = place
    meals = view.held_by(seat)
    reach, share = (0, 0.46) if len(meals) == 1 else (10 + len(meals), 0.38 - 0.035 * len(meals))
    for index, meal in enumerate(meals):
        angle = 2 * pi * index / len(meals)
        x = place.x - place.scale * reach * cos(angle)
        y = place.y + place.scale * (BELLY_DROP - reach * sin(angle))
        _settle(view, meal, Place(x, y, place.scale * share), found)


def _pawn(name: str, seat: Seat, mood: Mood, has_meal: bool, heads_right: bool) -> Node:
    figure = creature(name, seat, mood)
    belly = h(
        "circle",
        cy=BELLY_DROP,
        r=BELLY_RADIUS,
        id=pawn_id(seat, "belly"),
        class_=f"dd-belly seat-{seat}",
    )
    turned = facing_right(figure) if heads_right else h("g", figure)
    # The outer group idles. Two motions of one element would both run on the main thread.
    return h("g", h("g", turned, belly if has_meal else None, id=pawn_id(seat, "body")))
