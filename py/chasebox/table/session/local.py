"""The session of a game that is saved on this device, whether everyone is here or some by link."""

from collections.abc import Sequence

from chasebox.core.errors import StepError
from chasebox.core.match import Match
from chasebox.core.registry import Listing
from chasebox.core.typed import tidy_step
from chasebox.core.words import phrase, series, tr
from chasebox.table.host import Thinker
from chasebox.table.players import seating
from chasebox.table.players.outcome import Outcome
from chasebox.table.players.rematch import games_won, rematch_of
from chasebox.table.session import fairness, undo
from chasebox.table.session.autoplay import Autoplay, Scheduler
from chasebox.table.session.playing import Status
from chasebox.table.session.post import Post
from chasebox.table.session.referee import Referee
from chasebox.table.session.seats import Seats
from chasebox.table.session.session import Jumped, LogEntry, Moment, News, Remark, Wait
from chasebox.table.session.tutor import Tutor
from chasebox.table.session.typed_rolls import TypedRoll, read_rolls
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.store.merge import save_for_rematch
from chasebox.table.store.open_game import OpenGame
from chasebox.table.store.save import Save
from chasebox.table.store.settings import Settings

# A tab that follows another leaves the computer's moves to that one, unless it falls silent.
FOLLOWER_PATIENCE_SECONDS = 6


