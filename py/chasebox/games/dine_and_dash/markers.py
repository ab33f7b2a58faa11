"""The marks for what a tap does, on the board and in the rules' diagrams."""

from functools import cache

from chasebox.core.game import Seat
from chasebox.draw.markup import Node, h
from chasebox.draw.shapes import discs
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


@cache
def step_disc(distance: int, seat: Seat) -> Node:
    """Lies on a space that can be reached."""
    return h("g", h("circle", r=27), h("text", str(distance), y=11), class_=f"dd-step seat-{seat}")
