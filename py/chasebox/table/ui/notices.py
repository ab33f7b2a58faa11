"""Messages that belong to no screen: a passing notice, and strips that stay."""

from typing import NamedTuple

from chasebox.core.words import tr
from chasebox.draw.markup import Node, h
from chasebox.table.ui.controls import button
from chasebox.table.ui.icons import icon


class Toast(NamedTuple):
    text: str
    action: Node | None

    def render(self) -> Node:
        close = button(tr("Dismiss"), "dismiss", "close", "tool bare")
        text = h("p", self.text)
        return h("aside", text, self.action, close, id="notice", aria_label=tr("Notice"))


def strips(has_unsaved_games: bool, has_update: bool) -> list[Node]:
    found = []
    if has_unsaved_games:
        text = tr("Not saved: this browser's storage is full or blocked.")
        export = button(tr("Export"), "backup", id="rescue")
        found.append(_strip("unsaved", "warning", text, export))
    if has_update:
        update = button(tr("Update"), "update")
        later = button(tr("Dismiss"), "hide-update", "close", "tool bare")
        found.append(_strip("update", "file", tr("A new version is ready."), update, later))
    return found


def _strip(name: str, symbol: str, text: str, *actions: Node) -> Node:
    content = (icon(symbol), h("p", text, role="status"), actions)
    return h("aside", content, id=f"strip-{name}", class_="strip", aria_label=text)
