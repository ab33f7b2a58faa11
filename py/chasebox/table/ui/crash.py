"""What shows after an error that nobody expected."""

from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Node, h
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button, row
from chasebox.table.ui.opener import backing_up
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Services


class Crash(Screen):
    title = phrase("Something went wrong")

    def __init__(self, services: Services, details: str, record: str) -> None:
        self._services = services
        self._details, self._record = details, record

    def record(self) -> str:
        return self._record

    def render(self) -> Node:
        text = tr(
            "That was a fault in Chasebox, and nothing that you did. Your saved games are safe."
        )
        shell = self._services.shell
        save = Action("save-record", self._save, "game", self._record)
        save_record = button(tr("Save the game's record"), save, "file")
        retry, home = Action("retry", shell.reopen), Action("home", shell.go, "")
        return h(
            "main",
            h("h1", self.title, id="title", tabindex="-1"),
            h("p", text),
            row(button(tr("Try again"), retry, style="primary"), button(tr("Home"), home)),
            h("p", tr("A bug report helps most with the game's record and the error in it.")),
            row(
                button(tr("Save a report"), Action("report", self._report), "file"),
                save_record if self._record else None,
                button(tr("Back up all games"), backing_up(self._services), "file"),
            ),
            id="crash",
            class_="page narrow prose",
        )

    def _save(self, name: str, text: str) -> None:
        self._services.outbox.save_file(["chasebox", name], "txt", text)

    def _report(self) -> None:
        """A record with the error as a comment, so that the report itself can be opened."""
        comment = self._details.replace("{", "(").replace("}", ")")
        self._save("report", f"{self._record}\n{{\n{comment}}}\n")
