"""The driver of a game that is saved on this device, wherever its players are."""

from collections.abc import Sequence

from chasebox.core.errors import StepError
from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.words import phrase, series, tr
from chasebox.table.players import seating
from chasebox.table.players.outcome import Outcome
from chasebox.table.players.rematch import rematch_of
from chasebox.table.session.autoplay import Autoplay, Scheduler
from chasebox.table.session.driver import (
    GameDriver,
    Hinted,
    May,
    Remark,
    Turn,
    Wait,
    those_that_hold,
)
from chasebox.table.session.referee import Referee
from chasebox.table.session.seats import Seats
from chasebox.table.session.sharing import Sharing
from chasebox.table.session.tutor import Tutor
from chasebox.table.session.typed_rolls import TypedRoll
from chasebox.table.session.undo import Undo, may_be_possible, undo_of
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.store.merge import save_for_rematch
from chasebox.table.store.open_game import OpenGame
from chasebox.table.store.save import Save
from chasebox.table.store.settings import Settings

# A tab that follows another leaves the computer's moves to that one, unless it falls silent.
FOLLOWER_PATIENCE_SECONDS = 6


class LocalDriver(GameDriver):
    def __init__(
        self,
        game: OpenGame,
        scheduler: Scheduler,
        settings: Settings,
        kind: type[Referee] = Referee,
    ) -> None:
        self.referee = referee = kind(game, settings)
        self.news = referee.news
        self.sharing = Sharing(referee)
        self.tutor = Tutor(referee, scheduler)
        self._autoplay = Autoplay(referee, scheduler, settings)
        self._settings = settings
        self._hint: tuple[int, str] | None = None  # with the revision that it is for

    # Looking

    @property
    def match(self) -> Match:
        return self.referee.match

    @property
    def turn(self) -> Turn:
        return self.referee.turn

    @property
    def here(self) -> Sequence[Seat]:
        return self.referee.here

    @property
    def viewer(self) -> Seat | None:
        here, seat = self.here, self.turn.seat
        if seat in here:
            return seat
        return here[0] if len(here) == 1 and here[0] not in self.referee.lent else None

    @property
    def owner(self) -> Seat | None:
        return self.referee.owner

    @property
    def step_count(self) -> int:
        return self.referee.shown_count

    @property
    def outcome(self) -> Outcome:
        return Outcome() if self.referee.unwatched else self.referee.outcome

    @property
    def key(self) -> str:
        return self.referee.key

    @property
    def title(self) -> str:
        return self.referee.save.shown_title

    @property
    def seats(self) -> Seats:
        return Seats(self.referee)

    @property
    def options(self) -> frozenset[str]:
        return frozenset(self.referee.save.play.options)

    @property
    def hint(self) -> str | None:
        return self._hint[1] if self._hint and self._hint[0] == self.referee.revision else None

    @property
    def is_rated(self) -> bool:
        return self.referee.save.play.rated and not self.outcome.decided

    def may(self) -> set[May]:
        match, is_watching = self.match, self.referee.unwatched
        # A list of real dice may be typed while the steps before them are still being made.
        takes_dice = self.turn.wait in (Wait.FORCED, Wait.COMPUTER) and not is_watching
        has_dice = seating.presenter_of(match.listing).uses_dice
        return super().may() | those_that_hold(
            {
                May.ENTER_DICE: takes_dice and seating.uses_real_dice(match),
                May.SKIP_TO_NOW: is_watching,
                May.USE_TUTOR: self.tutor.is_possible,
                May.SWITCH_DICE: has_dice and not seating.is_strict(match.tags),
                May.SEAT_OTHERS: True,
            }
        )

    def _has_undo(self) -> bool:
        return may_be_possible(self.match, self.referee.save)

    # Playing

    def play(self, step: str) -> None:
        if self._settings["tutor"] and self.tutor.is_possible:
            self._autoplay.stop()  # a hint may have the worker
            self.referee.unrate()
            self.tutor.play(step)
        else:
            self.referee.play(step)

    def roll(self) -> None:
        self.referee.roll()

    def go_on(self, rest_until: float) -> None:
        """Set the next step that needs nobody going, once the last has been acted out."""
        self._autoplay.go_on(rest_until)

    def hurry(self) -> None:
        self._autoplay.hurry()

    def pause(self) -> None:
        self._autoplay.stop()

    def watch_from(self, step_count: int) -> None:
        """Act out the steps after these."""
        self.referee.watch_from(step_count if self._settings.pace else len(self.match.history))

    def skip_to_now(self) -> None:
        if self.referee.unwatched:
            self.referee.watch_from(len(self.match.history))

    def undo_point(self) -> Undo:
        """Raises a StepError that says why there is none."""
        self.skip_to_now()
        return undo_of(self.match, self.referee.save)

    def take_back(self, point: Undo) -> None:
        if self.referee.take_back_to(point.step_count):
            name = self._name(point.seat)
            text = (
                tr("The last roll of {name} is taken back.", name=name)
                if point.is_roll
                else tr("The last move of {name} is taken back.", name=name)
            )
            self.news.add(Remark(text))

    def ask_hint(self) -> None:
        self.referee.unrate()
        self.tutor.let_go()
        if hint := self.hint:
            self.give_hint(hint)
        else:
            self.news.add(Remark(tr("Thinking\u2026")))
            self._autoplay.think(self.give_hint)

    def give_hint(self, step: str) -> None:
        self._hint = self.referee.revision, step
        self.news.add(Hinted(step))

    def play_on(self) -> None:
        self.referee.change(self.referee.save.play._replace(played_on=True))

    def rematch(self) -> tuple[Match, Save]:
        match = rematch_of(self.match)
        return match, save_for_rematch(match, self.referee.save)

    def toggle_option(self, option: str) -> None:
        play = self.referee.save.play
        self.referee.note(play._replace(options=tuple(sorted({*play.options} ^ {option}))))

    def switch_dice(self) -> None:
        self.seats.switch_dice()

    def follow_other_tab(self) -> None:
        if self.referee.follow_other_tab():
            self._autoplay.hold(FOLLOWER_PATIENCE_SECONDS)

    def _name(self, seat: Seat) -> str:
        return Viewpoint(self.match).names[seat - 1]

    def enter_dice(self, rolls: Sequence[TypedRoll]) -> None:
        """As far as they go: up to a choice, or a roll that has another player's name on it."""
        referee = self.referee
        for used, (face, seats) in enumerate(rolls):
            self._autoplay.rush()
            wait, seat = referee.turn
            if wait is Wait.REAL_DIE and (not seats or seat in seats):
                referee.play(f"roll{face}")
                continue
            text = _stopped(wait, self._name(seat) if seat else "", rolls[used:])
            if not used:
                raise StepError(text)
            self.news.add(Remark(text, is_refusal=True))
            return
        if len(rolls) > 1:
            self._autoplay.rush()


def _stopped(wait: Wait, name: str, unused: Sequence[TypedRoll]) -> str:
    faces = series([str(roll.face) for roll in unused])
    if wait is Wait.REAL_DIE:
        return phrase("{name} rolls next. Not used: {rolls}.", name=name, rolls=faces)
    if name:
        return phrase("{name} has to choose first. Not used: {rolls}.", name=name, rolls=faces)
    return phrase("The game has been won. Not used: {rolls}.", rolls=faces)
