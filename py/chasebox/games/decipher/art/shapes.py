"""Path data for simple shapes, so that many can share one element."""

from chasebox.draw.markup import Child, Node, h
from chasebox.draw.scene import Point


def box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}z"


def disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0"


def cross(x: float, y: float, arm: float) -> str:
    third = arm * 0.75
    return box(x - arm, y - third / 2, 2 * arm, third) + box(x - third / 2, y - arm, third, 2 * arm)


def path(name: str, data: str) -> Node:
    return h("path", d=data, class_=f"dc-{name}")


def at(point: Point, *art: Child, scale: float = 1, class_: str | None = None) -> Node:
    """`art`, which is drawn around (0, 0), moved to `point`."""
    place = f"translate({point[0]:g} {point[1]:g})" + ("" if scale == 1 else f" scale({scale:g})")
    return h("g", art, transform=place, class_=class_)
