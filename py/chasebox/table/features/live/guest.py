"""A phone's driver. It vets and shows what the table tells it, and asks it for every change."""

from collections.abc import Callable, Sequence

from chasebox.core.errors import StepError
from chasebox.core.game import Seat
from chasebox.core.words import phrase, tr, translated
from chasebox.table.features.live.hosting import BY_HAND
from chasebox.table.features.live.seen_match import SeenMatch
from chasebox.table.features.live.wire.messages import (
    Ask,
    Hint,
    Reason,
    RefusalError,
    Request,
    Standing,
)
from chasebox.table.features.live.wire.values import MalformedError, require
from chasebox.table.players import seating
from chasebox.table.players.outcome import outcome_of
from chasebox.table.players.seat_info import SeatInfo, seat_infos
from chasebox.table.session.driver import (
    Ended,
    GameDriver,
    Hinted,
    Inbox,
    Jumped,
    May,
    Remark,
    Stepped,
    Turn,
    Wait,
)
from chasebox.table.session.session import Session
from chasebox.table.session.typed_rolls import TypedRoll
from chasebox.table.session.viewpoint import Viewpoint

_MOST_STEPS_ACTED_OUT = 8


class GuestDriver(GameDriver):
    def __init__(
        self,
        match: SeenMatch,
        seat: Seat | None,
        standing: Standing,
        send: Callable[[Ask], None],
    ) -> None:
        self._match, self.seat, self.standing = match, seat, standing
        self._key = ""  # of the finished game, once it is kept here
        self.news = Inbox()
        self._send = send
        self._options = set(seating.facing(match, (), [seat] if seat else []))
        self._hint: Hint | None = None

    # What the table says

    def follow(self, match: SeenMatch, standing: Standing, kept: int) -> None:
        """`kept` steps are the same as before."""
        count, had, turn = len(match.history), len(self.match.history), self.standing.turn
        has_new_tags = match.tags != self.match.tags
        self._match, self.standing = match, standing
        if kept >= had and 0 < count - had <= _MOST_STEPS_ACTED_OUT:
            self.news.add(*map(Stepped, range(had + 1, count + 1)))
        elif not kept == had == count or has_new_tags or standing.turn != turn:
            self.news.add(Jumped())
        if standing.turn.wait is Wait.NOTHING and turn.wait is not Wait.NOTHING:
            self.news.add(Ended())

    def hear_hint(self, hint: Hint) -> None:
        """Raises StepError or MalformedError."""
        if hint.serial == self.standing.serial:
            require(self.standing.turn.wait is Wait.MOVE)
            self._hint = hint._replace(step=self._checked(hint.step))
            self.news.add(Hinted(self._hint.step))

    def kept_as(self, key: str) -> None:
        self._key = key

    # Looking

    @property
    def match(self) -> SeenMatch:
        return self._match

    @property
    def turn(self) -> Turn:
        return self.standing.turn

    @property
    def viewer(self) -> Seat | None:
        return self.seat

    @property
    def key(self) -> str:
        return self._key

    @property
    def title(self) -> str:
        names = Viewpoint(self.match).names
        return names[self.seat - 1] if self.seat else translated(self.match.listing.title)

    @property
    def here(self) -> Sequence[Seat]:
        is_person = self.seat in self.standing.company.phones
        return [self.seat] if self.seat and self.standing.plays and is_person else []

    @property
    def seats(self) -> "GuestSeats":
        return GuestSeats(self)

    @property
    def options(self) -> frozenset[str]:
        return frozenset(self._options)

    @property
    def hint(self) -> str | None:
        hint = self._hint
        return hint.step if hint and hint.serial == self.standing.serial else None

    # Asking

    def ask(self, request: Request, value: str = "") -> None:
        """Raises StepError."""
        if not (self.seat and self.standing.plays):
            raise RefusalError(Reason.NOT_YOUR_SEAT)
        self._send(Ask(request, self.seat, self.standing.serial, value))

    def play(self, step: str) -> None:
        self.ask(Request.STEP, self._checked(step))

    def roll(self) -> None:
        self.ask(Request.STEP, "roll")

    def enter_dice(self, rolls: Sequence[TypedRoll]) -> None:
        if len(rolls) > 1:
            raise StepError(phrase("Type one roll at a time."))
        self.ask(Request.STEP, f"roll{rolls[0].face}")

    def ask_hint(self) -> None:
        self.ask(Request.HINT)
        self.news.add(Remark(tr("Thinking\u2026")))

    def play_on(self) -> None:
        self.ask(Request.PLAY_ON)

    def may(self) -> set[May]:
        return super().may() - (
            set() if self.outcome.decided else {May.LOOK_BACK, May.TRY_POSITION}
        )

    def toggle_option(self, option: str) -> None:
        self._options ^= {option}

    def _checked(self, step: str) -> str:
        """A seat's own move works on its view, so the rules say why not without the table."""
        trial = self.match.copy()
        trial.play(step)
        return trial.history[-1].step


