"""A phone's stay at a table: it reads what the table says, and outlasts screens and games."""

from collections.abc import Callable
from typing import Any, NamedTuple

from chasebox.core.errors import ChaseboxError, StepError
from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.words import phrase, tr, translated
from chasebox.table.features.live.guest import GuestDriver, vet
from chasebox.table.features.live.hosting import BY_HAND
from chasebox.table.features.live.seen_match import SeenMatch
from chasebox.table.features.live.wire import messages
from chasebox.table.features.live.wire.line import BEAT_SECONDS, Line, LineUser
from chasebox.table.features.live.wire.messages import REASONS, Reason, Request, Standing
from chasebox.table.features.live.wire.values import MalformedError, require
from chasebox.table.players import seating
from chasebox.table.session.driver import Notice, Remark, Wait
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.store.library import Library

LOST = phrase("The connection is lost. Ask the table for a new code: your seat is kept.")


class Telling(NamedTuple):
    """A game as far as it has been told, which is shown only once it is complete."""

    game: int
    seat: Seat | None
    match: SeenMatch
    vetted: int  # steps


class Visit(LineUser):
    def __init__(
        self,
        line: Line,
        library: Library,
        call_back: Callable[[bool], None],
    ) -> None:
        """`call_back` hears of a new game (True), and of this phone's turn (False)."""
        self.line, line.user = line, self
        self.driver: GuestDriver | None = None
        self.farewell: str = LOST
        self._library = library
        self._call_back = call_back
        self._telling: Telling | None = None
        self._shown: tuple[int, Seat | None] | None = None
        self._is_lost = False
        self._step_sent: tuple[int, float] | None = None  # for which serial, and when
        self._last_up: Seat | None = None

    @property
    def trouble(self) -> str:
        """Why nothing can be asked of the table now."""
        if self.line.is_closed:
            return self.farewell
        is_paused = self.driver and self.driver.standing.is_paused
        return REASONS[Reason.PAUSED] if is_paused or not self.line.is_present else ""

    def heard(self, message: Any) -> None:
        try:
            self._take(message)
        except (MalformedError, ChaseboxError):
            self.misheard(Reason.MALFORMED)

    def misheard(self, reason: Reason) -> None:
        if self.driver:
            self.driver.news.add(Notice(translated(REASONS[reason])))
        if not self._is_lost and reason is not Reason.REPEATED:
            self._is_lost = True  # once, or a table that cannot be read would be asked for ever
            self.line.send(messages.Lost())

    def _take(self, message: Any) -> None:
        driver = self.driver
        match message:
            case messages.Begin(game, seat):
                self._telling = Telling(game, seat, SeenMatch.begin(message), 0)
            case messages.Update(kept, standing=standing) if self._telling:
                told, vetted = self._telling.match.after(message), min(kept, self._telling.vetted)
                telling = self._telling._replace(match=told, vetted=vetted)
                self._telling = self._show(telling, standing) if standing else telling
            case messages.Farewell(reason):
                self.farewell = REASONS[reason]
                self.line.close()
            case messages.Refused(reason) if driver:
                self._step_sent = None
                driver.news.add(Remark(REASONS[reason], is_refusal=True))
            case messages.Hint() if driver:
                driver.hear_hint(message)
            case messages.TakenBack(seat) if driver:
                require(seat in seating.seats(driver.match))
                name = Viewpoint(driver.match).names[seat - 1]
                driver.news.add(Remark(tr("The last move of {name} is taken back.", name=name)))
            case _:
                raise MalformedError

    def _show(self, telling: Telling, standing: Standing) -> Telling:
        game, seat, match, vetted = telling
        fresh = GuestDriver(match, seat, standing, self._send)
        vet(fresh, vetted)
        self._is_lost, driver = False, self.driver
        is_new = self._shown != (game, seat)
        if driver and not is_new:
            require(match.listing is driver.match.listing)
            require(match.state.variant == driver.match.state.variant)
            is_revealed = match.is_whole and not driver.match.is_whole
            driver.follow(match, standing, len(driver.match.history) if is_revealed else vetted)
        else:
            self.driver = driver = fresh
            self._shown, self._last_up = (game, seat), None
        if standing.turn.wait is Wait.NOTHING:
            self._keep(driver)
        if is_new:
            self._call_back(True)
        self._note_turn(standing)
        return telling._replace(vetted=len(match.history))

    def _keep(self, driver: GuestDriver) -> None:
        if not (driver.key and self._library.is_deleted(driver.key)):
            whole = Match(driver.match.tags, driver.match.steps)
            driver.kept_as(self._library.admit(whole).key)

    def _note_turn(self, standing: Standing) -> None:
        """One buzz for a turn, however many steps it has."""
        wait, seat = standing.turn
        if wait in BY_HAND and seat != self._last_up:
            self.line.around.network.buzz()
            self._call_back(False)
        if wait in (*BY_HAND, Wait.PHONE, Wait.COMPUTER):
            self._last_up = seat

    def _send(self, ask: messages.Ask) -> None:
        if self.trouble:
            raise StepError(self.trouble)
        if ask.request is Request.STEP:
            now, sent = self.line.around.clock.now(), self._step_sent
            if sent and sent[0] == ask.serial and now < sent[1] + BEAT_SECONDS:
                raise StepError(phrase("Your move is on its way to the table."))
            self._step_sent = ask.serial, now
        self.line.send(ask)
