"""Everything on the board that never moves."""

from functools import lru_cache

from chasebox.draw.markup import Node, h
from chasebox.draw.shapes import at, disc
from chasebox.games.decipher.presenter.art import header, layout
from chasebox.games.decipher.presenter.art.buildings import buildings
from chasebox.games.decipher.presenter.art.layout import CELL, MARGIN
from chasebox.games.decipher.presenter.art.pieces import EMBLEMS
from chasebox.games.decipher.presenter.art.shapes import box, cross, path
from chasebox.games.decipher.rules.city import City, Field
from chasebox.games.decipher.rules.variant import Variant

_ARROW_TURNS = {(1, 0): None, (-1, 0): "scale(-1 1)", (0, 1): "rotate(90)", (0, -1): "rotate(-90)"}


@lru_cache(maxsize=4)
def backdrop(variant: Variant, height: float) -> Node:
    width = layout.size(variant.city)[0]
    radius = 18 * layout.header_scale(variant.city)
    frame = h("rect", x=1, y=1, width=width - 2, height=height - 2, rx=radius, class_="dc-frame")
    return h("g", frame, header.track(variant), town(variant), _rulers(variant.city))


def _rulers(city: City) -> Node:
    """The letters and numbers by which prompts, hints and the log name a field."""
    left, top = layout.origin(city)
    foot = top + city.height * CELL + 18
    letters = (
        h("text", city.name(column, 0)[0], x=left + (column + 0.5) * CELL, y=foot)
        for column in range(city.width)
    )
    numbers = (
        h("text", city.name(0, row)[1:], x=left - 12, y=top + (row + 0.5) * CELL + 6)
        for row in range(city.height)
    )
    return h("g", letters, numbers, class_="dc-rulers")


def town(variant: Variant) -> Node:
    city, starts = variant.city, variant.city.starts[: variant.players]
    centres = {field: layout.centre(city, field) for field in city.cells}
    left, top = layout.origin(city)
    width, height = city.width * CELL, city.height * CELL
    return h(
        "g",
        h("rect", x=left, y=top, width=width, height=height, rx=9, class_="dc-street"),
        path(
            "road-marks",
            "".join(_road_mark(city, field) for field in centres if field not in starts),
        ),
        at((left, top), buildings(city)),
        (
            at(centres[field], path("start", EMBLEMS[seat]), scale=2.6, class_=f"seat-{seat}")
            for seat, field in enumerate(starts, 1)
        ),
        at(centres[city.hospital], _hospital()),
        (at(centres[field], _arrow(layout.outward(city, field))) for field in city.arrows),
    )


def plaques(city: City) -> Node:
    """The numbered fields. They lie over routes and trails, which would hide their numbers."""
    centres = {field: layout.centre(city, field) for field in city.number_of}
    return h(
        "g",
        path("plaque", "".join(disc(*centres[field], 15) for field in city.number_of)),
        (
            h("text", str(number), x=centres[f][0], y=centres[f][1] + 7, class_="dc-number")
            for number, f in city.numbered.items()
        ),
    )


def _road_mark(city: City, field: Field) -> str:
    """One mark for each field, so steps can be counted: a dash, or a stud where one may turn."""
    x, y = layout.centre(city, field)
    ways = {layout.heading(city, field, other) for other in city.neighbours[field]}
    if ways == {(-1, 0), (1, 0)}:
        return f"M{x - 8} {y}h16"
    return f"M{x} {y - 8}v16" if ways == {(0, -1), (0, 1)} else disc(x, y, 1.5)


def _hospital() -> tuple[Node, ...]:
    field = box(-13, -13, 26, 26)
    return path("ward-edge", field), path("ward-field", field), path("ward-mark", cross(0, 0, 13))


def _arrow(heading: tuple[int, int]) -> Node:
    return h(
        "g",
        path("gate", box(-14, -14, 23 + MARGIN, 28)),
        path("gate-arrow", "M-9-4.5H4v-7.5L19 0 4 12V4.5H-9z"),
        transform=_ARROW_TURNS[heading],
    )


@lru_cache(maxsize=1)
def field_names(city: City) -> Node:
    centres = ((field, layout.centre(city, field)) for field in city.cells)
    names = (h("text", f, x=x, y=y + 6) for f, (x, y) in centres if f not in city.number_of)
    return h("g", names, class_="dc-names")
