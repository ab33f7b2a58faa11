"""The referee of a game by link: it plays only while this device has the baton."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.seal.device import Device
from chasebox.seal.seats import needed_seat
from chasebox.table.players import seating
from chasebox.table.players.announcements import Kind
from chasebox.table.session import turns
from chasebox.table.session.driver import Turn, Wait
from chasebox.table.session.referee import Referee
from chasebox.table.store import sealed
from chasebox.table.store.open_game import OpenGame
from chasebox.table.store.save import LivePart
from chasebox.table.store.settings import Settings


class LinkReferee(Referee, ABC):
    @property
    @abstractmethod
    def baton(self) -> Seat | None:
        """The person whose device may add the next step."""

    @property
    @abstractmethod
    def has_baton(self) -> bool: ...

    @property
    def match_to_send(self) -> Match:
        return self.match

    def note_exposed(self) -> None:
        """The game may leave the device now, so its steps stand."""
        self.note(self.save.link._replace(shared=len(self.match.history)))

    def sending(self) -> Callable[[], None]:
        """What to call once the game, as it stands now, has been sent."""
        return lambda: self.note(self.save.link._replace(unsent=False))

    def _next_turn(self) -> Turn:
        turn = super()._next_turn()
        return turn if turn.wait is Wait.NOTHING or self.has_baton else Turn(Wait.LINK, self.baton)


class Sealed(LinkReferee):
    def __init__(self, game: OpenGame, settings: Settings) -> None:
        self._read_from: Match | None = None
        self._known: Match | None = None
        super().__init__(game, settings)

    @property
    def device(self) -> Device:
        if self._read_from is not self._game.match:  # at first, or from another tab
            self._device = sealed.device_of(self.save, self._game.match)
            self._keep()
        return self._device

    @property
    def match(self) -> Match:
        """With the cards that this device knows."""
        device = self.device
        if self._known is None:
            self._known = sealed.known_match(device, self._game.match)
        return self._known

    @property
    def match_to_send(self) -> Match:
        return self.device.line.to_match()

    @property
    def baton(self) -> Seat | None:
        return self.save.link.baton or None

    @property
    def has_baton(self) -> bool:
        return self.device.has_baton and not self.save.link.has_moved

    def roll(self) -> None:
        self.play(self.device.due() or "")

    def play(self, step: str) -> None:
        device, known, told = self.device, self.match, self._table_tags()
        is_choice = self.turn.wait in (Wait.MOVE, Wait.REAL_DIE)
        device.play(step)
        if is_choice:
            self._game.save = self.save.having(self.save.link._replace(may_be_old=False))
        self._keep()
        if told == self._table_tags() and not device.line.is_over:
            self._known = known  # the same object, so that its log need not be counted again
            known.play(device.match.history[-1].step)
        if self._store():
            self._stepped()

    def take_back_to(self, step_count: int) -> bool:
        play = self.save.play._replace(played_on=False, reported=0)
        self._game.save = self.save.having(play)
        return self.act(lambda device: device.take_back_to(step_count))

    def act(self, deed: Callable[[Device], object]) -> bool:
        """Anything but a step. False if another tab was further on."""
        deed(self.device)
        self._keep()
        self.unwatched = 0
        return self.change()

    def sending(self) -> Callable[[], None]:
        tokens = sealed.to_tell(self.device)

        def note_sent() -> None:
            link = self.save.link
            told = tuple(sorted(tokens.union(link.told)))
            self.note(link._replace(told=told, unsent=not sealed.to_tell(self.device) <= {*told}))

        return note_sent

    def _table_tags(self) -> list[str | None]:
        """Those that a step can change."""
        tags = self._game.match.tags
        return [value for name, value in tags.items() if name.startswith(("Announced", "Computer"))]

    def _keep(self) -> None:
        self._game.match, self._game.save = sealed.saved(self._device, self.save)
        self._read_from, self._known = self._game.match, None

    def _next_turn(self) -> Turn:
        if not self.device.line.is_begun:
            return Turn(Wait.LOBBY)
        if self.baton is None:
            return Turn(Wait.NOTHING)
        turn, asks = super()._next_turn(), self.device.line.match.to_act
        is_due = asks and turn.wait not in (Wait.LINK, Wait.NOTHING) and self.device.due()
        return Turn(Wait.CHANCE) if is_due else turn

    def _take_stock(self) -> None:
        super()._take_stock()
        self.owner = self.here[0] if self.here else None


class Unsealed(LinkReferee):
    """Of a game from before there were seals. Each device rolls from its own secret."""

    def __init__(self, game: OpenGame, settings: Settings) -> None:
        game.save = game.save.having(LivePart())  # a seat that had a phone is played here
        super().__init__(game, settings)

    @property
    def baton(self) -> Seat | None:
        match, people = self.match, seating.people(self.match)
        if seat := needed_seat(match.game, match.state, match.tags, people):
            return seat
        if self.save.link.plays_through and self.here:
            return self.here[0]
        turn = match.game.turn_of(match.state) or 1
        before = [seat for seat in people if seat <= turn] or people
        return before[-1 if match.history or turn in people else 0] if people else None

    @property
    def has_baton(self) -> bool:
        """At a first win, only the device that saw it come may play on."""
        link = self.save.link
        if self.match.winners and not self._is_played_on():
            return link.plays_through or not turns.has_players_away(self.match, self.save)
        return self.baton is None or self.baton in self.here

    def play(self, step: str) -> None:
        match = self.match.copy()
        match.play(step)
        needed = needed_seat(match.game, match.state, match.tags, seating.people(match))
        self._mark_unsent(plays_through=needed is None or needed in self.here)
        super().play(step)

    def take_back_to(self, step_count: int) -> bool:
        self._mark_unsent(plays_through=True)
        return super().take_back_to(step_count)

    def announce(self, kind: Kind, seat: Seat, value: str = "") -> None:
        super().announce(kind, seat, value)
        if kind is not Kind.JOIN and self.save.link.here:
            self._mark_unsent(self.save.link.plays_through and kind is not Kind.LEAVE)

    def sit(self, seats: Sequence[Seat]) -> None:
        save, match = self.save, self.match
        is_away = not set(seating.people(match)).issubset(seats)
        unsent = is_away and save.link.unsent
        self.change(
            save.link._replace(here=tuple(seats), received=len(match.history), unsent=unsent),
            save.play._replace(options=tuple(seating.facing(match, save.play.options, seats))),
        )

    def _mark_unsent(self, plays_through: bool) -> None:
        is_away = turns.has_players_away(self.match, self.save)
        link = self.save.link._replace(unsent=is_away, plays_through=is_away and plays_through)
        self._game.save = self.save.having(link)

    def _is_played_on(self) -> bool:
        match = self.match
        return bool(match.history and match.game.winners(match.state_after(len(match.history) - 1)))

    def _next_turn(self) -> Turn:
        if self._is_played_on() and not self.save.play.played_on:
            self._game.save = self.save.having(self.save.play._replace(played_on=True))
        turn = super()._next_turn()
        has_no_seat = not (self.here or self.save.link.here) and seating.people(self.match)
        return Turn(Wait.SEAT_CHOICE) if has_no_seat and turn.wait is not Wait.NOTHING else turn
