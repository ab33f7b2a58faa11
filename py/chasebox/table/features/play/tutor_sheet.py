"""The tutor's question before a blunder."""

from chasebox.core.words import percent, phrase, tr
from chasebox.draw.markup import Child, h
from chasebox.table.session.local import LocalSession
from chasebox.table.session.tutor import Doubt
from chasebox.table.ui.controls import button, row
from chasebox.table.ui.sheet import Sheet
from chasebox.table.ui.shell import Shell


class TutorSheet(Sheet):
    title = phrase("Are you sure?")

    def __init__(self, shell: Shell, session: LocalSession, doubt: Doubt) -> None:
        self._shell, self._session, self._doubt = shell, session, doubt

    def body(self) -> Child:
        text = tr(
            "After this move, your chance of winning is about {chance}. Another move gives {best}.",
            chance=percent(self._doubt.move.chance),
            best=percent(self._doubt.better.chance),
        )
        answers = row(
            button(tr("Play it anyway"), "insist"),
            button(tr("Show the better move"), "show-better"),
            button(tr("Think again"), "close", style="primary", id="think-again"),
        )
        return h("div", h("p", text), answers, class_="prose")

    def on_insist(self, _: str) -> None:
        if self._close():
            self._session.play(self._doubt.move.step)

    def on_show_better(self, _: str) -> None:
        if self._close():
            self._session.show_hint(self._doubt.better.step)

    def _close(self) -> bool:
        """Whether the question still stands: another tab may have moved."""
        self._shell.sheet = None
        return self._session.tutor.has_doubted(self._doubt.move.step)
