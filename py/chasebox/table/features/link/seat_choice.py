"""Who are you? Choosing the seat to play on this device."""

from collections.abc import Sequence

from chasebox.core.game import Seat
from chasebox.core.words import listed, tr
from chasebox.draw.markup import Child, Node, classes, h
from chasebox.table.players.seating import SHOWN_NAME_LENGTH
from chasebox.table.session.local import LocalSession
from chasebox.table.session.seats import SeatInfo
from chasebox.table.session.session import Wait
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.layout import seat_picture
from chasebox.table.ui.controls import button, link, row, text_box
from chasebox.table.ui.sheet import Question, Sheet
from chasebox.table.ui.shell import Shell


class Seats(Sheet):
    def __init__(self, session: LocalSession, board: BoardController) -> None:
        self._session, self._board = session, board
        self._is_guest = board.moment.turn.wait is Wait.SEAT_CHOICE
        self.title = tr("Who are you?") if self._is_guest else tr("Play by link")
        self.style = f"game-{board.listing.id}"
        self.name = ""

    def body(self) -> Child:
        game, status = self._board.listing, self._session.status()
        people = [info for info in self._session.seats.all() if not info.level]
        people.sort(key=lambda info: info.is_claimed)
        how = tr("After each of your moves, send the link. Open the one that comes back.")
        label = tr("Your name, if you like")
        name = text_box(
            label,
            "own-name",
            self.name,
            placeholder=label,
            maxlength=SHOWN_NAME_LENGTH,
            autocapitalize="words",
            dir="auto",
        )
        learn = link(tr("Learn in two minutes"), f"learn/{game.id}/{status.key}", "learn")
        return (
            h("p", h("b", tr("{game}, by link.", game=game.title)), " ", how),
            h("div", name, map(self._seat_button, people), class_="stack"),
            row(
                learn if self._is_guest and self._board.presenter.lessons() else None,
                button(tr("Everyone plays here"), "sit"),
            ),
            secrets_warning(status.hides),
        )

    def _seat_button(self, info: SeatInfo) -> Node:
        moment = self._board.moment
        is_free = self._is_guest and not info.is_claimed
        is_taken = info.is_claimed and not info.is_here
        words = h(
            "span",
            h("span", tr("I am {name}", name=moment.context.name(info.seat))),
            h("small", tr("Plays on another device")) if is_taken else None,
        )
        return h(
            "button",
            seat_picture(self._board, info.seat),
            words,
            type="button",
            id=f"do-sit:{info.seat}",
            class_=classes("button seat-button", is_free and "free"),
            data_act=f"sit:{info.seat}",
        )

    def edit_own_name(self, _: str, name: str) -> None:
        self.name = name


class SeatActions:
    def __init__(self, shell: Shell, session: LocalSession) -> None:
        self._shell, self._session, self._seats = shell, session, session.seats
        self._own_name = ""  # as typed before a question came between

    def on_sit(self, argument: str) -> None:
        """Play one seat here and the others by link, or with no seat, everyone here."""
        number, _, confirmed = argument.partition(":")
        people = [info.seat for info in self._seats.all() if not info.level]
        seats = [seat for seat in people if number in ("", str(seat))]
        if isinstance(self._shell.sheet, Seats):
            self._own_name = self._shell.sheet.name
        self._shell.sheet = self._shell.notice = None
        if not confirmed and self._seats.is_takeover(seats):
            self._shell.sheet = self._takeover_question(seats, f"sit:{number}:yes")
        elif seats:
            is_guest = self._session.moment().turn.wait is Wait.SEAT_CHOICE
            self._seats.sit(seats, self._own_name if number else "")
            self._own_name = ""
            if is_guest and number:
                self._session.watch_from()

    def on_real_dice(self, _: str) -> None:
        if not self._session.status().is_strict:
            self._seats.switch_dice()

    def _takeover_question(self, seats: Sequence[Seat], action: str) -> Question:
        status = self._session.status()
        context = self._session.moment().context
        names = listed([context.name(seat) for seat in seats if seat not in status.here])
        text = (
            tr("You will see the cards of {names}, and everyone will be told.", names=names)
            if status.hides
            else tr("You will play for {names}, and everyone will be told.", names=names)
        )
        return Question(
            tr("Take another's seat?"), text, tr("Change your seat"), action, tr("Cancel")
        )


def secrets_warning(hides: bool) -> Child:
    text = tr(
        "The link and the record hold every hand, although the page shows only yours. "
        "Anyone who digs into them can read the cards, so play with people you trust."
    )
    return h("p", text, class_="aside") if hides else None
