"""What happens to a game's seats: taking one, naming it, handing it over, and giving up."""

from collections.abc import Container, Iterable
from random import Random
from typing import NamedTuple

from chasebox.bots.levels import strategy_for
from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.tags import one_line
from chasebox.table.players import announcements, seating
from chasebox.table.players.announcements import Kind
from chasebox.table.players.outcome import draw_offered_by, outcome_of
from chasebox.table.session import turns
from chasebox.table.session.referee import Referee
from chasebox.table.store.merge import fix_family
from chasebox.table.store.save import LivePart

ON_PHONE = "phone"  # beside the levels, as who plays a seat


class SeatInfo(NamedTuple):
    seat: Seat
    given_name: str  # empty for the game's own
    level: str | None  # of the computer
    is_here: bool
    is_claimed: bool  # some device has said that it plays this seat
    leaves_chores: bool
    has_resigned: bool
    is_on_phone: bool = False

    @property
    def played_by(self) -> str:
        """A level, ON_PHONE, or empty for any other person."""
        return self.level or ON_PHONE * self.is_on_phone


def seat_infos(match: Match, here: Container[Seat], phones: Container[Seat]) -> list[SeatInfo]:
    said, resigned = announcements.read(match), outcome_of(match).resigned
    claimed = {each.seat for each in said if each.kind in (Kind.JOIN, Kind.TAKE)}
    return [
        SeatInfo(
            seat,
            match.tags.get(f"Player{seat}", ""),
            seating.computer_level(match.tags, seat),
            seat in here,
            seat in claimed,
            seating.leaves_chores(match.tags, seat),
            seat in resigned,
            seat in phones,
        )
        for seat in seating.seats(match)
    ]


def resigning_ends_game(infos: Iterable[SeatInfo], seat: Seat) -> bool:
    others = [info for info in infos if info.seat != seat and not info.has_resigned]
    return len(others) < 2 or all(info.level for info in others)


class Seats:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    def all(self) -> list[SeatInfo]:
        referee = self._referee
        return seat_infos(referee.match, referee.here, referee.save.live.phones)

    def is_takeover(self, seats: Iterable[Seat]) -> bool:
        """Whether these seats, or their secrets, are someone else's."""
        match, had = self._referee.match, self._referee.save.link.here
        new = [info for info in self.all() if info.seat in seats and info.seat not in had]
        if had and seating.is_by_link(match.tags):
            return bool(new) and turns.has_players_away(match, self._referee.save)
        return seating.has_secrets(match) and any(info.is_claimed for info in new)

    def sit(self, seats: list[Seat], name: str = "") -> None:
        """Play these seats here, and the other people by link."""
        referee, match = self._referee, self._referee.match
        here, had = set(turns.seats_here(match, referee.save)), referee.save.link.here
        had_all = here >= set(seating.people(match))
        if had_all and set(seats) >= here:
            return
        match.set_tag("ByLink", "yes")
        if name := _tidied(name):
            fix_family(match)
            announcements.announce(match, Kind.NAME, seats[0], name)
        taken = False
        for info in self.all():
            if info.seat in seats and (had_all or info.seat not in had):
                takes = not had_all and (info.is_claimed or bool(had))
                announcements.announce(match, Kind.TAKE if takes else Kind.JOIN, info.seat)
                taken = taken or (takes and bool(had))
        referee.revealed = None
        save = referee.save
        referee.change(
            save.link._replace(
                here=tuple(seats),
                received=len(match.history),
                plays_through=had_all or save.link.plays_through,
                unsent=had_all or taken or save.link.unsent,
            ),
            LivePart(tuple(seat for seat in save.live.phones if seat in seats)),
            save.play._replace(options=tuple(seating.facing(match, save.play.options, seats))),
        )

    def rename(self, seat: Seat, name: str) -> None:
        if _tidied(name) != self._referee.match.tags.get(f"Player{seat}", ""):
            self._announce(Kind.NAME, seat, _tidied(name))

    def give_to(self, seat: Seat, player: str) -> None:
        """As `SeatInfo.played_by`. A phone whose seat the computer plays goes on seeing it."""
        referee = self._referee
        level = None if player in ("", ON_PHONE) else player
        others = [each for each in referee.save.live.phones if each != seat]
        phones = sorted([*others, seat]) if player == ON_PHONE else others
        referee.borrowed.discard(seat)
        if not level:
            referee.change(LivePart(tuple(phones)))
        if level != seating.computer_level(referee.match.tags, seat):
            self._announce(Kind.COMPUTER if level else Kind.PERSON, seat, level or "none")

    def leave_chores(self, seat: Seat, leaves: bool) -> None:
        self._announce(Kind.CHORES, seat, "yes" if leaves else "no")

    def switch_dice(self) -> None:
        real = seating.uses_real_dice(self._referee.match)
        self._announce(Kind.DICE, (self._referee.here or [1])[0], "screen" if real else "real")

    def resigning_ends_game(self, seat: Seat) -> bool:
        return resigning_ends_game(self.all(), seat)

    def resign(self, seat: Seat) -> None:
        self._announce(
            Kind.RESIGN if self.resigning_ends_game(seat) else Kind.LEAVE, seat, "normal"
        )

    def draw_offer(self) -> Seat | None:
        return draw_offered_by(self._referee.match)

    def offer_draw(self, seat: Seat) -> bool:
        """False if the computer turns it down, as it does while it expects to win."""
        match = self._referee.match
        computers = [info.seat for info in self.all() if info.level]
        if computers:
            chances = strategy_for(match).forecast(match.game, match.state, Random(0))
            if any(chances[each - 1] > 1 / match.seat_count for each in computers):
                return False
        self._announce(Kind.OFFER, seat)
        if computers:
            self.agree_draw(computers[0])
        return True

    def agree_draw(self, seat: Seat) -> None:
        self._announce(Kind.DRAW, seat)

    def _announce(self, kind: Kind, seat: Seat, value: str = "") -> None:
        referee, match = self._referee, self._referee.match
        waited_for = referee.turn.seat
        fix_family(match)
        announcements.announce(match, kind, seat, value)
        link = referee.save.link._replace(unsent=turns.has_players_away(match, referee.save))
        if seat == waited_for and kind in (Kind.COMPUTER, Kind.LEAVE):
            link = link._replace(plays_through=True)
        referee.revealed = None if kind in (Kind.COMPUTER, Kind.PERSON) else referee.revealed
        referee.unwatched = 0
        referee.change(link)


def _tidied(name: str) -> str:
    return one_line(name)[: 2 * seating.SHOWN_NAME_LENGTH]
