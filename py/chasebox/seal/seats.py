"""Which device plays which seat, and so which of them may add the next step."""

from collections.abc import Container, Mapping, Sequence
from typing import Any, NamedTuple

from chasebox.core.formats.link import INVITER_SEAT
from chasebox.core.game import Game, Seat, Tags
from chasebox.core.tags import tag_is
from chasebox.seal.keys import DeviceId, device_id, hashed
from chasebox.seal.message import Kind, Said, open_seats

CHANGES = (Kind.ADMIT, Kind.SILENT, Kind.RESIGN, Kind.SHOW)


def needed_seat(
    game: Game[Any], state: Any, tags: Tags, people: Container[Seat], is_secret: bool = False
) -> Seat | None:
    """The seat whose own device must make the next step. With None, whoever is playing goes on."""
    seat = game.to_act(state)
    if seat is None:
        by_hand = game.waits_for_roll(state) and tag_is(tags, "Dice", "real")
        seat = game.rolls_for(state) or (game.turn_of(state) if by_hand else None)
    elif is_secret:  # no other device knows that hand, even a computer's
        return seat
    elif game.forced(state) or (game.is_chore(state) and tag_is(tags, f"Chores{seat}", "yes")):
        return None
    return seat if seat in people else None


def drawn_seats(terms: Tags, ticket: bytes, firsts: Sequence[bytes]) -> dict[Seat, DeviceId]:
    """By lot. `firsts` begins with the inviter's, who keeps their seat in a game that had begun."""
    seats = sorted(open_seats(terms), key=lambda seat: hashed("seat", ticket, seat))
    seats.sort(key=lambda seat: str(seat) != terms.get(INVITER_SEAT))
    return dict(zip(seats, map(device_id, firsts), strict=False))


class Change(NamedTuple):
    step_count: int
    seat: Seat
    said: Said


class Seats:
    def __init__(self, count: int, holders: Mapping[Seat, DeviceId]) -> None:
        self.count = count
        self.holders = dict(holders)  # also of the seats that have been left
        self.seat_of = {device: seat for seat, device in holders.items()}  # now, or earlier
        self.left: dict[Seat, Change] = {}
        self.changes: list[Change] = []

    @property
    def people(self) -> list[Seat]:
        return sorted(seat for seat in self.holders if seat not in self.left)

    def held_by(self, device: DeviceId) -> Seat | None:
        seat = self.seat_of.get(device, 0)
        return seat if self.holders.get(seat) == device else None

    def player_of(self, seat: Seat) -> DeviceId | None:
        """A computer's seat is played by the device of the person before it."""
        people = self.people
        before = [each for each in people if each <= seat] or people
        return self.holders[before[-1]] if before else None

    def hear(self, said: Said, step_count: int, asked_for: Seat = 0) -> None:
        """Whatever has been overtaken by another change, or was never allowed, does nothing."""
        if said.by not in self.seat_of:
            return
        if said.kind is Kind.ADMIT:
            seat: Seat | None = asked_for
            is_other = self.holders.get(asked_for) != said.by
            if not (is_other and said.text not in self.seat_of) or self.has_resigned(asked_for):
                return
            self.holders[asked_for], self.seat_of[said.text] = said.text, asked_for
            self.left.pop(asked_for, None)
        else:
            seat = self.held_by(said.text if said.kind is Kind.SILENT else said.by)
        if not seat or self.has_resigned(seat):
            return
        if seat in self.left and said.kind is not Kind.RESIGN:
            return
        self.changes.append(Change(step_count, seat, said))
        if said.kind is not Kind.ADMIT:
            self.left[seat] = self.changes[-1]

    def has_resigned(self, seat: Seat) -> bool:
        return seat in self.left and self.left[seat].said.kind is Kind.RESIGN
