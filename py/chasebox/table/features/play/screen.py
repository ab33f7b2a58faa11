"""Playing a saved game."""

from functools import partial

from chasebox.core.errors import StepError
from chasebox.core.words import tr
from chasebox.draw.markup import Node
from chasebox.table.features.link.seat_choice import SeatActions, Seats
from chasebox.table.features.play.tutor_sheet import TutorSheet
from chasebox.table.session.local import LocalSession
from chasebox.table.session.session import Wait
from chasebox.table.store.settings import Settings
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.controls import button
from chasebox.table.ui.launcher import Launcher
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.play import dock as play_dock
from chasebox.table.ui.play import questions
from chasebox.table.ui.play.screen import PlayScreen
from chasebox.table.ui.play.share import Share, ShareActions
from chasebox.table.ui.shell import Shell

_OPENING_PAUSE = 0.5


class Play(PlayScreen):
    _session: LocalSession
    _route = "play"

    def __init__(
        self,
        shell: Shell,
        session: LocalSession,
        settings: Settings,
        outbox: Outbox,
        launcher: Launcher,
        watch_from: int | None = None,
    ) -> None:
        asks_seat = session.moment().turn.wait is Wait.SEAT_CHOICE
        if watch_from is not None and not asks_seat:
            session.watch_from(watch_from)
        super().__init__(shell, session, settings)
        self._launcher = launcher
        session.tutor.has_listener = True
        self.board.rest_until = shell.now() + _OPENING_PAUSE * shell.pace
        self._helpers += ShareActions(session.post, outbox), SeatActions(shell, session)
        self._sheets["share"] = partial(Share, session, outbox)
        self._sheets["seats"] = partial(Seats, session, self.board)
        shell.correct_address(f"{self._route}/{self._status.key}")
        if asks_seat:
            self.on_sheet("seats")

    def prepare(self) -> None:
        shell, was_deleted = self._shell, self._status.is_deleted
        super().prepare()
        status = self._status
        shell.correct_address(f"{self._route}/{status.key}")
        if doubt := self._session.tutor.take_doubt():
            self.board.note, shell.sheet = None, TutorSheet(shell, self._session, doubt)
        if status.is_deleted != was_deleted:
            shell.sheet = questions.deleted() if status.is_deleted else None
        if status.is_deleted or (shell.sheet and shell.sheet.pauses):
            self._session.pause()
        else:
            self._session.go_on(self.board.rest_until)

    def put_away(self) -> Node | None:
        """Whoever picks the tablet up next must not find a hand, or half a move, on it."""
        session = self._session
        session.cover()
        fresh = BoardController(self._shell, session)
        return play_dock.page(fresh, session, session.status(), self._settings["typing"])

    def record(self) -> str:
        return self._session.post.record()

    def storage_changed(self) -> None:
        self._session.follow_other_tab()

    def leave(self) -> None:
        self._session.pause()

    def on_cancel(self, _: str) -> None:
        self._session.tutor.let_go()
        self.board.on_cancel("")

    def on_tap(self, target: str) -> None:
        if target == "cancel":
            self._session.tutor.let_go()
        self.board.on_tap(target)

    def on_reveal(self, _: str) -> None:
        self._session.uncover()

    def on_cover(self, _: str) -> None:
        self._session.cover()

    def on_skip_watching(self, _: str) -> None:
        self._session.skip_watching()

    def on_undo(self, confirmed: str) -> None:
        self._shell.sheet = None
        try:
            point = self._session.undo_point()
        except StepError as error:
            self.board.tell(error)
            return
        name = self.board.moment.context.name(point.seat)
        self._shell.sheet = None if confirmed else questions.before_undo(point, name)
        if self._shell.sheet is None:
            self._session.take_back(point)

    def on_typed(self, _: str) -> None:
        """Several rolls at once are a game that is run for a chat."""
        before, is_list = self.board.moment.step_count, len(self.board.typed.split()) > 1
        was_rolling = self.board.moment.turn.wait is Wait.REAL_DIE
        self.board.on_typed("")
        if is_list and was_rolling and self._session.moment().step_count > before:
            copy = button(tr("Copy a report"), "copy-report", "copy", id="offer-report")
            self._shell.notify(tr("For the chat:"), copy)

    def on_rematch(self, _: str) -> None:
        self._launcher.start(*self._session.rematch())

    def on_undelete(self, _: str) -> None:
        self._session.undelete()
