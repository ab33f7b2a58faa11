"""The page on screen: its markup, its focus, its animations and what it says aloud."""

import json
from collections.abc import Sequence
from typing import Any

import js
from pyscript import document

from chasebox.browser.dom import patch
from chasebox.draw.markup import Node, to_html
from chasebox.draw.scene import Motion

# Where the keyboard goes on from when the focused element has gone, the likeliest first.
_NEXT_TO_DO = (
    ".sheet #sheet-title",
    "#dock .primary:not([aria-disabled])",
    ".tray button[data-act^='tap:']:not([aria-disabled='true'], :disabled)",
    "#board .spot",
    "#dock .die-button",
    "#prompt",
    "#title",
)


class Display:
    def __init__(self) -> None:
        self.root: Any = document.getElementById("app")
        self.by_keyboard = False
        self._shown: Node | None = None
        self._title = ""
        self._sheet_id = ""
        self._opener_id = ""
        self._animating = False
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")

    def show(self, page: Node, title: str) -> None:
        if title != self._title:
            self._title = title
            document.title = title if title == "Chasebox" else f"{title} \u00b7 Chasebox"
        if page == self._shown:
            return
        focused_id = document.activeElement.id if document.activeElement else ""
        if self._shown is None:
            self.root.innerHTML = to_html(page)
        else:
            patch(self.root.firstElementChild, self._shown, page)
        self._shown = page
        self._place_focus(page, focused_id)

    def new_screen(self) -> None:
        js.scrollTo(0, 0)

    def _place_focus(self, page: Node, focused_id: str) -> None:
        ids = (c.attributes.get("id", "") for c in page.children if isinstance(c, Node))
        sheet_id = next((name for name in ids if name.startswith("sheet-")), "")
        was_open, self._sheet_id = self._sheet_id, sheet_id
        if sheet_id and sheet_id != was_open:
            self._opener_id = self._opener_id if was_open else focused_id
            focus(document.getElementById("sheet-title"))
            return
        if not self.by_keyboard and sheet_id == was_open:
            return
        wanted = self._opener_id if was_open and not sheet_id else focused_id
        now = document.activeElement
        if now and now.tagName != "BODY" and now.id != "prompt":
            return
        same = document.getElementById(wanted) if wanted not in ("", "prompt") else None
        focus(same or next(filter(None, map(self.root.querySelector, _NEXT_TO_DO)), None))

    def animate(self, motions: Sequence[Motion]) -> None:
        still = self._reduced_motion.matches
        for motion in motions:
            element = document.getElementById(motion.id)
            if element and not (still and any("transform" in frame for frame in motion.keyframes)):
                timing = {
                    "duration": motion.seconds * 1000,
                    "delay": motion.delay * 1000,
                    "easing": motion.easing,
                    "fill": "backwards",
                    "id": "banner" if motion.id == "banner" else "step",
                }
                element.animate(_to_js([dict(frame) for frame in motion.keyframes]), _to_js(timing))
                self._animating = True

    def finish_animations(self) -> None:
        if self._animating:
            self._animating = False
            for animation in document.getAnimations():
                if animation.id == "step":
                    animation.finish()

    def announce(self, text: str) -> None:
        # A new element, so that the same words twice in a row are spoken twice.
        document.getElementById("announcer").innerHTML = to_html(Node("p", {}, (text,)))

    def set_theme(self, theme: str) -> None:
        document.documentElement.dataset.theme = theme


def focus(element: Any) -> None:
    if element:
        element.focus(preventScroll=True)


def _to_js(value: object) -> Any:
    """Quicker than `to_js` for nested values, and it makes no proxies."""
    return js.JSON.parse(json.dumps(value))
