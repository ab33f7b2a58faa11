"""The play screen on a phone."""

from contextlib import suppress
from functools import partial

from chasebox.core.errors import StepError
from chasebox.core.words import tr, translated
from chasebox.table.features.live.guest import GuestSession
from chasebox.table.features.live.screens.company import Asking, Phones, away_mark
from chasebox.table.features.live.visit import Visit
from chasebox.table.features.live.wire.messages import Wish
from chasebox.table.session.session import Wait
from chasebox.table.store.settings import Settings
from chasebox.table.ui.board.controller import Interruption
from chasebox.table.ui.controls import link
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.play.screen import PlayScreen
from chasebox.table.ui.shell import Shell


class PhonePlay(PlayScreen):
    _session: GuestSession

    def __init__(
        self, shell: Shell, visit: Visit, session: GuestSession, settings: Settings, outbox: Outbox
    ) -> None:
        session.take_news()  # of the time on another screen
        super().__init__(shell, session, settings)
        self._visit, self._outbox = visit, outbox
        self._asking = Asking(shell, self.board, self._answer)
        self._helpers.append(self._asking)
        self._sheets["phones"] = partial(
            Phones, session, self.board, lambda: session.standing.company
        )

    def prepare(self) -> None:
        board, visit, standing = self.board, self._visit, self._session.standing
        self._asking.follow(None if visit.trouble else standing.proposal)
        board.seat_marks = {seat: away_mark() for seat in standing.company.away}
        board.interruption = self._interruption()
        super().prepare()
        self.keeps_awake = not visit.line.is_closed

    def leave(self) -> None:
        self._visit.line.around.later(0, self._offer_way_back)

    def _offer_way_back(self) -> None:
        if self._shell.fragment != "phone" and self._visit.line.is_present:
            back = link(tr("Back to the table"), "phone")
            self._shell.notify(tr("You are still at the table."), back, lasting=True)

    def _interruption(self) -> Interruption | None:
        visit, standing = self._visit, self._session.standing
        wait, seat = standing.turn
        if visit.trouble and wait is not Wait.NOTHING:
            scan = link(tr("Scan a code"), "scan", "qr", "primary", id="scan-again")
            return Interruption(translated(visit.trouble), None if visit.line.is_present else scan)
        if wait is Wait.PHONE and seat and seat in standing.company.away:
            name = self._session.moment().context.name(seat)
            return Interruption(tr("{name} is away.", name=name), None)
        return None

    def _answer(self, number: int, agrees: bool) -> None:
        with suppress(StepError):  # the table has gone, and its question with it
            self._session.ask(Wish.AGREE if agrees else Wish.DECLINE, str(number))

    def _propose(self, wish: Wish) -> None:
        self._shell.sheet = None
        try:
            self._session.ask(wish)
            self.board.tell(tr("The others are being asked."), is_refusal=False)
        except StepError as error:
            self.board.tell(error)

    def on_undo(self, _: str) -> None:
        self._propose(Wish.UNDO)

    def on_rematch(self, _: str) -> None:
        self._propose(Wish.REMATCH)

    def on_copy_position(self, _: str) -> None:
        moment = self.board.moment
        text = self.board.presenter.describe(moment.view, moment.context)
        self._outbox.copy(text, tr("The position is copied."))

    def on_leave_table(self, _: str) -> None:
        self._visit.line.close()
        self._shell.go("", replace=True)
