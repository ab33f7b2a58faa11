"""First impressions: what a pawn is worth on each place, and how exposed it is there."""

from functools import cache, lru_cache

from chasebox.games.darebase.rules.squares import JAIL, OFF, Squares, squares_in
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import NUMBERS, TEAMS, Pawn, rival
from chasebox.games.darebase.strategy.reach import (
    Reach,
    errands,
    least,
    looked_up,
    nearest,
    reach_of,
    rolls_by_steps,
)

WIN = 1000.0
STOCKED = 30  # a flag on a base, for either side
TAG = 9
TAG_BEARER = 9  # on top of the flag that it gains
FREED = 8  # each prisoner
FRESH = 1.5  # going to the top of the power scale

_CARRYING = 20  # less with each step still to go
_HOLDING = 28  # a bearer on a base: a little less than the flag lying there
_RISK, _BEARER_RISK = 1.2, 3.0  # for each roll in six that could tag the pawn
_ONES = bytes(mask.bit_count() for mask in range(256))


@cache
def _roll_tables(known: int, steps_for_one: int) -> list[bytes]:
    return [bytes(rolls_by_steps(number, steps_for_one, [known])) for number in NUMBERS]


class Impressions:
    """For the seat to move, with a full row of dice."""

    def __init__(self, state: State) -> None:
        seat, places, board = state.turn, state.places, state.board
        enemy = rival(seat)
        rolls = _roll_tables(state.dice[2], state.variant.steps_for_one(enemy))
        self._reach, self._places = reach_of(board, seat), places
        self._goals, self._guarded = board.goals[seat], board.goals[enemy]
        steps = reach_of(board, enemy).steps
        # A threat is one integer with a byte for each place: the rolls that could tag there.
        threat, from_home = 0, steps[OFF]
        for pawn in TEAMS[enemy]:
            if (way_home := steps[places[pawn]][OFF]) < 6:
                threat |= int.from_bytes(looked_up(from_home, rolls[pawn % 5], way_home))
        self.fresh_danger = _counted(threat)
        self._threats: dict[Pawn, int] = {}
        self._held = 0
        for pawn in state.power:
            if pawn in TEAMS[seat]:
                self._threats[pawn] = threat
                self._held |= (pawn in state.bearers) << places[pawn]
            else:
                threat |= int.from_bytes(steps[places[pawn]].translate(rolls[pawn % 5]))
        to_stock = self._goals & ~(state.flags | self._held)
        self._fetching = _fetching(self._reach, state.flags & ~self._goals, to_stock)

    def danger(self, pawn: Pawn) -> bytes:
        """By place, the rolls in six that could tag `pawn` there, if it keeps its power."""
        return _counted(self._threats[pawn]) if pawn in self._threats else self.fresh_danger

    def terms(self, pawn: Pawn, carrying: bool, flags: Squares) -> tuple[float, list[float], float]:
        """The value of the flags, the pawn's value on each place, and what danger costs it."""
        stocked = (flags | self._held & ~(1 << self._places[pawn])) & self._goals
        base: float = STOCKED * (stocked.bit_count() - (flags & self._guarded).bit_count())
        if stocked == self._goals:
            base += WIN
        if carrying:
            return base, _carrying(self._reach, self._goals ^ stocked), _BEARER_RISK
        return base, self._fetching, _RISK


@lru_cache(16)
def _carrying(reach: Reach, bases: Squares) -> list[float]:
    """By place, the value of a bearer for whom `bases` are still to stock."""
    arrived = WIN if bases.bit_count() == 1 else _HOLDING
    return [
        max(4, _CARRYING - 1.5 * reach.pace * steps) if steps else arrived
        for steps in nearest(reach, bases)
    ]


@lru_cache(16)
def _fetching(reach: Reach, flags: Squares, bases: Squares) -> list[float]:
    """By place, the value of an empty-handed pawn: near an errand, or else near the middle."""
    goals, pace = reach.board.goals, reach.pace
    trips = least([errands(reach, flags, base) for base in squares_in(bases or goals[reach.seat])])
    posts = nearest(reach, goals[rival(reach.seat)])
    return [
        max(0, 6 - 0.5 * pace * trip) - 0.1 * pace * post
        for trip, post in zip(trips, posts, strict=True)
    ]


def _counted(threat: int) -> bytes:
    """By place, how many rolls of six threaten it. Nothing threatens home."""
    return threat.to_bytes(JAIL + 1).translate(_ONES)[:OFF] + b"\0"
