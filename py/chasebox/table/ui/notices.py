"""Messages that belong to no screen: a passing notice, and strips that stay."""

from collections.abc import Callable
from typing import NamedTuple

from chasebox.core.words import tr
from chasebox.draw.markup import Node, h
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button
from chasebox.table.ui.icons import icon


class Toast(NamedTuple):
    text: str
    action: Node | None

    def render(self, dismiss: Callable[[], None]) -> Node:
        close = button(tr("Dismiss"), Action("dismiss", dismiss), "close", "tool bare")
        text = h("p", self.text)
        return h("aside", text, self.action, close, id="notice", aria_label=tr("Notice"))


def strip(name: str, symbol: str, text: str, *actions: Node) -> Node:
    content = (icon(symbol), h("p", text, role="status"), actions)
    return h("aside", content, id=f"strip-{name}", class_="strip", aria_label=text)
