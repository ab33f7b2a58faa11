"""The page on screen: its markup, its animations and what it says aloud."""

from collections.abc import Sequence
from typing import Any

from js import document

from chasebox.browser.animations import Animations
from chasebox.browser.dom import patch
from chasebox.browser.focus import Focus
from chasebox.browser.history import History
from chasebox.browser.timers import Timers
from chasebox.draw.markup import Node, h, to_html
from chasebox.draw.scene import Motion


class Display:
    def __init__(self) -> None:
        self.root: Any = document.getElementById("app")
        self.focus = Focus()
        self.history = History()
        self.drawings = 0
        self.shown: Node | None = None
        self._announcer = document.getElementById("announcer")
        self._title = ""
        self._timers = Timers()
        self._animations = Animations()

    def show(self, page: Node, title: str) -> None:
        if title != self._title:
            self._title = title
            document.title = title if title == "Chasebox" else f"{title} \u00b7 Chasebox"
        ids = [part.attributes.get("id", "") for part in page.children if isinstance(part, Node)]
        sheet_id = next((name for name in ids if name.startswith("sheet-")), "")
        self.history.follow_sheet(bool(sheet_id))
        if page == self.shown:
            return
        self.drawings += 1
        self.focus.before_drawing(sheet_id)
        if self.shown is None:
            self.root.innerHTML = to_html(page)
        else:
            patch(self.root, h("div", self.shown), h("div", page))
        self.shown = page
        self._animations.end_banner_if_gone()
        self.focus.after_drawing(sheet_id)

    def animate(self, motions: Sequence[Motion]) -> None:
        self._animations.start(motions)

    def finish_animations(self) -> None:
        self._animations.finish()

    def announce(self, text: str) -> None:
        # A new element, so that the same words twice in a row are spoken twice.
        self._announcer.innerHTML = to_html(Node("p", {}, (text,)))

    def set_theme(self, theme: str) -> None:
        document.documentElement.dataset.theme = theme
