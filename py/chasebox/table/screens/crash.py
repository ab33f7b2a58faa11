"""What shows after an error that nobody expected."""

import traceback
from typing import TYPE_CHECKING

from chasebox.core.match import Match
from chasebox.draw.markup import Node, h
from chasebox.table.parts import Screen
from chasebox.table.widgets import button, row

if TYPE_CHECKING:
    from chasebox.table.app import App


class Crash(Screen):
    title = "Something went wrong"

    def __init__(self, app: "App", error: Exception, match: Match | None) -> None:
        super().__init__(app)
        self._match = match
        self._details = "".join(traceback.format_exception(error))
        app.host.report_error(self._details)

    def match_at_hand(self) -> Match | None:
        return self._match

    def render(self) -> Node:
        text = "That was a fault in Chasebox, and nothing that you did. Your saved games are safe."
        return h(
            "main",
            h("h1", self.title, id="title", tabindex="-1"),
            h("p", text),
            row(button("Try again", "retry", style="primary"), button("Home", "home")),
            h("p", "A bug report helps most with the game's record and the error in it."),
            row(
                button("Save a report", "report", "file"),
                button("Save the game's record", "save-record", "file") if self._match else None,
                button("Back up all games", "backup", "file"),
            ),
            id="crash",
            class_="page narrow prose",
        )

    def on_retry(self, _: str) -> None:
        self.app.go(self.app.fragment, replace=True)

    def on_home(self, _: str) -> None:
        self.app.go("")

    def on_report(self, _: str) -> None:
        """A record with the error as a comment, so that the report itself can be opened."""
        record = self._match.to_record() if self._match else ""
        comment = self._details.replace("{", "(").replace("}", ")")
        self.app.commands.save_file(["chasebox", "report"], "txt", f"{record}\n{{\n{comment}}}\n")
