"""The ring, and who is where."""

from typing import NamedTuple

from chasebox.core.game import Seat

SPACES = 36
MAX_BONUS = SPACES - 1


class State(NamedTuple):
    turn: Seat
    roll: int | None  # the number waiting for its move
    # By seat, from index 0:
    spaces: tuple[int | None, ...]  # None once off the board
    laps: tuple[int, ...]
    inside: tuple[Seat | None, ...]  # the direct holder
    finishers: tuple[Seat, ...] = ()

    @property
    def seats(self) -> range:
        return range(1, len(self.spaces) + 1)

    @property
    def over(self) -> bool:
        return len(self.spaces) - self.spaces.count(None) < 2

    def home(self, seat: Seat) -> int:
        return home_space(seat, len(self.spaces))

    def space(self, seat: Seat) -> int:
        """Where a seat that is on the board stands."""
        space = self.spaces[seat - 1]
        assert space is not None
        return space

    def held_by(self, seat: Seat) -> list[Seat]:
        """Those directly inside `seat`."""
        if seat not in self.inside:
            return []
        return [meal for meal, holder in enumerate(self.inside, 1) if holder == seat]

    def meals(self, seat: Seat) -> list[Seat]:
        """Everyone inside `seat`, at any depth."""
        found = self.held_by(seat)
        for meal in found:
            found += self.held_by(meal)
        return found

    def distances(self, seat: Seat, roll: int) -> range:
        """How far a free seat may move with this roll."""
        meal_count = len(self.meals(seat))
        if meal_count:
            distance = max(1, roll - meal_count)
            return range(distance, distance + 1)
        return range(roll, roll + min(self.laps[seat - 1], MAX_BONUS) + 1)

    def way_home(self, seat: Seat) -> int:
        """The spaces to go until `seat` crosses: a whole ring when it stands at home."""
        return (self.home(seat) - self.space(seat) - 1) % SPACES + 1

    def finishes(self, seat: Seat, distance: int) -> bool:
        return seat in self.inside and distance >= self.way_home(seat)

    def prey(self, seat: Seat, distance: int) -> list[Seat]:
        """Those whom `seat` may swallow at the end of this move."""
        if self.finishes(seat, distance):
            return []
        end = ahead(self.space(seat), distance)
        return [
            other
            for other, space in enumerate(self.spaces, 1)
            if space == end and other != seat and self.inside[other - 1] is None
        ]


def home_space(seat: Seat, seat_count: int) -> int:
    return 1 + SPACES * (seat - 1) // seat_count


def ahead(space: int, distance: int) -> int:
    return (space - 1 + distance) % SPACES + 1
