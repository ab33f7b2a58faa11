"""The play screen on the table."""

from collections.abc import Mapping

from chasebox.core.errors import StepError
from chasebox.core.game import Seat
from chasebox.core.words import sentences, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.live.consent import TABLE
from chasebox.table.features.live.hosting import TableDriver
from chasebox.table.features.live.pairing import Invitations
from chasebox.table.features.live.room import Room
from chasebox.table.features.live.screens.company import Asking, Phones, away_mark
from chasebox.table.features.live.screens.invite import Invite
from chasebox.table.features.live.wire.line import Line, Surroundings
from chasebox.table.session.driver import Wait
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button, link
from chasebox.table.ui.play.saved import SavedPlay
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Question, Sheet


class TablePlay(SavedPlay[TableDriver]):
    _route = "table"

    def __init__(
        self, services: Services, room: Room, around: Surroundings, watch_from: int | None = None
    ) -> None:
        super().__init__(services, room.driver, watch_from)
        self.board.is_in_company = True
        self._room, self._around = room, around
        self._invitations = Invitations(around, services.outbox.base_url, self._admit)
        self._asking = Asking(self.board, self._answer)
        if (room.company().away or not room.has_guests) and not self._driver.outcome.over:
            self._shell.sheet = self._phones_sheet()

    def follow_up(self) -> None:
        room, sheet = self._room, self._shell.sheet
        if isinstance(sheet, Invite):  # a question can wait for the end of a pairing
            sheet.follow_up()
        else:
            self._asking.follow(room.consent.question_for(TABLE, room.voters()))
        room.tell()  # before this device's own drawing, which the others need not wait for
        super().follow_up()
        self.keeps_awake = self.keeps_awake or room.has_guests

    def put_away(self) -> None:
        self._session.cover()

    def leave(self) -> None:
        super().leave()
        self._invitations.cancel()
        self._room.is_paused = True
        self._around.later(0, self._tell_of_absence)  # unless the table is back at once

    def _tell_of_absence(self) -> None:
        room = self._room
        if room.is_paused and room.has_guests:
            room.tell()
            if self._shell.fragment == "night" and room.people:  # which leads back itself
                return
            back = link(tr("Back to the table"), f"table/{room.key}")
            self._shell.notify(tr("The phones are waiting."), back, lasting=True)

    # Those who are away

    @property
    def _awaited(self) -> Seat | None:
        wait, seat = self._driver.turn
        return seat if wait is Wait.PHONE and seat in self._room.company().away else None

    def _prompt_now(self) -> str:
        if seat := self._awaited:
            name = self.board.moment.context.name(seat)
            return sentences(tr("{name} is away.", name=name), tr("Who plays meanwhile?"))
        return super()._prompt_now()

    def _buttons(self) -> Child:
        if not (seat := self._awaited):
            return super()._buttons()
        stand_in = self._room.stand_in
        return (
            button(tr("Play here"), Action(f"stand-in:{seat}:", stand_in, seat, "")),
            button(tr("Computer"), Action(f"stand-in:{seat}:normal", stand_in, seat, "normal")),
            button(tr("Invite"), self._inviting(seat), style="primary", id="invite-again"),
        )

    def _seat_marks(self) -> Mapping[Seat, Child]:
        return {seat: self._mark(seat) for seat in self._room.company().away}

    def _mark(self, seat: Seat) -> Child:
        """The whole chip is a way to invite again."""
        label = tr("Invite {name}", name=self.board.moment.context.name(seat))
        cover = h("button", type="button", aria_label=label, data_act=self._inviting(seat))
        return away_mark(), None if self._shell.sheet else cover

    # Who is at the table

    def _company_tool(self) -> Node:
        opening = self._shell.opening("sheet:phones", self._phones_sheet)
        return button(tr("Phones"), opening, "phone", "tool")

    def _phones_sheet(self) -> Sheet:
        buttons = (
            self._share_button(),
            button(tr("Let someone watch"), self._inviting(None), "eye"),
            button(tr("Everyone plays here"), Action("close-table", self._ask_to_close)),
        )
        return Phones(self.board, self._driver, self._room.company, buttons, self._inviting)

    def _has_new_phone(self) -> bool:
        if self._room.company().away and not self._shell.sheet:
            self._shell.sheet = self._phones_sheet()
        return False

    def _inviting(self, seat: Seat | None) -> Action:
        def make() -> Sheet:
            self._shell.sheet = None  # an earlier invitation lets go of the camera first
            return Invite(
                self._shell,
                self._around.network,
                self._services.outbox,
                self._invitations,
                seat,
                self.board.moment.context.name(seat) if seat else "",
                self._inviting(seat),
                Action("by-link", self._go_by_link),
            )

        return self._shell.opening(f"invite:{seat}" if seat else "invite", make)

    def _admit(self, line: Line, seat: Seat | None) -> None:
        shell, was_expected = self._shell, seat is None or self._driver.has_phone(seat)
        self._room.admit(line, seat)
        is_complete = not self._room.company().away and (was_expected or not self._driver.here)
        if isinstance(shell.sheet, Invite):
            shell.sheet = None if is_complete else self._phones_sheet()
        self.board.sound("pick")
        shell.say(tr("Connected"))

    def _ask_to_close(self) -> None:
        if not self._room.has_guests:
            self._close()
            return
        text = tr("Every phone is disconnected, and the game goes on at this device.")
        yes = Action("close-table:yes", self._close)
        self._shell.sheet = Question(tr("Close the table?"), text, tr("Everyone plays here"), yes)

    def _close(self, then: str = "play") -> None:
        self._room.close()
        self._driver.end_live_play()
        self._shell.go(f"{then}/{self._room.key}", replace=True)

    def _go_by_link(self) -> None:
        """Phones that are connected lose their seats only once one is chosen there."""
        if self._room.has_guests:
            self._shell.go(f"link/{self._room.key}", replace=True)
        else:
            self._close(then="link")

    # What the others must agree to

    def _answer(self, number: int, agrees: bool) -> None:
        self._room.consent.answer(TABLE, str(number), agrees)
        if agrees:
            self._room.publish()

    def _undo(self, is_confirmed: bool = False) -> None:
        try:
            self._room.propose_undo(TABLE)
        except StepError as error:
            self.board.tell(error)
            return
        self._room.publish()
        if self._room.consent.vote:
            self.board.tell(tr("The others are being asked."), is_refusal=False)

    def _rematch(self) -> None:
        self._room.start_rematch()
