"""Sheets that only explain: a game's rules, in words and in pictures, and Chasebox itself."""

from collections.abc import Sequence
from functools import partial

from chasebox.core.registry import Listing
from chasebox.core.words import sentences, tr
from chasebox.draw import head_starts
from chasebox.draw.art import figure
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.offer import Picture
from chasebox.draw.scene import ViewContext
from chasebox.table.players.seating import presenter_of
from chasebox.table.ui.actions import CLOSE
from chasebox.table.ui.controls import button, row
from chasebox.table.ui.sheet import Message, Sheet
from chasebox.table.ui.shell import Shell


def rules_sheet(
    shell: Shell, game: Listing, view: object, more: Child = None, names: Sequence[str] = ()
) -> Message:
    """For the variant of `view`. With the players' `names`, it begins with their head starts."""
    presenter = presenter_of(game)
    helped = game.rules().head_starts(view) if names else ()
    lines = head_starts.lines(helped, partial(presenter.head_start, view), ViewContext(names, {}))
    rules = [*(h("p", h("mark", line)) for line in lines), *presenter.rulebook(view)]
    pictures = presenter.primer(view)
    note = h("p", h("mark", tr("What differs from the classic game is marked like this.")))
    opening = shell.opening("sheet:primer", partial(Primer, game, pictures))
    in_pictures = button(tr("In pictures"), opening, "eye") if pictures else None
    return Message(
        tr("How to play {game}", game=game.title),
        row(in_pictures, more) if in_pictures or more else None,
        (note, *rules) if any(map(_has_mark, rules)) else rules,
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


class Primer(Sheet):
    pauses = True

    def __init__(self, game: Listing, pictures: Sequence[Picture]) -> None:
        self.title = tr("How to play {game}", game=game.title)
        self.style = f"wide game-{game.id}"
        self._pictures = pictures

    @property
    def spoken(self) -> str:
        return sentences(*(picture.line for picture in self._pictures))

    def body(self) -> Child:
        leave = button(tr("Got it"), CLOSE, "tick", "primary", id="primer-close")
        return h("div", map(figure, self._pictures), leave, class_="primer")
