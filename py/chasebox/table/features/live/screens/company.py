"""Who is at the table, and what they ask of each other: the same on the table and on a phone."""

from collections.abc import Callable

from chasebox.core.game import Seat
from chasebox.core.words import phrase, tr, tr_plural
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.live.wire.messages import Company, Proposal, Request
from chasebox.table.players.seat_info import SeatInfo
from chasebox.table.session.driver import GameDriver
from chasebox.table.ui.actions import CLOSE, Action
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.layout import seat_picture
from chasebox.table.ui.controls import button, level_name, row
from chasebox.table.ui.icons import icon
from chasebox.table.ui.sheet import Question, Sheet


def away_mark() -> Node:
    return h("span", icon("warning"), tr("Away"), class_="away")


class Phones(Sheet):
    title = phrase("Phones")

    def __init__(
        self,
        board: BoardController,
        driver: GameDriver,
        company: Callable[[], Company],
        buttons: Child,
        inviting: Callable[[Seat], Action] | None = None,
    ) -> None:
        """Only the table is `inviting`."""
        self._driver, self._board, self._company = driver, board, company
        self._buttons, self._inviting, self._is_table = buttons, inviting, inviting is not None
        self.style = f"game-{board.listing.id}"

    def body(self) -> Child:
        company = self._company()
        rows = [self._row(info, company) for info in self._driver.seats.all()]
        watching = tr_plural(
            "{count} device is watching.", "{count} devices are watching.", company.watchers
        )
        how = tr(
            "Put every device on the same Wi-Fi, or on the hotspot of a phone that is not playing. "
            "No internet is needed."
        )
        return (
            h("p", how) if self._is_table else None,
            h("ul", rows, id="phones"),
            h("p", watching, id="watchers", class_="aside") if company.watchers else None,
            row(self._buttons, button(tr("Done"), CLOSE, style="primary", id="phones-done")),
        )

    def _row(self, info: SeatInfo, company: Company) -> Node:
        seat, name = info.seat, self._board.moment.context.name(info.seat)
        state: Child = tr("On the table")
        if info.level:
            state = level_name(info.level)
        elif seat in company.away:
            state = away_mark()
        elif seat in company.phones:
            state = h("span", icon("tick"), tr("Connected"), class_="connected")
        elif self._is_table and not info.is_here:
            state = tr("Plays on another device")
        style = "primary" if seat in company.away else ""
        label = tr("Invite {name}", name=name)
        return h(
            "li",
            seat_picture(self._board, seat),
            h("div", h("b", name, dir="auto"), h("small", state)),
            button(tr("Invite"), self._inviting(seat), "qr", style, aria_label=label)
            if self._inviting
            else None,
        )


class Asking:
    """Puts a proposal to this device."""

    def __init__(self, board: BoardController, answer: Callable[[int, bool], None]) -> None:
        self._shell, self._board, self._answer = board.services.shell, board, answer
        self._number = 0  # of the last one that was put
        self._sheet: Sheet | None = None

    def follow(self, proposal: Proposal | None) -> None:
        shell, sheet = self._shell, self._sheet
        if sheet and shell.sheet is not sheet:  # to close it is to say no
            self._sheet = None
            self._answer(self._number, False)
        elif sheet and not proposal:
            self._sheet = shell.sheet = None
            self._number = 0
        if proposal and proposal.number != self._number:
            self._number = proposal.number
            self._sheet = shell.sheet = self._question(proposal)

    def _agree(self) -> None:
        self._sheet = self._shell.sheet = None
        self._answer(self._number, True)

    def _question(self, proposal: Proposal) -> Sheet:
        name = self._board.moment.context.name(proposal.seat)
        if proposal.request is Request.UNDO:
            title = tr("Take back the last move of {name}?", name=name)
            text = tr("All that came after it is taken back too, if everyone agrees.")
        else:
            title, text = tr("Rematch"), tr("{name} wants to play again.", name=name)
        agree = Action("agree", self._agree)
        question = Question(title, text, tr("I agree"), agree, tr("No, thanks"))
        question.pauses = False
        return question
