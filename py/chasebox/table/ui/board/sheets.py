"""The sheets that any board offers. Each follows the board's viewer, so a hand-over covers it."""

from chasebox.core.words import tr
from chasebox.draw.markup import Child, h
from chasebox.table.ui.about import rules_sheet
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.controls import button, row
from chasebox.table.ui.sheet import Panel
from chasebox.table.ui.shell import Shell


class BoardSheets:
    def __init__(self, shell: Shell, board: BoardController) -> None:
        self._shell, self._board = shell, board

    def on_rules(self, _: str) -> None:
        board = self._board
        self._shell.sheet = rules_sheet(board.listing, board.presenter.rulebook(board.moment.view))

    def on_panel(self, panel_id: str) -> None:
        board = self._board

        def content() -> Child:
            return board.presenter.panel(panel_id, board.moment.view, board.moment.context)

        for panel in board.presenter.panels:
            if panel.id == panel_id:
                self._shell.sheet = Panel(panel.label, content, f"game-{board.listing.id}")

    def show_position(self) -> None:
        board = self._board

        def content() -> Child:
            lines = board.presenter.describe(board.moment.view, board.moment.context).splitlines()
            return (
                h("div", [h("p", line) for line in lines if line], id="position-text"),
                row(button(tr("Copy as text"), "copy-position", "copy")),
            )

        self._shell.sheet = Panel(tr("Position as text"), content)
