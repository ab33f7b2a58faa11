"""Who plays each seat, and what a player may change about one."""

from collections.abc import Container, Iterable
from typing import NamedTuple, Protocol

from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.tags import one_line
from chasebox.table.players import announcements, seating
from chasebox.table.players.announcements import Kind
from chasebox.table.players.outcome import outcome_of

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


class Seating(Protocol):
    def all(self) -> list[SeatInfo]: ...

    def rename(self, seat: Seat, name: str) -> None: ...

    def give_to(self, seat: Seat, player: str) -> None:
        """As `SeatInfo.played_by`. A phone whose seat the computer plays goes on seeing it."""

    def leave_chores(self, seat: Seat, leaves: bool) -> None: ...

    def resign(self, seat: Seat) -> None: ...

    def offer_draw(self, seat: Seat) -> bool:
        """False if the computer turns it down, as it does while it expects to win."""

    def agree_draw(self, seat: Seat) -> None: ...


def typed_name(name: str) -> str:
    return one_line(name)[: 2 * seating.SHOWN_NAME_LENGTH]
