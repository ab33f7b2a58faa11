"""The sheets that any board offers. Each follows the board's viewer, so a hand-over covers it."""

from functools import partial

from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.ui.about import rules_sheet
from chasebox.table.ui.actions import Action
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.layout import log_list
from chasebox.table.ui.controls import button, row
from chasebox.table.ui.sheet import Panel, Sheet

LOG_PAGE = 150


def rules_button(board: BoardController, style: str = "tool", more: Child = None) -> Node:
    def make() -> Sheet:
        view, names = board.moment.view, board.moment.context.names
        return rules_sheet(board.services.shell, board.listing, view, more, names)

    opening = board.services.shell.opening(f"rules:{board.listing.id}", make)
    return button(tr("Rules"), opening, "rules", style)


def position_button(board: BoardController, style: str = "", more: Child = None) -> Node:
    """It copies what an onlooker may know."""

    def copy() -> None:
        driver = board.session.driver
        onlooker, count = Viewpoint(driver.match, hides=driver.hides), driver.step_count
        text = board.presenter.describe(onlooker.view(count), onlooker.context(count))
        board.services.outbox.copy(text, tr("The position is copied."))

    def content() -> Child:
        lines = board.presenter.describe(board.moment.view, board.moment.context).splitlines()
        return (
            h("div", [h("p", line) for line in lines if line], id="position-text"),
            row(button(tr("Copy as text"), Action("copy-position", copy), "copy"), more),
        )

    label = tr("Position as text")
    opening = board.services.shell.opening("sheet:position", partial(Panel, label, content))
    return button(label, opening, "text", style)


class WholeLog(Sheet):
    title = phrase("All moves")

    def __init__(self, board: BoardController, more: Child = None) -> None:
        self._session, self._more, self._most = board.session, more, LOG_PAGE
        self.style = f"game-{board.listing.id}"

    def body(self) -> Child:
        entries = self._session.log(self._most + 1)
        if not entries:
            return h("p", tr("No moves yet"))
        earlier = button(tr("Earlier moves"), Action("earlier", self._show_earlier))
        buttons = row(earlier if len(entries) > self._most else None, self._more)
        return log_list(entries[: self._most], "all"), buttons

    def _show_earlier(self) -> None:
        self._most += LOG_PAGE
