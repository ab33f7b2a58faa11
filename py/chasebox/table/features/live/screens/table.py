"""The play screen on the table."""

from functools import partial

from chasebox.core.errors import StepError
from chasebox.core.game import Seat
from chasebox.core.words import sentences, tr
from chasebox.draw.markup import Child, h
from chasebox.table.features.live.consent import TABLE
from chasebox.table.features.live.hosting import TableSession
from chasebox.table.features.live.pairing import Invitations
from chasebox.table.features.live.room import Room
from chasebox.table.features.live.screens.company import Asking, Phones, away_mark
from chasebox.table.features.live.screens.invite import Invite
from chasebox.table.features.live.wire.line import Line, Surroundings
from chasebox.table.features.play.screen import Play
from chasebox.table.session.session import Wait
from chasebox.table.store.settings import Settings
from chasebox.table.ui.board.controller import Interruption
from chasebox.table.ui.controls import button, link
from chasebox.table.ui.launcher import Launcher
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.shell import Shell


class TablePlay(Play):
    _session: TableSession
    _route = "table"

    def __init__(
        self,
        shell: Shell,
        room: Room,
        around: Surroundings,
        settings: Settings,
        outbox: Outbox,
        launcher: Launcher,
        watch_from: int | None = None,
    ) -> None:
        super().__init__(shell, room.session, settings, outbox, launcher, watch_from)
        self._room, self._around, self._outbox = room, around, outbox
        self._invitations = Invitations(around, outbox.base_url, self._admit)
        self._invite: Invite | None = None
        self._asking = Asking(shell, self.board, self._answer)
        self._helpers.append(self._asking)
        self._sheets["phones"] = partial(Phones, self._session, self.board, room.company)
        company = room.company()
        if (company.away or not room.has_guests) and not self._status.outcome.over:
            self.on_sheet("phones")

    def prepare(self) -> None:
        shell, room = self._shell, self._room
        if self._invite and shell.sheet is not self._invite:
            self._invite.camera.stop()
            self._invite = None
        if self._invite:
            self._invite.prepare()
        else:  # a question can wait for the end of a pairing
            self._asking.follow(room.consent.question_for(TABLE, room.voters()))
        room.tell()  # before this device's own drawing, which the others need not wait for
        self._mark_the_away()
        super().prepare()
        self.keeps_awake = self.keeps_awake or room.has_guests

    def put_away(self) -> None:
        self._session.cover()

    def leave(self) -> None:
        super().leave()
        self._invitations.cancel()
        if self._invite:
            self._invite.camera.stop()
        self._room.is_paused = True
        self._around.later(0, self._tell_of_absence)  # unless the table is back at once

    def _tell_of_absence(self) -> None:
        room = self._room
        if room.is_paused and room.has_guests:
            room.tell()
            back = link(tr("Back to the table"), f"table/{room.key}")
            self._shell.notify(tr("The phones are waiting."), back, lasting=True)

    def _mark_the_away(self) -> None:
        board, away = self.board, self._room.company().away
        board.seat_marks = {seat: self._mark(seat) for seat in away}
        wait, seat = self._session.referee.turn
        board.interruption = None
        if wait is Wait.PHONE and seat and seat in away:
            name = board.moment.context.name(seat)
            board.interruption = Interruption(
                sentences(tr("{name} is away.", name=name), tr("Who plays meanwhile?")),
                (
                    button(tr("Play here"), f"stand-in:{seat}:"),
                    button(tr("Computer"), f"stand-in:{seat}:normal"),
                    button(tr("Invite"), f"invite-again:{seat}", style="primary"),
                ),
            )

    def _mark(self, seat: Seat) -> Child:
        """The whole chip is a way to invite again."""
        label = tr("Invite {name}", name=self.board.moment.context.name(seat))
        cover = h("button", type="button", aria_label=label, data_act=f"invite:{seat}")
        return away_mark(), None if self._shell.sheet else cover

    def _admit(self, line: Line, seat: Seat | None) -> None:
        shell, was_expected = self._shell, seat is None or self._session.has_phone(seat)
        self._room.admit(line, seat)
        is_complete = not self._room.company().away and (
            was_expected or not self._session.referee.here
        )
        if shell.sheet is self._invite:
            shell.sheet = None if is_complete else self._sheets["phones"]()
        shell.sound("pick")
        shell.say(tr("Connected"))

    def _answer(self, number: int, agrees: bool) -> None:
        self._room.consent.answer(TABLE, str(number), agrees)
        if agrees:
            self._room.publish()

    def on_invite(self, number: str) -> None:
        seat = int(number) if number else None
        name = self.board.moment.context.name(seat) if seat else ""
        if self._invite:
            self._invite.camera.stop()
        shell, network = self._shell, self._around.network
        shell.notice = None
        self._invite = Invite(shell, network, self._outbox, self._invitations, seat, name)
        shell.sheet = self._invite

    on_invite_again = on_invite

    def on_stand_in(self, argument: str) -> None:
        seat, _, level = argument.partition(":")
        self._room.stand_in(int(seat), level)

    def on_undo(self, _: str) -> None:
        try:
            self._room.propose_undo(TABLE)
        except StepError as error:
            self.board.tell(error)
            return
        self._room.publish()
        if self._room.consent.vote:
            self.board.tell(tr("The others are being asked."), is_refusal=False)

    def on_rematch(self, _: str) -> None:
        self._room.start_rematch()

    def on_close_table(self, _: str) -> None:
        self._room.close()
        self._session.end_live_play()
        self._shell.go(f"play/{self._room.key}", replace=True)

    def on_by_link(self, _: str) -> None:
        """Phones that are connected lose their seats only once one is chosen here."""
        if not self._room.has_guests:
            self.on_close_table("")
        self._shell.sheet = self._sheets["seats"]()
