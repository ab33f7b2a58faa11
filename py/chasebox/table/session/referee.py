"""The holder of a saved game's match and dice. It makes each step, saves it, and notes the news."""

from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.words import tr
from chasebox.table.players import announcements
from chasebox.table.players.announcements import Kind
from chasebox.table.players.outcome import outcome_of
from chasebox.table.session import dealer, turns
from chasebox.table.session.driver import Ended, Inbox, Jumped, Notice, Stepped, Turn, Wait
from chasebox.table.store.merge import Relation, fix_family
from chasebox.table.store.open_game import OpenGame
from chasebox.table.store.save import Part, Save
from chasebox.table.store.settings import Settings


class Referee:
    """Others read its fields and call its methods. It alone writes."""

    def __init__(self, game: OpenGame, settings: Settings) -> None:
        self._game, self._settings = game, settings
        self.news = Inbox()
        self.revision = 0  # rises with each change, so that work begun before it can be dropped
        self.lent: frozenset[Seat] = frozenset()  # played here while their phones are away
        self.unwatched = 0  # the last steps, which came from elsewhere and are yet to be shown
        self._take_stock()

    @property
    def key(self) -> str:
        return self._game.key

    @property
    def is_deleted(self) -> bool:
        return self._game.deleted

    @property
    def match(self) -> Match:
        return self._game.match

    @property
    def save(self) -> Save:
        return self._game.save

    @property
    def shown_count(self) -> int:
        return len(self.match.history) - self.unwatched

    def roll(self) -> None:
        step, self._game.save = dealer.deal(self.match, self.save, self._settings.secret)
        self.play(step)

    def play(self, step: str) -> None:
        """Raises StepError."""
        is_chance = self.match.to_act is None
        self.match.play(step)
        if is_chance:
            self._game.save = dealer.after_chance(self.save)
        if self._store():
            self._stepped()

    def take_back_to(self, step_count: int) -> bool:
        save = dealer.before_undo(self.match, self.save, step_count)
        while len(self.match.history) > step_count:
            self.match.undo()
        self._game.save = save
        return self.change(
            save.play._replace(
                played_on=save.play.played_on and bool(self.match.winners),
                branched_at=min(save.play.branched_at, step_count),
                reported=min(save.play.reported, step_count),
                rated=False,
            )
        )

    def change(self, *parts: Part) -> bool:
        """Save anything but a step. False if another tab was further on, and that is now shown."""
        was_decided = self.outcome.decided
        self._game.save = self.save.having(*parts)
        saved = self._store()
        if saved:
            self.jump()
        if self.outcome.decided and not was_decided:
            self.news.add(Ended())
        return saved

    def announce(self, kind: Kind, seat: Seat, value: str = "") -> None:
        """It is saved with the next `change`."""
        fix_family(self.match)
        announcements.announce(self.match, kind, seat, value)
        if kind in (Kind.COMPUTER, Kind.PERSON):
            self._game.save = self.save.having(self.save.play._replace(rated=False))
        self.unwatched = 0

    def lend(self, seats: frozenset[Seat]) -> None:
        self.lent = seats
        self.jump()

    def undelete(self) -> None:
        self._game.undelete()

    def note(self, *parts: Part) -> None:
        """Save what changes nothing on the board."""
        self._game.save = self.save.having(*parts)
        self._store()

    def unrate(self) -> None:
        if self.save.play.rated:
            self.note(self.save.play._replace(rated=False))

    def jump(self) -> None:
        self._take_stock()
        self.news.add(Jumped())

    def watch_from(self, step_count: int) -> None:
        self.unwatched = max(0, len(self.match.history) - step_count)
        self.jump()
        self._note_any_end()

    def watch_next(self) -> None:
        self.unwatched -= 1
        self._stepped()

    def follow_other_tab(self) -> bool:
        before, key = self.match.steps, self._game.key
        if not self._game.follow():
            if self._game.key != key:
                self._note_fork()
            return False
        self.unwatched = 0
        if self.match.history and self.match.steps[:-1] == before:
            self._stepped()
        else:
            self.jump()
        return True

    def _stepped(self) -> None:
        self._take_stock()
        self.news.add(Stepped(self.shown_count))
        self._note_any_end()

    def _note_any_end(self) -> None:
        if self.turn.wait is Wait.NOTHING:
            self.news.add(Ended())

    def _store(self) -> bool:
        relation = self._game.store()
        if relation is Relation.OLDER:
            self.unwatched = 0
            self.jump()
            text = tr("This game has moved on in another tab. Here it is as it stands now.")
            self.news.add(Notice(text))
            return False
        if relation is not None and relation >= Relation.DIVERGES:
            self._note_fork()
        return True

    def _note_fork(self) -> None:
        text = tr("Another tab played differently. Both games are kept in My games.")
        self.news.add(Notice(text))

    def _next_turn(self) -> Turn:
        return turns.next_turn(self.match, self.save)

    def _take_stock(self) -> None:
        self.revision += 1
        people = turns.seats_here(self.match, self.save)
        on_phones = set(self.save.live.phones) - self.lent
        self.here = [seat for seat in people if seat not in on_phones]
        self.outcome, self.owner = outcome_of(self.match), turns.owner(self.match, self.save)
        #: The turn as its own player meets it, on whichever device that is.
        self.due = Turn(Wait.FORCED) if self.unwatched else self._next_turn()
        is_elsewhere = self.due.wait in (Wait.MOVE, Wait.ROLL) and self.due.seat in on_phones
        self.turn = Turn(Wait.PHONE, self.due.seat) if is_elsewhere else self.due