class LocalSession:
    def __init__(
        self, game: OpenGame, scheduler: Scheduler, thinker: Thinker, settings: Settings
    ) -> None:
        self._referee = referee = Referee(game, settings)
        self._autoplay = Autoplay(referee, scheduler, thinker, settings)
        self._settings = settings
        self._hint: tuple[int, str] | None = None  # with the revision that it is for
        self.seats = Seats(referee)
        self.post = Post(referee)
        self.tutor = Tutor(referee, scheduler, thinker, settings)

    # Looking

    @property
    def listing(self) -> Listing:
        return self._referee.match.listing

    def moment(self) -> Moment:
        referee, viewpoint = self._referee, self._viewpoint()
        count, turn = referee.shown_count, referee.turn
        covered = turn.wait is Wait.MOVE and viewpoint.hides and viewpoint.viewer is None
        options = {*(referee.save.play.options)}
        if self._settings["danger"] and not seating.is_strict(referee.match.tags):
            options.add("danger")
        context = viewpoint.context(
            count,
            acting=turn.wait in (Wait.MOVE, Wait.ROLL) and not covered,
            options=frozenset(options),
            hint=None if covered else self._known_hint(),
        )
        return Moment(count, viewpoint.view(count), context, turn, covered)

    def status(self) -> Status:
        referee, match = self._referee, self._referee.match
        return Status(
            referee.game.key,
            referee.save.shown_title,
            referee.here,
            frozenset(referee.save.play.options),
            Outcome() if referee.unwatched else referee.outcome,
            is_strict=seating.is_strict(match.tags),
            uses_real_dice=seating.uses_real_dice(match),
            hides=seating.has_secrets(match) and not referee.outcome.over,
            can_cover=referee.revealed is not None,
            can_undo=undo.may_be_possible(match, referee.save),
            is_catching_up=bool(referee.unwatched),
            is_deleted=referee.game.deleted,
            is_by_link=self.post.has_players_away,
            mail=self.post.mail(),
        )

    def take_news(self) -> list[News]:
        news, self._referee.news = self._referee.news, []
        return news

    def log(self, most: int) -> list[LogEntry]:
        referee = self._referee
        return referee.log.latest(referee.shared_viewpoint(), most, referee.shown_count)

    def roll_counts(self) -> list[list[int]]:
        return fairness.roll_counts(self._referee.match)

    def games_won(self) -> list[int]:
        return games_won(self._referee.match)

    def story(self) -> Sequence[str]:
        return self._referee.shared_viewpoint().story()

    # Playing

    def play(self, text: str) -> None:
        referee, wait = self._referee, self._referee.turn.wait
        takes_dice = wait in (Wait.REAL_DIE, Wait.FORCED, Wait.COMPUTER) and not referee.unwatched
        if takes_dice and seating.uses_real_dice(referee.match):
            self._enter_rolls(read_rolls(text, seating.full_names(referee.match)))
        elif wait is Wait.ROLL and tidy_step(text) in ("", "roll"):
            referee.roll()
        elif wait is Wait.ROLL:
            raise StepError(phrase("Roll first: tap the die, or type roll."))
        elif self.moment().context.acting and self.tutor.is_wanted:
            self._autoplay.stop()  # a hint may have the worker
            self.tutor.play(text)
        elif self.moment().context.acting:
            referee.play(text)
        else:
            raise StepError(phrase("It is not your move now. What you typed stays in the box."))

    def go_on(self, rest_until: float) -> None:
        """Set the next step that needs nobody going, once the last has been acted out."""
        self._autoplay.go_on(rest_until)

    def hurry(self) -> None:
        self._autoplay.hurry()

    def rush(self) -> None:
        self._autoplay.rush()

    def pause(self) -> None:
        self._autoplay.stop()

    def watch_from(self, step_count: int | None = None) -> None:
        """Act out the steps after these; by default, those since this device's last move."""
        history, here = self._referee.match.history, self._referee.here
        if step_count is None:
            step_count = max((n for n, e in enumerate(history, 1) if e.seat in here), default=0)
        self._referee.watch_from(step_count if self._settings.pace else len(history))

    def skip_watching(self) -> None:
        if self._referee.unwatched:
            self._referee.watch_from(len(self._referee.match.history))

    def uncover(self) -> None:
        if self.moment().covered:
            self._referee.revealed = self._referee.turn.seat
            self._referee.jump()

    def cover(self) -> None:
        if self._referee.revealed:
            self._referee.revealed = None
            self._referee.jump()

    def undo_point(self) -> undo.Undo:
        """Raises a StepError that says why there is none."""
        self.skip_watching()
        return undo.undo_of(self._referee.match, self._referee.save)

    def take_back(self, point: undo.Undo) -> None:
        if self._referee.take_back_to(point.step_count):
            name = self._viewpoint().names[point.seat - 1]
            self._remark(
                tr("The last roll of {name} is taken back.", name=name)
                if point.is_roll
                else tr("The last move of {name} is taken back.", name=name)
            )

    def ask_hint(self) -> None:
        """Raises a StepError that says why there is none."""
        moment = self.moment()
        if seating.is_strict(self._referee.match.tags):
            raise StepError(phrase("This is a strict game: there are no hints."))
        if moment.turn.wait is not Wait.MOVE or moment.covered:
            raise StepError(phrase("A hint needs a move to choose: ask when it is yours to make."))
        self.tutor.let_go()
        if hint := self._known_hint():
            self._give_hint(hint)
        else:
            self._remark(tr("Thinking\u2026"))
            self._autoplay.think(self._give_hint)

    def show_hint(self, step: str) -> None:
        self._referee.news.append(Jumped())  # which drops the move that was being built
        self._give_hint(step)

    def play_on(self) -> None:
        save = self._referee.save
        self._referee.change(
            save.play._replace(played_on=True),
            save.link._replace(plays_through=self.post.has_players_away),
        )

    def rematch(self) -> tuple[Match, Save]:
        match = rematch_of(self._referee.match)
        save = save_for_rematch(match, self._referee.save)
        return match, save.having(save.link._replace(unsent=self.post.has_players_away))

    def toggle_option(self, option: str) -> None:
        play = self._referee.save.play
        self._referee.note(play._replace(options=tuple(sorted({*play.options} ^ {option}))))

    def follow_other_tab(self) -> None:
        if self._referee.follow_other_tab():
            self._autoplay.hold(FOLLOWER_PATIENCE_SECONDS)

    def undelete(self) -> None:
        self._referee.game.undelete()

    def _viewpoint(self) -> Viewpoint:
        referee = self._referee
        shared = referee.shared_viewpoint()
        if referee.revealed or (not shared.hides and referee.turn.seat in referee.here):
            return Viewpoint(referee.match, referee.turn.seat)
        return shared

    def _known_hint(self) -> str | None:
        return self._hint[1] if self._hint and self._hint[0] == self._referee.revision else None

    def _give_hint(self, step: str) -> None:
        self._hint = self._referee.revision, step
        moment = self.moment()
        self._remark(seating.presenter_of(self.listing).explain(moment.view, step, moment.context))

    def _remark(self, text: str, is_refusal: bool = False) -> None:
        self._referee.news.append(Remark(text, is_refusal))

    def _enter_rolls(self, rolls: list[TypedRoll]) -> None:
        """As far as they go: up to a choice, or a roll that has another player's name on it."""
        referee = self._referee
        for used, (face, seats) in enumerate(rolls):
            self._autoplay.rush()
            wait, seat = referee.turn
            if wait is Wait.REAL_DIE and (not seats or seat in seats):
                referee.play(f"roll{face}")
                continue
            text = _stopped(wait, self._viewpoint().names[seat - 1] if seat else "", rolls[used:])
            if not used:
                raise StepError(text)
            self._remark(text, is_refusal=True)
            return
        if len(rolls) > 1:
            self._autoplay.rush()


def _stopped(wait: Wait, name: str, unused: list[TypedRoll]) -> str:
    faces = series([str(roll.face) for roll in unused])
    if wait is Wait.REAL_DIE:
        return phrase("{name} rolls next. Not used: {rolls}.", name=name, rolls=faces)
    if name:
        return phrase("{name} has to choose first. Not used: {rolls}.", name=name, rolls=faces)
    return phrase("The game has been won. Not used: {rolls}.", rolls=faces)
