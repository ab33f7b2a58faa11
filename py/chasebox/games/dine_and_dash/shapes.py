"""Path data for the shapes that the art is made of."""

from collections.abc import Iterable
from math import cos, pi, sin

from chasebox.draw.markup import Child, Node, h, number
from chasebox.draw.scene import Point


def discs(*circles: tuple[float, float, float]) -> str:
    return "".join(
        f"M{x - r:g} {y:g}a{r:g} {r:g} 0 0 0 {2 * r:g} 0a{r:g} {r:g} 0 0 0 {-2 * r:g} 0"
        for x, y, r in circles
    )


def polygon(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points) + "Z"


def star(tips: int, outer: float, inner: float) -> str:
    radii = (outer, inner) * tips
    return polygon(
        (radius * sin(pi * index / tips), -radius * cos(pi * index / tips))
        for index, radius in enumerate(radii)
    )


def paint(kind: str, data: str) -> Node:
    """A path, coloured by the class `dd-<kind>`."""
    return h("path", d=data, class_=f"dd-{kind}")


def put(at: Point, *art: Child, scale: float = 1, class_: str | None = None) -> Node:
    place = f"translate({number(at[0])} {number(at[1])})"
    return h(
        "g", art, class_=class_, transform=place if scale == 1 else f"{place} scale({scale:.3g})"
    )
