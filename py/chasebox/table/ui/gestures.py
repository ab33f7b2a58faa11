"""Sense from raw input: a slip of the finger, a drag between samples, an arrow key."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from chasebox.draw.scene import Point, Spot, tap_action

BOUNCE_SECONDS = 0.28  # nobody can have seen what the first press did
NEXT_STEP_SECONDS = 0.45  # enough to see the next step of a move, which is expected
NOTICE_SECONDS = 1.0  # enough to notice a control that nobody expected

WOBBLE_PIXELS = 16  # between two taps at one point
REACH_PIXELS = 80  # between two taps at one large control
SNAP_PIXELS = 30
DRAG_PIXELS = 12

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Control(NamedTuple):
    """What a press lands on. Two that are equal mean the same to the person pressing."""

    action: str = ""  # empty where there is no control
    label: str = ""
    on_board: bool = False
    repeats: bool = False  # made to be pressed as fast as one likes

    @property
    def is_part_of_a_move(self) -> bool:
        return self.action.startswith(tap_action(""))


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Press(NamedTuple):
    """A tap, or Enter or Space on what has the focus."""

    control: Control
    seconds: float
    drawing: int  # changes whenever the page does
    pixel: Point | None = None  # a key has none
    box: Box | None = None  # of the control, unless it is on the board

    def is_aimed_like(self, earlier: "Press") -> bool:
        if self.pixel is None or earlier.pixel is None:
            return self.pixel == earlier.pixel
        (x, y), box, apart = self.pixel, earlier.box, dist(self.pixel, earlier.pixel)
        if box and box.left <= x <= box.right and box.top <= y <= box.bottom:
            return apart < REACH_PIXELS
        return apart < WOBBLE_PIXELS


class _Run:
    """Presses at one place, with no pause long enough to look."""

    def __init__(self, first: Press) -> None:
        self.latest = first
        self.fired = first  # the latest that was let through
        self.meant = {first.control}  # all that were
        self.found_at = first.seconds  # when the finger first met the control of `latest`


class SlipGuard:
    """Stops a press that was meant for whatever was in its place a moment ago.

    A control that turns up during a run of presses is held back. It answers after a pause, after
    a press elsewhere, or, if it is part of a move, once it has been pressed long enough to be seen.
    """

    def __init__(self) -> None:
        self._run: _Run | None = None

    def aim_moved(self) -> None:
        """The person has typed, or has moved the focus."""
        self._run = None

    def allows(self, press: Press) -> bool:
        run = self._run
        if not (run and press.is_aimed_like(run.fired) and _follows_closely(run, press)):
            self._run = _Run(press)
            return True
        if press.control != run.latest.control:
            run.found_at = press.seconds
        run.latest = press
        if _is_bounce(run.fired, press) or _is_held(run, press):
            return False
        run.fired = press
        run.meant.add(press.control)
        return True


def _follows_closely(run: _Run, press: Press) -> bool:
    return press.seconds - run.latest.seconds < _time_to_see(run.fired.control, press.control)


def _time_to_see(before: Control, now: Control) -> float:
    in_a_move = before.is_part_of_a_move and now.is_part_of_a_move
    return NEXT_STEP_SECONDS if in_a_move and (before.on_board or now.on_board) else NOTICE_SECONDS


def _is_bounce(fired: Press, press: Press) -> bool:
    corrects_a_miss = press.control != fired.control and press.drawing == fired.drawing
    too_soon = press.seconds - fired.seconds < BOUNCE_SECONDS
    return too_soon and not (press.control.repeats or corrects_a_miss)


def _is_held(run: _Run, press: Press) -> bool:
    control = press.control
    if not control.action or control in run.meant or press.drawing == run.fired.drawing:
        return False
    if not (control.is_part_of_a_move or control.action.startswith("die:")):
        return True
    return press.seconds - run.found_at < _time_to_see(run.fired.control, control)


def spot_near(spots: Sequence[Spot], point: Point, units_per_pixel: float) -> Spot | None:
    """The spot that a tap on the board is on, or only just misses."""
    spot = min(spots, key=lambda each: dist(point, (each.x, each.y)), default=None)
    if spot and dist(point, (spot.x, spot.y)) <= max(spot.radius, SNAP_PIXELS * units_per_pixel):
        return spot
    return None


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
