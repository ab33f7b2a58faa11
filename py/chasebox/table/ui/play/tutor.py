"""The tutor's question before a blunder."""

from collections.abc import Callable
from functools import partial

from chasebox.core.words import percent, tr
from chasebox.table.session.driver import Doubted, Jumped
from chasebox.table.session.local import LocalDriver
from chasebox.table.ui.actions import CLOSE, Action
from chasebox.table.ui.controls import button, row
from chasebox.table.ui.sheet import Choices


class TutorSheet(Choices):
    def __init__(self, driver: LocalDriver, doubt: Doubted) -> None:
        move, better = doubt

        def if_it_stands(work: Callable[[], None]) -> None:
            if driver.tutor.has_doubted(move.step):  # another tab may have moved
                work()

        def show_better() -> None:
            driver.news.add(Jumped())  # which drops the move that was being built
            driver.give_hint(better.step)

        text = tr(
            "After this move, your chance of winning is about {chance}. Another move gives {best}.",
            chance=percent(move.chance),
            best=percent(better.chance),
        )
        insist = Action("insist", if_it_stands, partial(driver.play, move.step))
        show = Action("show-better", if_it_stands, show_better)
        answers = row(
            button(tr("Play it anyway"), insist.closing()),
            button(tr("Show the better move"), show.closing()),
            button(tr("Think again"), CLOSE, style="primary", id="think-again"),
        )
        super().__init__(tr("Are you sure?"), text, answers)
