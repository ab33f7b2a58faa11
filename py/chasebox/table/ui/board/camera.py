"""Which part of a board is in sight: all of it, the move in hand, or what fingers have chosen."""

from collections.abc import Callable, Sequence
from math import dist
from typing import NamedTuple

from chasebox.draw.markup import number
from chasebox.draw.scene import Box, Point, Scene

# In pixels a unit, for a board whose places are 40 units apart.
_ROOMY = 0.9  # a board as large as this is left as it is
_CLOSE = 1.3  # a fingertip a place
_CLOSEST = 2.6
_WORTH_A_ZOOM = 1.12  # times the size of the whole board


class _Shot(NamedTuple):
    x: float  # the middle
    y: float
    scale: float  # pixels a unit


class Camera:
    def __init__(self, measure: Callable[[], Point | None]) -> None:
        """`measure` gives the board's width and height in pixels, if it is on the screen."""
        self._measure = measure
        self._size: Point = (1, 1)
        self._pixels: Point = (1, 1)
        self._focus: Box | None = None
        self._shot: _Shot | None = None

    @property
    def window(self) -> Box | None:
        """None for the whole board."""
        if self._shot is None:
            return None
        x, y, scale = self._shot
        width, height = (side / scale for side in self._pixels)
        return x - width / 2, y - height / 2, width, height

    def follow(self, scene: Scene) -> str:
        """Go where a new focus is. Returns the transform that would undo the change, if any."""
        self._size = scene.size
        if scene.focus == self._focus:
            return ""
        self._focus = scene.focus
        pixels = self._measure() if scene.focus else None
        self._pixels = pixels or self._pixels
        whole, before = self._whole(), self._shot
        self._shot = None
        if scene.focus and pixels and whole.scale < _ROOMY:
            left, top, width, height = scene.focus
            scale = min(self._pixels[0] / width, self._pixels[1] / height, _CLOSE)
            if scale > whole.scale * _WORTH_A_ZOOM:
                self._shot = self._kept_on_board(left + width / 2, top + height / 2, scale)
        return _undoing(before or whole, self._shot or whole) if before != self._shot else ""

    def move(self, before: Sequence[Point], after: Sequence[Point]) -> None:
        """One finger pans and two pinch. What was under them stays under them."""
        self._pixels = self._measure() or self._pixels
        whole = self._whole()
        x, y, scale = self._shot or whole
        spread = dist(*after) / dist(*before) if len(before) == 2 and dist(*before) else 1
        new_scale = min(scale * spread, max(_CLOSEST, whole.scale))
        if new_scale <= whole.scale:
            self._shot = None
            return
        (held_x, held_y), (to_x, to_y), shrink = _middle(before), _middle(after), scale / new_scale
        x, y = held_x - (to_x - x) * shrink, held_y - (to_y - y) * shrink
        self._shot = self._kept_on_board(x, y, new_scale)

    def show_all(self) -> None:
        self._shot = None

    def _whole(self) -> _Shot:
        (width, height), (across, down) = self._size, self._pixels
        return _Shot(width / 2, height / 2, min(across / width, down / height))

    def _kept_on_board(self, x: float, y: float, scale: float) -> _Shot:
        def kept(middle: float, length: float, pixels: float) -> float:
            half = min(pixels / scale, length) / 2
            return min(max(middle, half), length - half)

        (width, height), (across, down) = self._size, self._pixels
        return _Shot(kept(x, width, across), kept(y, height, down), scale)


def _middle(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def _undoing(before: _Shot, after: _Shot) -> str:
    factor = before.scale / after.scale
    x, y = after.x - before.x * factor, after.y - before.y * factor
    return f"translate({number(x)}px,{number(y)}px) scale({factor:.3f})"
