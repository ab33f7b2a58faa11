"""The marks for what a tap does, on the board and in the rules' diagrams."""

from collections.abc import Mapping
from functools import cache, lru_cache

from chasebox.core.game import Seat
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Point
from chasebox.draw.shapes import disc, discs
from chasebox.games.dine_and_dash.shapes import paint, star


@cache
def open_mouth() -> Node:
    """Lies under a rival who can be swallowed."""
    return h(
        "g",
        h("circle", r=52, class_="dd-throat"),
        paint("teeth", star(12, 50, 39) + discs((0, 0, 51))),
        h("circle", r=52, class_="dd-lips"),
    )


def step_discs(distances: Mapping[Point, int], seat: Seat) -> Node:
    """A disc with its distance on each place that can be reached."""
    shape = h("path", d="".join([disc(x, y, 27) for x, y in distances]))
    figures = map(_figure, distances, distances.values())
    return h("g", shape, *figures, class_=f"dd-step seat-{seat}")


@lru_cache(maxsize=256)
def _figure(place: Point, distance: int) -> Node:
    return h("text", str(distance), x=place[0], y=place[1] + 11)
