"""The phones at a table: what each asks for, and what each is told. It outlasts the screen."""

from collections.abc import Callable, Sequence
from functools import partial

from chasebox.core.errors import ChaseboxError
from chasebox.core.game import Seat
from chasebox.table.features.live.consent import TABLE, Consent, Device
from chasebox.table.features.live.feed import Feed
from chasebox.table.features.live.hosting import BY_HAND, TableDriver
from chasebox.table.features.live.wire import messages
from chasebox.table.features.live.wire.line import BEAT_SECONDS, Line, LineUser
from chasebox.table.features.live.wire.messages import (
    Ask,
    Company,
    Reason,
    RefusalError,
    Request,
    Standing,
)
from chasebox.table.players.rematch import next_seat
from chasebox.table.session.driver import Notice

_ABOUT_A_POSITION = (Request.STEP, Request.HINT)


class Phone(LineUser):
    """The seat comes from the invitation, never from what the phone says."""

    def __init__(self, room: "Room", line: Line, seat: Seat | None) -> None:
        self._room, self.line, self.seat = room, line, seat
        self.person = ""  # of a games night, whom it follows from game to game
        self.feed = Feed()
        self._retold_at = float("-inf")
        line.user = self

    def presence_changed(self) -> None:
        self._room.presence_changed(self)

    def heard(self, message: Ask | messages.Lost) -> None:
        try:
            if isinstance(message, Ask):
                self._room.grant(self, message)
            else:
                self._retell()
        except ChaseboxError as error:
            self.misheard(error.reason if isinstance(error, RefusalError) else Reason.NOT_ALLOWED)
        self._room.publish()

    def misheard(self, reason: Reason) -> None:
        self.line.send(messages.Refused(reason))

    def _retell(self) -> None:
        """The one request that is dear to answer."""
        now = self.line.around.clock.now()
        if now < self._retold_at + BEAT_SECONDS:
            raise RefusalError(Reason.TOO_FAST)
        self.feed, self._retold_at = Feed(), now

    def dismiss(self, reason: Reason) -> None:
        self.line.send(messages.Farewell(reason))
        self.line.close()