class GuestSeats:
    """A phone speaks for its own seat only."""

    def __init__(self, driver: GuestDriver) -> None:
        self._driver = driver

    def all(self) -> list[SeatInfo]:
        driver = self._driver
        own = [driver.seat] if driver.seat and driver.standing.plays else []
        return seat_infos(driver.match, own, [*own, *driver.standing.company.phones])

    def rename(self, seat: Seat, name: str) -> None:
        self._driver.ask(Request.RENAME, name[: 2 * seating.SHOWN_NAME_LENGTH])

    def give_to(self, seat: Seat, player: str) -> None:
        self._driver.ask(Request.GIVE_TO, player)

    def leave_chores(self, seat: Seat, leaves: bool) -> None:
        self._driver.ask(Request.CHORES, "yes" * leaves)

    def resign(self, seat: Seat) -> None:
        self._driver.ask(Request.RESIGN)

    def offer_draw(self, seat: Seat) -> bool:
        """If the computer turns it down, the table says so later."""
        self._driver.ask(Request.OFFER_DRAW)
        return True

    def agree_draw(self, seat: Seat) -> None:
        self._driver.ask(Request.AGREE_DRAW)


def vet(trial: GuestDriver, new_from: int) -> None:
    """`trial` is a driver that no screen shows. Steps up to `new_from` have passed before."""
    try:
        _check_standing(trial)
        if not trial.match.is_whole:
            _rehearse(trial, new_from)
    except Exception as error:  # whatever a well-typed but impossible view makes a game raise
        raise MalformedError from error


def _check_standing(trial: GuestDriver) -> None:
    match, (_, (wait, seat), plays, _, company, proposal) = trial.match, trial.standing
    named = [*company.phones, *company.away, 1 if seat is None else seat]
    require(set(named) <= set(seating.seats(match)))
    require(not proposal or proposal.seat in seating.seats(match))
    require(not proposal or proposal.request in (Request.UNDO, Request.REMATCH))
    require(wait not in (Wait.LINK, Wait.SEAT_CHOICE))
    require(wait is not Wait.PHONE or seat)
    require(wait is not Wait.NOTHING or outcome_of(match).decided)
    require(match.is_whole or (seating.has_secrets(match) and not outcome_of(match).decided))
    if wait in BY_HAND:
        require(plays and seat and seat == trial.seat and not match.over)
        require(match.to_act == (seat if wait is Wait.MOVE else None))


def _rehearse(trial: GuestDriver, new_from: int) -> None:
    """The rules cannot check a view, so it is drawn and told once where that harms nothing."""
    match, presenter = trial.match, seating.presenter_of(trial.match.listing)
    count, view, context, *_ = Session(trial).moment()
    viewpoint = Viewpoint(match, trial.seat)
    for number in range(new_from + 1, count + 1):
        presenter.narrate(viewpoint.seen(number), context)
    if context.latest:
        presenter.animate(context.latest, context)
    presenter.scene(view, None, context)
    for seat in seating.seats(match):
        presenter.seat_card(view, seat, context)
