"""The page's few delegated listeners, which turn DOM events into calls of the app."""

from collections.abc import Callable
from functools import partial
from math import dist
from typing import Any

import js
from js import document
from pyodide.ffi import create_proxy

from chasebox.browser import focus
from chasebox.browser.host import Browser
from chasebox.browser.methods import unbound
from chasebox.draw.scene import Point
from chasebox.table import gestures
from chasebox.table.app import App
from chasebox.table.screens.stage import Stage

_MAY_REPEAT = "[data-repeats], input, textarea, select, label"

_closest, _attribute = unbound(js.Element, "closest"), unbound(js.Element, "getAttribute")


class Listeners:
    def __init__(self, app: App, browser: Browser) -> None:
        self._app, self._browser = app, browser
        self._bounces = gestures.BounceFilter()
        self._finger: Point | None = None  # the last pixel of a finger held on the board
        self._dragging = self._drag_built = False
        for target, name, handler in (
            (browser.root, "click", self._on_click),
            (browser.root, "input", self._on_input),
            (browser.root, "submit", self._on_submit),
            (browser.root, "pointerdown", self._on_pointer_down),
            (browser.root, "pointermove", self._on_pointer_move),
            (js.window, "keydown", self._on_key),
            (js.window, "hashchange", self._on_address),
            (js.window, "storage", self._on_storage),
            (js.window, "pagehide", lambda _: app.hidden()),
            (document, "visibilitychange", self._on_visibility),
        ):
            target.addEventListener(name, create_proxy(handler))

    def _on_click(self, event: Any) -> None:
        # A click that a key made has no place of its own.
        pressed = bool(event.detail)
        if pressed and not _closest(event.target, _MAY_REPEAT):
            bounce = self._bounces.is_bounce(_pixel(event), event.timeStamp / 1000)
            if bounce or self._drag_built:
                self._drag_built = False
                event.preventDefault()
                return
        if work := read_click(self._app, event):
            work()
            self._wake_sound()

    def _wake_sound(self) -> None:
        if self._app.settings["sound"]:
            self._browser.sounds.wake()

    def _on_input(self, event: Any) -> None:
        target = event.target
        if field := target.getAttribute("data-edit"):
            self._app.edit(field, target.value)
        elif (action := target.getAttribute("data-file")) and target.files.length:
            self._read_file(action, target.files.item(0))
            target.value = ""

    def _read_file(self, action: str, file: Any) -> None:
        from chasebox.table.saves.backup import MAX_BACKUP_LENGTH

        if file.size > MAX_BACKUP_LENGTH:
            self._app.act(action, None)
            return
        unreadable = partial(self._app.notify, "That file could not be read.")
        file.arrayBuffer().then(
            lambda data: self._app.act(action, data.to_bytes()),
            lambda _: self._app.run(unreadable),
        )

    def _on_submit(self, event: Any) -> None:
        event.preventDefault()
        self._app.act(event.target.getAttribute("data-submit"))
        self._wake_sound()

    def _on_key(self, event: Any) -> None:
        self._browser.focus.by_keyboard = True
        app, key = self._app, getattr(event, "key", "")
        if key == "Escape":
            app.act("close" if app.sheet else "cancel")
        elif key in ("Enter", " ") and event.target.matches(".spot"):
            event.preventDefault()
            if not event.repeat:
                app.act(event.target.getAttribute("data-act"))
                self._wake_sound()
        elif key in gestures.ARROWS and not (app.sheet or event.altKey or event.metaKey):
            self._on_arrow(event, gestures.ARROWS[key])

    def _on_arrow(self, event: Any, direction: Point) -> None:
        screen, target = self._app.screen, event.target
        if not isinstance(screen, Stage) or target.matches("input"):
            return
        event.preventDefault()
        if target.matches(".spot"):
            here = target.getAttribute("data-act").partition(":")[2]
            if spot := gestures.spot_towards(screen.scene.spots, here, direction):
                focus.put_on_id(f"spot-{spot.target}")
        elif screen.scene.spots:
            focus.put_on("#board .spot")
        elif direction[0]:
            self._app.act(f"step:{direction[0]}")  # which only a replay has

    def _on_pointer_down(self, event: Any) -> None:
        self._browser.focus.by_keyboard = self._dragging = self._drag_built = False
        on_board = event.isPrimary and _closest(event.target, "#board")
        self._finger = _pixel(event) if on_board else None

    def _on_pointer_move(self, event: Any) -> None:
        if not (self._finger and event.buttons):
            self._finger = None
            return
        pixel, board = _pixel(event), document.getElementById("board")
        if not board or dist(pixel, self._finger) < gestures.DRAG_PIXELS:
            return
        pixels = gestures.points_between(self._finger, pixel)
        if not self._dragging:
            pixels.insert(0, self._finger)
        points, _ = _on_board(board, pixels)
        starts, self._dragging, self._finger = not self._dragging, True, pixel
        self._app.act("drag", points, starts, self._built_by_drag)

    def _built_by_drag(self) -> None:
        self._drag_built = True

    def _on_address(self, _event: Any) -> None:
        self._app.visit(js.location.hash[1:])
        self._browser.new_screen()

    def _on_storage(self, event: Any) -> None:
        self._app.storage_changed(event.key if isinstance(event.key, str) else None)

    def _on_visibility(self, _event: Any) -> None:
        self._browser.wake_lock.renew()
        if document.hidden:
            self._app.hidden()
        else:
            self._app.storage_changed()  # a page that was put away hears no storage events
            self._browser.offline.check_for_update()


def read_click(app: App, event: Any) -> Callable[[], None] | None:
    """What a click asks for, worked out now so that it can be done after the page has changed."""
    target = event.target
    board = _closest(target, "#board")
    if board and event.detail:
        (point,), units_per_pixel = _on_board(board, [_pixel(event)])
        return partial(app.act, "point", point, units_per_pixel)
    element = _closest(target, "[data-act], [data-select]")
    action = element and _attribute(element, "data-act")
    if element and not action:
        element.select()
    return partial(app.act, action) if action else None


def _pixel(event: Any) -> Point:
    return event.clientX, event.clientY


def _on_board(board: Any, pixels: list[Point]) -> tuple[list[Point], float]:
    """The pixels in the board's own units, and the size of one."""
    matrix = board.getScreenCTM()
    scale, left, top = matrix.a or 1, matrix.e, matrix.f
    return [((x - left) / scale, (y - top) / scale) for x, y in pixels], 1 / scale
