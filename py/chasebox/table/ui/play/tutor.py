"""The tutor's question before a blunder."""

from collections.abc import Callable
from functools import partial

from chasebox.core.words import percent, sentences, tr
from chasebox.draw.board import picture
from chasebox.draw.markup import h
from chasebox.draw.reasons import drawn
from chasebox.table.session.driver import Doubted, Jumped
from chasebox.table.session.local import LocalDriver
from chasebox.table.ui.actions import CLOSE, Action
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.why import why
from chasebox.table.ui.controls import button, row
from chasebox.table.ui.sheet import Choices


class TutorSheet(Choices):
    """It covers the board, so it has a picture of its own."""

    def __init__(self, board: BoardController, driver: LocalDriver, doubt: Doubted) -> None:
        move, better = doubt

        def if_it_stands(work: Callable[[], None]) -> None:
            if driver.tutor.has_doubted(move.step):  # another tab may have moved
                work()

        def show_better() -> None:
            driver.news.add(Jumped())  # which drops the move that was being built
            driver.give_hint(better.step)

        context = board.moment.context._replace(acting=False, hint=None, last_move=None)
        flaw, _, _, contrast = why(driver.match, move.step, better.step, context, driver.hides)
        scene = board.presenter.scene(board.moment.view, None, context)
        marked = scene._replace(overlay=[*scene.overlay, *drawn(flaw.marks, scene.size)])
        figures = tr(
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
        shown = h("div", picture(marked), class_=f"why-picture game-{board.listing.id}")
        text = sentences(flaw.text, contrast, figures)
        super().__init__(tr("Are you sure?"), text, (shown, answers))
