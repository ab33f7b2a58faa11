"""The whole log, the latest move first."""

from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, h
from chasebox.table.session.session import Session
from chasebox.table.ui.board.layout import log_list
from chasebox.table.ui.controls import button, row
from chasebox.table.ui.sheet import Sheet

PAGE = 150


class WholeLog(Sheet):
    title = phrase("All moves")

    def __init__(self, session: Session) -> None:
        self._session, self._most = session, PAGE
        self.style = f"game-{session.listing.id}"

    def body(self) -> Child:
        entries = self._session.log(self._most + 1)
        if not entries:
            return h("p", tr("No moves yet"))
        more = row(button(tr("Earlier moves"), "earlier")) if len(entries) > self._most else None
        return log_list(entries[: self._most], "all"), more

    def on_earlier(self, _: str) -> None:
        self._most += PAGE
