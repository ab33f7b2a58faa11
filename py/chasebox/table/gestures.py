"""Sense from raw input: a bounce of the finger, a drag between samples, an arrow key."""

from collections.abc import Sequence
from math import dist

from chasebox.draw.scene import Point, Spot

BOUNCE_SECONDS = 0.28
BOUNCE_PIXELS = 16
DRAG_PIXELS = 12

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class BounceFilter:
    """A second tap at the same place, quicker than anyone could have seen what the first did."""

    def __init__(self) -> None:
        self._last: tuple[Point, float] | None = None

    def is_bounce(self, pixel: Point, seconds: float) -> bool:
        last = self._last
        if last and seconds - last[1] < BOUNCE_SECONDS and dist(pixel, last[0]) < BOUNCE_PIXELS:
            return True
        self._last = pixel, seconds
        return False


def points_between(start: Point, end: Point) -> list[Point]:
    """Pixels close enough together that a quick drag skips no square."""
    count = int(dist(start, end) // DRAG_PIXELS) + 1
    (x, y), (end_x, end_y) = start, end
    return [(x + (end_x - x) * i / count, y + (end_y - y) * i / count) for i in range(1, count + 1)]


def spot_towards(spots: Sequence[Spot], target: str, direction: Point) -> Spot | None:
    """The spot that an arrow key leads to from `target`: near, and nearly straight ahead."""
    start = next((spot for spot in spots if spot.target == target), None)
    if start is None:
        return None
    dx, dy = direction

    def ahead(spot: Spot) -> float:
        return (spot.x - start.x) * dx + (spot.y - start.y) * dy

    def cost(spot: Spot) -> float:
        return ahead(spot) + 3 * abs((spot.x - start.x) * dy - (spot.y - start.y) * dx)

    return min((spot for spot in spots if ahead(spot) > 0), key=cost, default=None)
