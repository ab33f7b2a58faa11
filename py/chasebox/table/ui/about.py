"""Sheets that only explain."""

from collections.abc import Sequence

from chasebox.core.registry import Listing
from chasebox.core.words import tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.ui.controls import row
from chasebox.table.ui.sheet import Message


def rules_sheet(game: Listing, rules: Sequence[Node], more: Child = None) -> Message:
    note = h("p", h("mark", tr("This game has house rules. They are marked like this.")))
    content = (note, *rules) if any(map(_has_mark, rules)) else rules
    return Message(
        tr("How to play {game}", game=game.title),
        more and row(more),
        content,
        style=f"wide game-{game.id}",
    )


def _has_mark(node: Node | str) -> bool:
    return isinstance(node, Node) and (node.tag == "mark" or any(map(_has_mark, node.children)))


def about() -> Message:
    privacy = tr(
        "Chasebox has no server and no account. Your games stay in this browser until you send one."
    )
    thanks = tr("It runs on Python, through Pyodide and PyScript, and on other people's free work.")
    notices = h("a", tr("Their licences"), href="licences.txt", target="_blank", class_="button")
    return Message(tr("About Chasebox"), h("p", privacy), h("p", thanks), row(notices))
