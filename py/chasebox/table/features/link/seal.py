"""The small seal on the board, and what it says."""

from functools import partial

from chasebox.core.words import tr
from chasebox.draw.markup import Node, classes, h
from chasebox.table.features.link import wording
from chasebox.table.features.link.referee import Sealed
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.controls import button
from chasebox.table.ui.sheet import Message, Sheet

_WHOLE = "M12 2.5l7.5 3v6c0 5-3.5 8.5-7.5 10-4-1.5-7.5-5-7.5-10v-6zM8.5 12l2.5 2.5 4.5-5"
_BROKEN = "M12 2.5l7.5 3v6c0 5-3.5 8.5-7.5 10-4-1.5-7.5-5-7.5-10v-6zM12 3l-2 6 4 3-3 4 1 5"


def seal_button(board: BoardController, referee: Sealed | None) -> Node | None:
    if not referee or referee.device.line.has_real_dice:
        return None
    is_broken = referee.save.link.is_broken
    opening = board.services.shell.opening("sheet:seal", partial(_sheet, board, referee))
    style = classes("tool bare seal", "broken" * is_broken)
    return button(_title(is_broken), opening, _BROKEN if is_broken else _WHOLE, style)


def faults(board: BoardController, referee: Sealed) -> list[Node]:
    line, names = referee.device.line, board.moment.context.names
    texts = *wording.broken_seal(line, names), *wording.false_hands(line, names)
    return [h("p", text, class_="callout") for text in texts]


def hands(board: BoardController, referee: Sealed) -> Node | None:
    line = referee.device.line
    if not (line.is_over and line.cards):
        return None
    return h(
        "p", wording.checked_hands(line, board.moment.context.names), id="hands", class_="aside"
    )


def _title(is_broken: bool) -> str:
    return tr("The seal is broken") if is_broken else tr("A sealed game")


def _sheet(board: BoardController, referee: Sealed) -> Sheet:
    promises = (
        tr("Nobody can choose a die or a card, or get another by trying again."),
        tr("Nobody can read your cards from a link.")
        if referee.device.line.is_secret
        else tr("Only your own browser can move for you."),
        tr("If a move is changed after it has been seen, everyone is told."),
    )
    listed = h("ul", [h("li", text) for text in promises])
    return Message(_title(referee.save.link.is_broken), faults(board, referee), listed)
