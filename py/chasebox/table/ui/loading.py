"""In place of a screen that needs something fetched first."""

from collections.abc import Callable

from chasebox.core.words import tr
from chasebox.draw.markup import Node, h
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button, page, row
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.shell import Shell


class Loading(Screen):
    def __init__(self, shell: Shell, load: Callable[[Callable[[bool], None]], None]) -> None:
        """Once `load` has succeeded, the address is shown again."""
        self._shell, self._has_failed = shell, False
        load(shell.callback(self._loaded))

    @property
    def spoken(self) -> str:
        return ""

    def render(self) -> Node:
        if not self._has_failed:
            return page(self.title, h("p", tr("Loading\u2026"), role="status"))
        text = tr("This part of Chasebox could not be loaded. Go online, and try again.")
        again = button(tr("Try again"), Action("load-again", self._shell.reopen), style="primary")
        return page(self.title, h("p", text, role="alert"), row(again))

    def _loaded(self, has_loaded: bool) -> None:
        self._has_failed = not has_loaded
        if has_loaded:
            self._shell.reopen()
