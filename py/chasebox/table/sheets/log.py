"""The whole log, the latest move first."""

from chasebox.draw.markup import Child, h
from chasebox.table.sheets import GameSheet
from chasebox.table.widgets import button, log_list, row

PAGE = 150


class Log(GameSheet):
    title = "All moves"
    _most = PAGE

    def body(self) -> Child:
        lines = self.play.log_sight().log(self._most + 1)
        more = row(button("Earlier moves", "earlier")) if len(lines) > self._most else None
        return (log_list(lines[: self._most], "all"), more) if lines else h("p", "No moves yet.")

    def on_earlier(self, _: str) -> None:
        self._most += PAGE
