"""A phone's session. It shows what the table has told it, and asks the table for every change."""

from collections.abc import Callable, Sequence

from chasebox.core.errors import StepError
from chasebox.core.game import Seat
from chasebox.core.registry import Listing
from chasebox.core.typed import tidy_step
from chasebox.core.words import phrase, tr, translated
from chasebox.table.features.live.hosting import BY_HAND
from chasebox.table.features.live.seen_match import SeenMatch
from chasebox.table.features.live.wire.messages import (
    Ask,
    Hint,
    Reason,
    RefusalError,
    Standing,
    Wish,
)
from chasebox.table.features.live.wire.values import require
from chasebox.table.players import seating
from chasebox.table.players.outcome import draw_offered_by, outcome_of
from chasebox.table.players.rematch import games_won
from chasebox.table.session import fairness
from chasebox.table.session.log import Log
from chasebox.table.session.playing import Role, Status
from chasebox.table.session.seats import SeatInfo, resigning_ends_game, seat_infos
from chasebox.table.session.session import (
    Ended,
    Jumped,
    LogEntry,
    Moment,
    News,
    Remark,
    Stepped,
    Wait,
)
from chasebox.table.session.typed_rolls import read_rolls
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.store.settings import Settings

_MOST_STEPS_ACTED_OUT = 8


class GuestSession:
    def __init__(
        self,
        match: SeenMatch,
        seat: Seat | None,
        standing: Standing,
        settings: Settings,
        send: Callable[[Ask], None],
    ) -> None:
        self.match, self.seat, self.standing = match, seat, standing
        self.key = ""  # of the finished game, once it is kept here
        self.news: list[News] = []
        self.seats = GuestSeats(self)
        self._settings, self._send = settings, send
        self._log = Log(match)
        self._options = set(seating.facing(match, (), [seat] if seat else []))
        self._hint: Hint | None = None

    # What the table says

    def follow(self, match: SeenMatch, standing: Standing, kept: int) -> None:
        """`kept` steps are the same as before."""
        count, had, turn = len(match.history), len(self.match.history), self.standing.turn
        has_new_tags = match.tags != self.match.tags
        self.match, self._log.match, self.standing = match, match, standing
        if kept >= had and 0 < count - had <= _MOST_STEPS_ACTED_OUT:
            viewpoint = self._viewpoint()
            numbers = range(had + 1, count + 1)
            self.news += (Stepped(n, self._log.of_step(viewpoint, n)) for n in numbers)
        elif not kept == had == count or has_new_tags or standing.turn != turn:
            self.news.append(Jumped())
        if standing.turn.wait is Wait.NOTHING and turn.wait is not Wait.NOTHING:
            self.news.append(Ended())

    def hear_hint(self, hint: Hint) -> None:
        """Raises StepError or MalformedError."""
        if hint.serial == self.standing.serial:
            require(self.standing.turn.wait is Wait.MOVE)
            self._hint = hint._replace(step=self._checked(hint.step))
            _, view, context, *_ = self.moment()
            presenter = seating.presenter_of(self.listing)
            self.news.append(Remark(presenter.explain(view, self._hint.step, context)))

    # Looking

    @property
    def listing(self) -> Listing:
        return self.match.listing

    def moment(self) -> Moment:
        viewpoint, count, turn = self._viewpoint(), len(self.match.history), self.standing.turn
        shows_danger = self._settings["danger"] and not seating.is_strict(self.match.tags)
        hint = self._hint
        context = viewpoint.context(
            count,
            acting=turn.wait in (Wait.MOVE, Wait.ROLL),
            options=frozenset([*self._options, *["danger"] * shows_danger]),
            hint=hint.step if hint and hint.serial == self.standing.serial else None,
        )
        return Moment(count, viewpoint.view(count), context, turn)

    def status(self) -> Status:
        match, is_person = self.match, self.seat in self.standing.company.phones
        return Status(
            self.key,
            self._viewpoint().names[self.seat - 1] if self.seat else translated(self.listing.title),
            [self.seat] if self.seat and self.standing.plays and is_person else [],
            frozenset(self._options),
            outcome_of(match),
            is_strict=seating.is_strict(match.tags),
            uses_real_dice=self.standing.turn.wait is Wait.REAL_DIE,
            hides=not match.is_whole,
            role=Role.GUEST,
        )

    def take_news(self) -> list[News]:
        news, self.news = self.news, []
        return news

    def log(self, most: int) -> list[LogEntry]:
        return self._log.latest(self._viewpoint(), most, len(self.match.history))

    def roll_counts(self) -> list[list[int]]:
        return fairness.roll_counts(self.match)

    def games_won(self) -> list[int]:
        return games_won(self.match)

    def story(self) -> Sequence[str]:
        return self._viewpoint().story()

    # Asking

    def ask(self, wish: Wish, value: str = "") -> None:
        """Raises StepError."""
        if not (self.seat and self.standing.plays):
            raise RefusalError(Reason.NOT_YOUR_SEAT)
        self._send(Ask(wish, self.seat, self.standing.serial, value))

    def play(self, text: str) -> None:
        wait = self.standing.turn.wait
        if wait not in BY_HAND:
            raise StepError(phrase("It is not your move now. What you typed stays in the box."))
        if wait is Wait.MOVE:
            self.ask(Wish.STEP, self._checked(text))
        elif wait is Wait.REAL_DIE:
            first, *more = read_rolls(text, seating.full_names(self.match))
            if more:
                raise StepError(phrase("Type one roll at a time."))
            self.ask(Wish.STEP, f"roll{first.face}")
        elif tidy_step(text) in ("", "roll"):
            self.ask(Wish.STEP, "roll")
        else:
            raise StepError(phrase("Roll first: tap the die, or type roll."))

    def hurry(self) -> None:
        """The table sets the pace."""

    def ask_hint(self) -> None:
        if self.standing.turn.wait is not Wait.MOVE:
            raise StepError(phrase("A hint needs a move to choose: ask when it is yours to make."))
        self.ask(Wish.HINT)
        self.news.append(Remark(tr("Thinking\u2026")))

    def play_on(self) -> None:
        self.ask(Wish.PLAY_ON)

    def toggle_option(self, option: str) -> None:
        self._options ^= {option}

    def _checked(self, step: str) -> str:
        """A seat's own move works on its view, so the rules say why not without the table."""
        trial = self.match.copy()
        trial.play(step)
        return trial.history[-1].step

    def _viewpoint(self) -> Viewpoint:
        return Viewpoint(self.match, self.seat)


