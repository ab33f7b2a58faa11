"""Fingers and the mouse: taps anywhere, and drags on the board."""

from collections.abc import Callable
from functools import partial
from math import dist
from typing import Any

from js import document

from chasebox.browser.board_geometry import on_board
from chasebox.browser.fingers import Fingers
from chasebox.browser.host import Browser
from chasebox.draw.scene import Point, tap_action
from chasebox.table.app import App
from chasebox.table.ui import gestures
from chasebox.table.ui.gestures import Box, Control, Press, SlipGuard

CONTROLS = "[data-act], a[href], button, label, summary"
FIELDS = "input, textarea, select"
_DOCK_BUTTON = "#dock button[data-act]"


class Pointer:
    def __init__(self, app: App, browser: Browser, guard: SlipGuard) -> None:
        self._app, self._browser, self._guard = app, browser, guard
        self._pixel: Point | None = None  # of a finger that is held on the board or a dock button
        self._board: Any = None
        self._button: Any = None
        self._fingers = Fingers(app)
        self._dragging = self._drag_built = self._is_holding = False

    def on_down(self, event: Any) -> None:
        self._browser.focus.by_keyboard = self._dragging = self._drag_built = False
        target = event.target
        self._board = target.closest("#board")
        self._fingers.down(event, self._board)
        self._button = None if self._board else target.closest(_DOCK_BUTTON)
        self._pixel = _pixel(event) if (self._board or self._button) and event.isPrimary else None
        self._is_holding = bool(held := None if self._board else target.closest("[data-hold]"))
        if held:
            self._app.hold(held.getAttribute("data-hold"))

    def on_up(self, event: Any) -> None:
        self._fingers.up(event)
        self._app.release()

    def on_cancel(self, event: Any) -> None:
        self._pixel = None
        self.on_up(event)

    def on_context_menu(self, event: Any) -> None:
        if self._is_holding:
            event.preventDefault()

    def on_move(self, event: Any) -> None:
        if self._fingers.moved(event):
            self._pixel, self._drag_built = None, True
        if not (self._pixel and event.buttons):
            self._pixel = None
            return
        pixel = _pixel(event)
        if dist(pixel, self._pixel) < gestures.DRAG_PIXELS:
            return
        if not (self._board and self._board.isConnected):
            self._pixel = None
            return
        pixels = gestures.points_between(self._pixel, pixel)
        if not self._dragging:
            pixels.insert(0, self._pixel)
        points, _ = on_board(self._board, pixels)
        starts, self._dragging, self._pixel = not self._dragging, True, pixel
        self._app.drag(points, starts, self._built_by_drag)

    def on_touch_end(self, event: Any) -> None:
        """A plain tap in play need not wait for the mouse events that come before its click.

        Any other is left to its click, and so is one that must take the focus from something.
        """
        pixel, self._pixel = self._pixel, None
        if not pixel or self._dragging or not event.cancelable:
            return
        if document.activeElement.matches(":focus-visible"):
            return
        event.preventDefault()
        if self._board:
            self._tap_board(event, self._board, pixel)
        elif self._is_meant(event, self._button, pixel):
            self._do(_press(self._app, self._button))

    def on_click(self, event: Any) -> None:
        target = event.target
        # A click that a key or a screen reader made has no place of its own.
        if event.detail and not target.closest(FIELDS):
            if self._drag_built or self._is_holding:  # the finger lifts from what it has done
                self._drag_built = self._is_holding = False
                return
            if board := target.closest("#board"):
                self._tap_board(event, board, _pixel(event))
                return
            if not self._is_meant(event, target.closest(CONTROLS), _pixel(event)):
                event.preventDefault()
                return
        self._do(read_click(self._app, event))

    def _tap_board(self, event: Any, board: Any, pixel: Point) -> None:
        (point,), units_per_pixel = on_board(board, [pixel])
        spot = gestures.spot_near(self._app.spots(), point, units_per_pixel)
        control = Control(tap_action(spot.target) if spot else "", on_board=True)
        if self._guard.allows(press_of(event, control, self._browser)._replace(pixel=pixel)):
            self._do(partial(self._app.point, point, units_per_pixel))

    def _is_meant(self, event: Any, element: Any, pixel: Point) -> bool:
        press = press_of(event, control_of(element), self._browser)
        return self._guard.allows(
            press._replace(pixel=pixel, box=_box(element) if element else None)
        )

    def _do(self, work: Callable[[], None] | None) -> None:
        if work:
            work()
            wake_sound(self._app, self._browser)

    def _built_by_drag(self) -> None:
        self._drag_built = True


def control_of(element: Any) -> Control:
    if not element:
        return Control()
    return Control(
        action=element.getAttribute("data-act") or element.getAttribute("href") or element.tagName,
        label=element.getAttribute("data-for") or element.textContent,
        on_board=element.matches(".spot"),
        repeats=element.hasAttribute("data-repeats"),
    )


def press_of(event: Any, control: Control, browser: Browser) -> Press:
    return Press(control, event.timeStamp / 1000, browser.drawings)


def wake_sound(app: App, browser: Browser) -> None:
    if app.settings["sound"]:
        browser.sounds.wake()
    if app.settings["aloud"]:
        browser.voice.unlock()


def read_click(app: App, event: Any) -> Callable[[], None] | None:
    """What a click asks for, worked out now so that it can be done after the page has changed."""
    target = event.target
    board = target.closest("#board")
    if board and event.detail:
        (point,), units_per_pixel = on_board(board, [_pixel(event)])
        return partial(app.point, point, units_per_pixel)
    element = target.closest("[data-act], [data-select]")
    return _press(app, element) if element else None


def _press(app: App, element: Any) -> Callable[[], None] | None:
    if action := element.getAttribute("data-act"):
        # An early tap, or one whose control went while the finger was down, may find none.
        return lambda: app.act(action) if app.offers(action) else None
    element.select()
    return None


def _pixel(event: Any) -> Point:
    return event.clientX, event.clientY


def _box(element: Any) -> Box:
    box = element.getBoundingClientRect()
    return Box(box.left, box.top, box.right, box.bottom)
