"""The two things that the app shows: a screen, and at most one sheet over it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from chasebox.core.match import Match
from chasebox.draw.markup import Child, Node, classes, h
from chasebox.table.widgets import button

if TYPE_CHECKING:
    from chasebox.table.app import App


class Screen:
    title = "Chasebox"
    keeps_awake = False
    may_follow: Sequence[str] = ()  # see `Host.show`

    def __init__(self, app: "App") -> None:
        self.app = app

    def prepare(self) -> None:
        """Called before each drawing, so that `render` itself changes nothing."""

    def render(self) -> Node:
        raise NotImplementedError

    def first_paint(self) -> Node | None:
        """What a later visit may show at this address before Python is up."""
        return None

    def match_at_hand(self) -> Match | None:
        return None

    def storage_changed(self) -> None:
        """Another tab, or a restored backup, has changed the saved games."""

    def leave(self) -> None:
        """Timers and the worker are stopped by the app."""


class Sheet(ABC):
    title = ""
    style = ""

    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def body(self) -> Child: ...

    def render(self) -> Node:
        heading = h("h2", self.title, id="sheet-title", tabindex="-1")
        return h(
            "div",
            h("div", class_="scrim", data_act="close"),
            h(
                "div",
                h("div", heading, button("Close", "close", "close", "tool bare"), class_="bar"),
                h("div", self.body(), class_="sheet-body", tabindex="0"),
                class_=classes("sheet", self.style),
                role="dialog",
                aria_modal="true",
                aria_labelledby="sheet-title",
            ),
            id=f"sheet-{type(self).__name__}",
            class_="sheet-layer",
        )


class Message(Sheet):
    """A sheet whose content is fixed when it opens."""

    def __init__(self, app: "App", title: str, *content: Child, style: str = "") -> None:
        super().__init__(app)
        self.title, self.style = title, style
        self._content = h("div", content, class_="prose")

    def body(self) -> Child:
        return self._content
