"""Who is where, and who is inside whom."""

from typing import NamedTuple

from chasebox.core import head_starts
from chasebox.core.game import Seat
from chasebox.games.dine_and_dash.rules.board import ahead, home_space, way
from chasebox.games.dine_and_dash.rules.variant import SPACES_AHEAD, Variant


class State(NamedTuple):
    variant: Variant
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
        return home_space(self.variant, seat)

    def space(self, seat: Seat) -> int:
        """Where a seat that is on the board stands."""
        space = self.spaces[seat - 1]
        assert space is not None
        return space

    def landing(self, seat: Seat, distance: int) -> int:
        """Where this move ends."""
        return ahead(self.variant, self.space(seat), distance)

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

    def bonus(self, seat: Seat) -> int:
        """The most that `seat` may add to a roll while it has no meal."""
        return min(self.laps[seat - 1] + self.variant.first_bonus, self.variant.most_bonus)

    def distances(self, seat: Seat, roll: int) -> range:
        """How far a free seat may move with this roll."""
        if meals := self.meals(seat):
            distance = max(1, roll - len(meals))
            return range(distance, distance + 1)
        return range(roll, roll + self.bonus(seat) + 1)

    def way_home(self, seat: Seat) -> int:
        """The spaces to go until `seat` crosses: a whole ring when it stands at home."""
        return way(self.variant, self.space(seat), self.home(seat))

    def finishes(self, seat: Seat, distance: int) -> bool:
        return seat in self.inside and distance >= self.way_home(seat)

    def prey(self, seat: Seat, distance: int) -> list[Seat]:
        """Those whom `seat` may swallow at the end of this move."""
        end = self.landing(seat, distance)
        if end not in self.spaces or self.finishes(seat, distance):
            return []
        return [
            other
            for other, space in enumerate(self.spaces, 1)
            if space == end and other != seat and self.inside[other - 1] is None
        ]


def first_state(variant: Variant) -> State:
    spaces = tuple(_first_space(variant, seat) for seat in range(1, variant.players + 1))
    return State(variant, 1, None, spaces, (0,) * variant.players, (None,) * variant.players)


def _first_space(variant: Variant, seat: Seat) -> int:
    lead = head_starts.amount(variant.head_starts, seat, SPACES_AHEAD)
    return ahead(variant, home_space(variant, seat), lead)
