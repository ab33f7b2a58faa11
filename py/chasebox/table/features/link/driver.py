"""The driver of a game whose other players are reached by link."""

from chasebox.core.errors import StepError
from chasebox.core.game import Seat
from chasebox.core.words import phrase
from chasebox.seal.message import Kind
from chasebox.table.features.link import wording
from chasebox.table.features.link.referee import LinkReferee, Sealed, Unsealed
from chasebox.table.players.seat_info import typed_name
from chasebox.table.session import turns
from chasebox.table.session.autoplay import Scheduler
from chasebox.table.session.driver import May, Wait
from chasebox.table.session.local import LocalDriver
from chasebox.table.session.seats import Seats
from chasebox.table.session.undo import Undo, undo_of, undo_to
from chasebox.table.store.open_game import OpenGame, record_with
from chasebox.table.store.settings import Settings
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.play.share import LONGEST_MESSAGE


class LinkDriver(LocalDriver):
    referee: LinkReferee
    sends_at_once = False

    def __init__(self, game: OpenGame, scheduler: Scheduler, settings: Settings) -> None:
        kind = Sealed if game.save.summary.sealed else Unsealed
        super().__init__(game, scheduler, settings, kind)

    @property
    def sealed(self) -> Sealed | None:
        return self.referee if isinstance(self.referee, Sealed) else None

    @property
    def seats(self) -> Seats:
        return _SealedSeats(self.sealed) if self.sealed else super().seats

    @property
    def has_players_away(self) -> bool:
        return turns.has_players_away(self.match, self.referee.save)

    @property
    def is_unsent(self) -> bool:
        return self.referee.save.link.unsent

    @property
    def has_moved_last(self) -> bool:
        """Whether a step has been made here since the last link came."""
        return len(self.match.history) > self.referee.save.link.received

    def may(self) -> set[May]:
        may = super().may()
        if not self.referee.has_baton:
            may.discard(May.PLAY_ON)
        if self.sealed:
            may -= {May.SWITCH_DICE, May.SEAT_OTHERS, May.LEAVE_CHORES, May.USE_TUTOR}
        if self.sealed and self.here:  # a slip can be taken back even where there are no hints
            may |= {May.USE_HELPS, May.UNDO} if self._has_undo() else {May.USE_HELPS}
        return may

    def _has_undo(self) -> bool:
        return self._own_undo() is not None if self.has_players_away else super()._has_undo()

    def undo_point(self) -> Undo:
        self.skip_to_now()
        if not self.has_players_away:
            return undo_of(self.match, self.referee.save)
        if point := self._own_undo():
            return point
        raise StepError(phrase("By link, a move stands once it is sent or a die or card follows."))

    def _own_undo(self) -> Undo | None:
        """Only of a choice that nobody has seen, and that has shown no die or card."""
        match, link = self.match, self.referee.save.link
        if self.outcome.cut_short or (match.over and match.game.has_secrets):
            return None
        for count in reversed(range(max(link.received, link.shared), len(match.history))):
            wait, seat = turns.turn_after(match, count, self.here)
            if wait is Wait.REAL_DIE or (wait is Wait.MOVE and seat in self.here):
                return undo_to(match, count, seat or 1)
            if wait is not Wait.FORCED:
                break
        return None

    def link(self, base_url: str) -> str:
        return self.referee.match_to_send.to_link(base_url)

    def record(self) -> str:
        """Side lines could name the cards in a hand, so they wait for the end."""
        return record_with(
            self.referee.match_to_send, "" if self.hides else self.referee.save.notes
        )

    @property
    def is_ready(self) -> bool:
        """A link stops where a person is next."""
        return bool(self.referee.unwatched) or not self.turn.is_automatic

    def send_if_asked(self, outbox: Outbox) -> None:
        is_asked, self.sends_at_once = self.sends_at_once, False
        if is_asked and self.turn.wait in (Wait.LINK, Wait.LOBBY, Wait.NOTHING):
            self.send(outbox)

    def send(self, outbox: Outbox, is_nudge: bool = False) -> None:
        """With its words, or as the bare link where a chat would cut both."""
        referee = self.referee
        if self.is_ready:
            words = wording.nudge(referee) if is_nudge else wording.message(referee)
            link = self.link(outbox.base_url)
            fits = len(words) + len(link) < LONGEST_MESSAGE
            referee.note_exposed()
            outbox.send(f"{words}\n{link}" if fits else link, referee.sending())


class _SealedSeats(Seats):
    """A device speaks only for its own seat."""

    def __init__(self, referee: Sealed) -> None:
        super().__init__(referee)
        self._act = referee.act

    def rename(self, seat: Seat, name: str) -> None:
        self._act(lambda device: device.rename(typed_name(name)))

    def resign(self, seat: Seat) -> None:
        self._act(lambda device: device.say(Kind.RESIGN))

    def offer_draw(self, seat: Seat) -> bool:
        self._act(lambda device: device.say(Kind.OFFER))
        return True

    def agree_draw(self, seat: Seat) -> None:
        self._act(lambda device: device.say(Kind.DRAW))