class Room:
    def __init__(self, driver: TableDriver, start_rematch: Callable[[], None]) -> None:
        self.driver = driver
        self.people: Sequence[str] = ()  # by seat, in a game of a games night
        self.is_paused = False  # the table shows another screen
        self.consent = Consent(self._tell_declined)
        self.start_rematch = start_rematch
        self._phones: list[Phone] = []
        self._stood_in: set[Seat] = set()  # seats that go back to their phones when those do
        self._game = self._serial = 0
        self._position: object = None
        self._awaited_a_person = False

    @property
    def key(self) -> str:
        return self.driver.key

    @property
    def has_guests(self) -> bool:
        return bool(self._phones)

    def resume(self, driver: TableDriver, is_rematch: bool) -> None:
        """The screen has opened the game again, or the next one."""
        borrowed, count = self.driver.referee.lent, driver.referee.match.seat_count
        if is_rematch:
            self._game += 1
            self.consent.vote = None
            borrowed = frozenset(next_seat(seat, count) for seat in borrowed)
            self._stood_in = {next_seat(seat, count) for seat in self._stood_in}
            for phone in self._phones:
                phone.seat = phone.seat and next_seat(phone.seat, count)
        self.driver, self.is_paused = driver, False
        for seat in borrowed:
            driver.borrow(seat)

    def move_on(self, driver: TableDriver, people: Sequence[str]) -> None:
        """To another game of a night. A phone whose person sits it out watches."""
        before = dict(enumerate(self.people, 1))
        seats = {person: seat for seat, person in enumerate(people, 1)}
        lent = (seats.get(before.get(seat, "")) for seat in self.driver.referee.lent)
        self._stood_in = {seat for seat in lent if seat and driver.has_phone(seat)}
        for phone in self._phones:
            phone.person = before.get(phone.seat, "") if phone.seat else phone.person
            phone.seat = seats.get(phone.person)
        self._game += 1
        self.consent.vote = None
        self.driver, self.is_paused = driver, False
        for seat in self._stood_in:
            driver.borrow(seat)

    def close(self) -> None:
        while self._phones:
            self._phones.pop().dismiss(Reason.CLOSED)

    # Who is there

    def admit(self, line: Line, seat: Seat | None) -> None:
        for old in [phone for phone in self._phones if seat and phone.seat == seat]:
            self._phones.remove(old)
            old.dismiss(Reason.REPLACED)
        self._phones.append(Phone(self, line, seat))
        if seat:
            self._stood_in.discard(seat)
            self.driver.hand_to_phone(seat)
        self.publish()

    def presence_changed(self, phone: Phone) -> None:
        if phone.line.is_closed:
            self._phones.remove(phone)
        self.publish()

    def company(self) -> Company:
        present = [self._seat_of(phone) for phone in self._phones if phone.line.is_present]
        seats = self.driver.on_phones()
        return Company(seats, tuple(s for s in seats if s not in present), present.count(None))

    def stand_in(self, seat: Seat, level: str) -> None:
        """The computer, or with no level a person at the table, until the phone is back."""
        if seat in self.company().away:
            self._stood_in.add(seat)
            if level:
                self.driver.seats.give_to(seat, level)
            else:
                self.driver.borrow(seat)

    # Asking

    def grant(self, phone: Phone, ask: Ask) -> None:
        """Raises ChaseboxError."""
        driver, (request, seat, serial, value) = self.driver, ask
        if seat != phone.seat or not driver.may_act(seat):
            raise RefusalError(Reason.NOT_YOUR_SEAT)
        if self._is_stopped:
            raise RefusalError(Reason.PAUSED)
        if request in _ABOUT_A_POSITION and serial != self._serial:
            raise RefusalError(Reason.STALE)
        match request:
            case Request.STEP:
                driver.play_for(seat, value)
            case Request.HINT:
                driver.hint_for(seat, lambda step: phone.line.send(messages.Hint(serial, step)))
            case Request.UNDO:
                self.propose_undo(seat)
            case Request.REMATCH if driver.referee.outcome.decided:
                self.consent.propose(seat, request, seat, self.start_rematch)
            case Request.AGREE | Request.DECLINE:
                self.consent.answer(seat, value, request is Request.AGREE)
            case _:
                driver.change_for(seat, request, value)

    def propose_undo(self, device: Device) -> None:
        """Raises StepError."""
        seats = [*self.driver.referee.here] if device == TABLE else [device]
        point = self.driver.undo_point_of(seats)
        self.consent.propose(device, Request.UNDO, point.seat, partial(self._undo, device, seats))

    def voters(self) -> list[Device]:
        """The table answers for its own players, and about an undo for those who are away."""
        phones, away, _ = self.company()
        is_undo = self.consent.vote and self.consent.vote.proposal.request is Request.UNDO
        asks_table = bool(self.driver.referee.here or (away and is_undo))
        return [*(seat for seat in phones if seat not in away), *[TABLE] * asks_table]

    def _undo(self, device: Device, seats: list[Seat]) -> None:
        try:
            point = self.driver.undo_point_of(seats)
        except RefusalError:  # the game was decided meanwhile
            self._tell_declined(device)
            return
        self.driver.take_back(point)
        self.tell()
        for phone in self._phones:
            phone.line.send(messages.TakenBack(point.seat))

    def _tell_declined(self, device: Device) -> None:
        if device == TABLE:
            self.driver.referee.news.add(Notice(messages.REASONS[Reason.DECLINED]))
        for phone in self._phones:
            if phone.seat == device:
                phone.misheard(Reason.DECLINED)

    # Telling

    def publish(self) -> None:
        """Carry out what everyone has agreed to, which may be a change of screen, and tell."""
        if not self._is_stopped:
            self._note_position()
            self.consent.settle(self.voters())
        self.tell()

    def tell(self) -> None:
        """Bring every phone up to date. One that is away finds it all when it is back."""
        if not self._is_stopped:
            self._give_seats_back()
        self._note_position()
        driver, company, voters = self.driver, self.company(), self.voters()
        for phone in self._phones:
            seat = self._seat_of(phone)
            standing = Standing(
                self._serial,
                driver.turn_for(seat),
                driver.may_act(seat),
                self._is_stopped,
                company,
                self.consent.question_for(seat, voters),
            )
            for message in phone.feed.news(self._game, driver.referee.match, seat, standing):
                phone.line.send(message)

    @property
    def _is_stopped(self) -> bool:
        return self.is_paused or self.driver.referee.is_deleted

    def _seat_of(self, phone: Phone) -> Seat | None:
        """A phone whose seat has gone to another person only watches."""
        return phone.seat if self.driver.has_phone(phone.seat) else None

    def _give_seats_back(self) -> None:
        for phone in self._phones:
            if phone.seat and phone.seat in self._stood_in and phone.line.is_present:
                self._stood_in.remove(phone.seat)
                if self.driver.has_phone(phone.seat):
                    self.driver.hand_to_phone(phone.seat)

    def _note_position(self) -> None:
        referee = self.driver.referee
        history = referee.match.history
        position = self._game, len(history), history[-1] if history else None
        if position != self._position:
            self._position, self._serial = position, self._serial + 1
            self.consent.game_moved(self._awaited_a_person)
        self._awaited_a_person = referee.due.wait in BY_HAND
