"""Art that more than one game uses."""

from collections.abc import Iterable
from functools import cache

from chasebox.core.words import percent
from chasebox.draw.markup import Node, h, number
from chasebox.draw.offer import Picture
from chasebox.draw.scene import Motion, Point
from chasebox.draw.shapes import at, disc

_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}
_QUESTION_MARK = "M-14-16a14 14 0 1 1 14 14v8m0 17v1"


@cache
def die(face: int | None) -> Node:
    """A die 100 units wide around (0, 0); with no face, one that is still to be rolled."""
    pips = "".join(disc(24 * x, 24 * y - 2, 9.5) for x, y in _PIPS.get(face or 0, ()))
    return h(
        "g",
        h("rect", x=-47, y=-44, width=94, height=94, rx=20, class_="die-edge"),
        h("rect", x=-47, y=-48, width=94, height=92, rx=20, class_="die-face"),
        h("path", d=pips or _QUESTION_MARK, class_="die-pips" if face else "die-unknown"),
    )


def tumble(element_id: str) -> Motion:
    """A die's roll, for an element with the class `turns-in-place`."""
    poses = ("rotate(-320deg) scale(.4)", "rotate(-60deg) scale(1.2)", "rotate(8deg)", "none")
    return Motion(element_id, [{"transform": pose} for pose in poses], 0.45, easing="ease-out")


def figure(picture: Picture, class_: str | None = None) -> Node:
    svg = h("svg", picture.art, viewBox=" ".join(map(number, picture.box)), aria_hidden="true")
    return h("figure", svg, h("figcaption", picture.line), class_=class_)


def line_through(points: Iterable[Point], class_: str) -> Node:
    """A path on the board. The classes `trail`, `route` and `hint-route` are styled for all."""
    written = " ".join(f"{number(x)},{number(y)}" for x, y in points)
    return h("polyline", points=written, class_=class_)


def danger_badge(chance: float, x: float, y: float, width: float) -> Node:
    """A chance of harm, as a number on a label that darkens with it."""
    level = 0 if chance == 0 else 1 if chance < 0.2 else 2 if chance < 0.5 else 3
    return at(
        (x, y),
        h("rect", x=-24, y=-12, width=48, height=24, rx=12),
        h("text", percent(chance), y=6.5),
        scale=width / 48,
        class_=f"danger danger-{level}",
    )
