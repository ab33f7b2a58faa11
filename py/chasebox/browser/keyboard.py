"""The keys: Enter and Space on a control, Escape, and the arrows on a board."""

from typing import Any

from js import document

from chasebox.browser import focus
from chasebox.browser.board_geometry import heading_on_board
from chasebox.browser.host import Browser
from chasebox.browser.pointer import CONTROLS, FIELDS, control_of, press_of, wake_sound
from chasebox.draw.scene import Point
from chasebox.table.app import App
from chasebox.table.ui import gestures


class Keyboard:
    def __init__(self, app: App, browser: Browser, guard: gestures.SlipGuard) -> None:
        self._app, self._browser, self._guard = app, browser, guard

    def on_key(self, event: Any) -> None:
        self._browser.focus.by_keyboard = True
        app, key = self._app, getattr(event, "key", "")
        if key in ("Enter", " ") and _can_press(key, event.target):
            self._on_press(event)
            return
        self._guard.aim_moved()
        if key == "Escape" and not event.repeat:
            app.escape()
        elif key in gestures.ARROWS and not (app.sheet or event.altKey or event.metaKey):
            self._on_arrow(event, gestures.ARROWS[key])

    def _on_press(self, event: Any) -> None:
        if held := event.target.getAttribute("data-hold"):
            event.preventDefault()
            if not event.repeat:
                self._app.hold(held)
            return
        control = control_of(event.target.closest(CONTROLS))
        is_held_down = event.repeat and not control.repeats
        if is_held_down or not self._guard.allows(press_of(event, control, self._browser)):
            event.preventDefault()
        elif control.on_board:  # a browser makes a click only for its own kinds of control
            event.preventDefault()
            self._app.act(control.action)
            wake_sound(self._app, self._browser)

    def _on_arrow(self, event: Any, direction: Point) -> None:
        spots, target = self._app.spots(), event.target
        if not document.getElementById("board") or target.matches(FIELDS):
            return
        event.preventDefault()
        if target.matches(".spot"):
            here = target.getAttribute("data-act").partition(":")[2]
            heading = heading_on_board(target.closest("#board"), direction)
            if spot := gestures.spot_towards(spots, here, heading):
                focus.put_on_id(f"spot-{spot.target}")
        elif spots and not (direction[0] and document.getElementById("transport")):
            focus.put_on("#board .spot")
        elif direction[0] and document.getElementById("transport"):
            # Left on a control that the step takes away, the focus would go to the board.
            focus.put_on_id(f"do-step:{direction[0]}")
            self._app.act(f"step:{direction[0]}")


def _can_press(key: str, target: Any) -> bool:
    """Elsewhere the key types or scrolls. On the prompt, the focus waits for the next control."""
    if target.matches(FIELDS):
        return key == "Enter" and bool(target.matches("input"))
    return bool(target.closest(f"{CONTROLS}, #prompt"))
