"""Messages that belong to no screen: a passing notice, and strips that stay."""

from typing import TYPE_CHECKING, NamedTuple

from chasebox.draw.markup import Node, h
from chasebox.table.icons import icon
from chasebox.table.widgets import button

if TYPE_CHECKING:
    from chasebox.table.app import App


class Notice(NamedTuple):
    text: str
    action: Node | None

    def render(self) -> Node:
        close = button("Dismiss", "dismiss", "close", "tool bare")
        return h("aside", h("p", self.text), self.action, close, id="notice", aria_label="Notice")


def strips(app: "App") -> list[Node]:
    found = []
    if app.library.has_unsaved_games:
        text = "Not saved: this browser's storage is full or blocked."
        found.append(_strip("unsaved", "warning", text, button("Export", "backup", id="rescue")))
    if app.offline_state == "update":
        found.append(
            _strip("update", "file", "A new version is ready.", button("Update", "update"))
        )
    return found


def _strip(name: str, symbol: str, text: str, action: Node) -> Node:
    content = (icon(symbol), h("p", text, role="status"), action)
    return h("aside", content, id=f"strip-{name}", class_="strip", aria_label=text)
