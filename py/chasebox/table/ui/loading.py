"""In place of a screen whose code is being fetched."""

from chasebox.core.words import tr
from chasebox.draw.markup import Node, h
from chasebox.table.ui.controls import button, page, row
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.shell import Shell


class Loading(Screen):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.has_failed = False

    def render(self) -> Node:
        if not self.has_failed:
            return page(self.title, h("p", tr("Loading\u2026"), role="status"))
        text = tr("This part of Chasebox could not be loaded. Go online, and try again.")
        again = button(tr("Try again"), "load-again", style="primary")
        return page(self.title, h("p", text, role="alert"), row(again))

    def on_load_again(self, _: str) -> None:
        self._shell.go(self._shell.fragment, replace=True)
