"""The page on screen: its markup, its animations and what it says aloud."""

import json
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

import js
from js import document

from chasebox.browser.dom import Element
from chasebox.browser.focus import Focus
from chasebox.browser.methods import unbound
from chasebox.browser.timers import Timers
from chasebox.draw.markup import Node, grafted, to_html
from chasebox.draw.scene import Motion
from chasebox.table.host import BANNER_ID, BOARD_BOX_ID, Cancel

_REST_LAG_SECONDS = 0.02  # lets the board's frame reach the screen, and is too short to be seen

_by_id, _parse = document.getElementById, js.JSON.parse
_animate, _finish = unbound(js.Element, "animate"), unbound(js.Animation, "finish")


class Display:
    def __init__(self) -> None:
        self.root: Any = document.getElementById("app")
        self.focus = Focus()
        self.shown: Node | None = None
        self._frame = Element(None)
        self._announcer = document.getElementById("announcer")
        self._title = ""
        self._timers = Timers()
        self._cancel_rest: Cancel | None = None
        self._animations: list[Any] = []
        self._banner: Any = None
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")

    def show(self, page: Node, title: str, board_first: bool = False) -> None:
        if title != self._title:
            self._title = title
            document.title = title if title == "Chasebox" else f"{title} \u00b7 Chasebox"
        if self._cancel_rest:
            self._cancel_rest()
            self._cancel_rest = None
        # The keyboard's focus, and a box being typed in, must never be a step behind.
        if board_first and self.shown and not self.focus.by_keyboard:
            early = grafted(self.shown, page, BOARD_BOX_ID)
            if early:
                self._frame.patch(self.shown, early)
                self.shown = early
                rest = partial(self.show, page, title)
                self._cancel_rest = self._timers.later(_REST_LAG_SECONDS, rest, after_frame=True)
                return
        if page == self.shown:
            return
        self.focus.before_drawing()
        if self.shown is None:
            self.root.innerHTML = to_html(page)
            self._frame = Element(self.root.firstElementChild)
        else:
            self._frame.patch(self.shown, page)
        self.shown = page
        ids = (part.attributes.get("id", "") for part in page.children if isinstance(part, Node))
        self.focus.after_drawing(next((name for name in ids if name.startswith("sheet-")), ""))

    def new_screen(self) -> None:
        js.scrollTo(0, 0)

    def animate(self, motions: Sequence[Motion]) -> None:
        # Left running on an element that has gone, it puts all others on the main thread.
        if self._banner and (BANNER_ID in [m.id for m in motions] or not _by_id(BANNER_ID)):
            _finish(self._banner)
            self._banner = None
        still = self._reduced_motion.matches
        for element_id, keyframes, seconds, delay, easing in motions:
            element = _by_id(element_id)
            if element and not (still and any("transform" in frame for frame in keyframes)):
                animation = _animate(
                    element,
                    _parsed(json.dumps([*map(dict, keyframes)])),
                    duration=seconds * 1000,
                    delay=delay * 1000,
                    easing=easing,
                    fill="backwards",
                )
                if element_id == BANNER_ID:  # which a tap leaves to be read
                    self._banner = animation
                else:
                    self._animations.append(animation)

    def finish_animations(self) -> None:
        while self._animations:
            _finish(self._animations.pop())

    def announce(self, text: str) -> None:
        # A new element, so that the same words twice in a row are spoken twice.
        self._announcer.innerHTML = to_html(Node("p", {}, (text,)))

    def set_theme(self, theme: str) -> None:
        document.documentElement.dataset.theme = theme


@lru_cache(maxsize=32)
def _parsed(text: str) -> Any:
    """Quicker than `to_js` for nested values, and it makes no proxies of them."""
    return _parse(text)
