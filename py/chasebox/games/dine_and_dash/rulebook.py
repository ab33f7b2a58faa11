"""The rules as a player reads them in the page."""

from chasebox.draw.markup import Node, h


def rulebook() -> list[Node]:
    return [h("p", "Swallow a rival, then get home before they wriggle out.")]
