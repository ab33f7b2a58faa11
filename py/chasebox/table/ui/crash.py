"""What shows after an error that nobody expected."""

from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Node, h
from chasebox.table.ui.controls import button, row
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.shell import Shell


class Crash(Screen):
    title = phrase("Something went wrong")

    def __init__(self, shell: Shell, outbox: Outbox, details: str, record: str) -> None:
        self._shell, self._outbox = shell, outbox
        self._details, self._record = details, record

    def record(self) -> str:
        return self._record

    def render(self) -> Node:
        text = tr(
            "That was a fault in Chasebox, and nothing that you did. Your saved games are safe."
        )
        save_record = button(tr("Save the game's record"), "save-record", "file")
        return h(
            "main",
            h("h1", self.title, id="title", tabindex="-1"),
            h("p", text),
            row(button(tr("Try again"), "retry", style="primary"), button(tr("Home"), "home")),
            h("p", tr("A bug report helps most with the game's record and the error in it.")),
            row(
                button(tr("Save a report"), "report", "file"),
                save_record if self._record else None,
                button(tr("Back up all games"), "backup", "file"),
            ),
            id="crash",
            class_="page narrow prose",
        )

    def on_retry(self, _: str) -> None:
        self._shell.go(self._shell.fragment, replace=True)

    def on_home(self, _: str) -> None:
        self._shell.go("")

    def on_save_record(self, _: str) -> None:
        self._outbox.save_file(["chasebox", "game"], "txt", self._record)

    def on_report(self, _: str) -> None:
        """A record with the error as a comment, so that the report itself can be opened."""
        comment = self._details.replace("{", "(").replace("}", ")")
        self._outbox.save_file(["chasebox", "report"], "txt", f"{self._record}\n{{\n{comment}}}\n")
