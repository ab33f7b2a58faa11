"""The table's own driver: a saved game, some of whose seats are played on phones."""

from collections.abc import Callable, Container

from chasebox.bots import ladder
from chasebox.core.dice import FACE_OF_STEP
from chasebox.core.errors import StepError
from chasebox.core.game import Seat
from chasebox.table.features.live.wire.messages import Reason, RefusalError, Request
from chasebox.table.players import seating
from chasebox.table.players.outcome import draw_offered_by
from chasebox.table.players.seat_info import ON_PHONE
from chasebox.table.session import undo
from chasebox.table.session.driver import May, Turn, Wait
from chasebox.table.session.local import LocalDriver
from chasebox.table.store.save import LivePart

BY_HAND = (Wait.MOVE, Wait.ROLL, Wait.REAL_DIE)


class TableDriver(LocalDriver):
    """What is done for a phone raises a StepError that says why not, and then changes nothing."""

    def may(self) -> set[May]:
        """The phones wait while the table shows another screen."""
        return super().may() - (
            set() if self.outcome.decided else {May.LOOK_BACK, May.TRY_POSITION}
        )

    def has_phone(self, seat: Seat | None) -> bool:
        """Whether this seat belongs to a phone, even if it is played here or by the computer."""
        return seat in (self.referee.save.live.phones)

    def on_phones(self) -> tuple[Seat, ...]:
        return tuple(filter(self.has_phone, seating.people(self.referee.match)))

    def turn_for(self, seat: Seat | None) -> Turn:
        due = self.referee.due
        is_own = due.wait in BY_HAND and due.seat == seat and self.may_act(seat)
        if is_own or due.is_automatic or due.wait is Wait.NOTHING:
            return due
        return Turn(Wait.PHONE, due.seat or 1)

    def may_act(self, seat: Seat | None) -> bool:
        return self.has_phone(seat) and seat not in self.referee.lent

    def hand_to_phone(self, seat: Seat) -> None:
        referee = self.referee
        if seat in referee.outcome.resigned:
            referee.change(LivePart(tuple(sorted({*referee.save.live.phones, seat}))))
            return
        self.seats.give_to(seat, ON_PHONE)

    def borrow(self, seat: Seat) -> None:
        self.referee.lend(self.referee.lent | {seat})

    def end_live_play(self) -> None:
        self.referee.lend(frozenset())
        self.referee.change(LivePart())

    def play_for(self, seat: Seat, step: str) -> None:
        wait = self.turn_for(seat).wait
        if wait not in BY_HAND:
            raise RefusalError(Reason.NOT_YOUR_TURN)
        if wait is Wait.ROLL and step == "roll":
            self.referee.roll()
        elif wait is Wait.MOVE or (wait is Wait.REAL_DIE and step in FACE_OF_STEP):
            self.referee.play(step)
        else:
            raise RefusalError(Reason.NOT_ALLOWED)  # nobody picks their own die

    def hint_for(self, seat: Seat, use: Callable[[str], None]) -> None:
        self._refuse_if_strict()
        if self.turn_for(seat).wait is not Wait.MOVE:
            raise RefusalError(Reason.NOT_YOUR_TURN)
        self._autoplay.think(use)

    def undo_point_of(self, seats: Container[Seat | None]) -> undo.Undo:
        """A result stands, since every phone has kept the game and seen every hand."""
        self._refuse_if_strict()
        try:
            point = undo.undo_of(self.referee.match, self.referee.save, seats)
        except StepError as error:
            raise RefusalError(Reason.NO_UNDO) from error
        if point.reopens:
            raise RefusalError(Reason.NO_UNDO)
        return point

    def change_for(self, seat: Seat, request: Request, value: str) -> None:
        """What a player may do alone, besides a step."""
        referee, seats, outcome = self.referee, self.seats, self.referee.outcome
        presenter = seating.presenter_of(self.match.listing)
        may_end = not outcome.decided and seat in self.on_phones()
        may_draw, offer = may_end and presenter.allows_draw, draw_offered_by(self.match)
        match request:
            case Request.RENAME:
                seats.rename(seat, value)
            case Request.CHORES if presenter.chore_label:
                seats.leave_chores(seat, bool(value))
            case Request.GIVE_TO if (
                value in (*ladder(self.match.listing.id), ON_PHONE) and seat not in outcome.resigned
            ):
                seats.give_to(seat, value)
            case Request.PLAY_ON if referee.due.wait is Wait.NOTHING and not outcome.over:
                self.play_on()
            case Request.RESIGN if may_end:
                seats.resign(seat)
            case Request.OFFER_DRAW if may_draw and offer is None:
                if not seats.offer_draw(seat):
                    raise RefusalError(Reason.NO_DRAW)
            case Request.AGREE_DRAW if may_draw and offer not in (None, seat):
                seats.agree_draw(seat)
            case _:
                raise RefusalError(Reason.NOT_ALLOWED)

    def _refuse_if_strict(self) -> None:
        if seating.is_strict(self.referee.match.tags):
            raise RefusalError(Reason.STRICT)