class GuestSeats:
    """A phone speaks for its own seat only."""

    def __init__(self, session: GuestSession) -> None:
        self._session = session

    def all(self) -> list[SeatInfo]:
        session = self._session
        own = [session.seat] if session.seat and session.standing.plays else []
        return seat_infos(session.match, own, [*own, *session.standing.company.phones])

    def rename(self, seat: Seat, name: str) -> None:
        self._session.ask(Wish.RENAME, name[: 2 * seating.SHOWN_NAME_LENGTH])

    def give_to(self, seat: Seat, player: str) -> None:
        self._session.ask(Wish.GIVE_TO, player)

    def leave_chores(self, seat: Seat, leaves: bool) -> None:
        self._session.ask(Wish.CHORES, "yes" * leaves)

    def resigning_ends_game(self, seat: Seat) -> bool:
        return resigning_ends_game(self.all(), seat)

    def resign(self, seat: Seat) -> None:
        self._session.ask(Wish.RESIGN)

    def draw_offer(self) -> Seat | None:
        return draw_offered_by(self._session.match)

    def offer_draw(self, seat: Seat) -> bool:
        """If the computer turns it down, the table says so later."""
        self._session.ask(Wish.OFFER_DRAW)
        return True

    def agree_draw(self, seat: Seat) -> None:
        self._session.ask(Wish.AGREE_DRAW)
