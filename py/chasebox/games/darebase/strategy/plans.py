"""The moves worth a thought, found fast, each with a first impression of its value.

A move is a chain of legs, with a pick-up, a drop or a visit home between them. Each leg is one
flood of a bitboard. Flags are dropped only on target bases, or to go home, which leaves hundreds
of plans where the rules list thousands of outcomes. Values are in tenths of a tag, or so.
"""

from functools import cache, lru_cache
from typing import TypeAlias

from chasebox.core.game import Seat
from chasebox.games.darebase.field import (
    BACK_RANKS,
    JAIL,
    JAIL_DOORS,
    OFF,
    OPEN,
    STRIDE,
    TARGETS,
    Place,
    Squares,
    bitboard,
    rival,
    squares_in,
)
from chasebox.games.darebase.state import TEAMS, Pawn, State, best_distances
from chasebox.games.darebase.strategy.reach import distances, errands, nearest, rolls

#: The value; the pawn; where it ends; whether it then carries a flag and has entered; the flags
#: that then lie; and the places on the way where it picks up, drops or goes home.
Plan: TypeAlias = tuple[float, Pawn, Place, bool, bool, Squares, tuple[Place, ...]]
# Where it starts, the steps left, then as in a plan, and the squares where it has made a mark.
_Leg: TypeAlias = tuple[Place, int, bool, bool, Squares, tuple[Place, ...], Squares]

WIN = 1000.0
GOALS = {seat: bitboard(bases) for seat, bases in TARGETS.items()}

_MOST_LEGS = 4
_STOCKED = 30  # a flag on a base, for either side
_TAG = 9
_TAG_BEARER = 9  # on top of the flag that it gains
_FREED = 8
_FRESH = 1.5
_RISK, _BEARER_RISK = 1.2, 3.0  # for each roll in six that could tag the pawn
_HOLDING = 8  # for a bearer on a base, instead of _STOCKED on top of the carrying
_ONES = bytes(mask.bit_count() for mask in range(256))


def plans(state: State, each_leg: int) -> list[Plan]:
    """Best first: every tag, and the best `each_leg` places to end each leg. Empty for a pass."""
    seat, places = state.turn, state.places
    found: list[Plan] = []
    planner = _Planner(state, each_leg, found)
    for number, distance in best_distances(state.dice[0], state.dice[1]).items():
        pawn = TEAMS[seat][number - 1]
        if places[pawn] != JAIL:
            planner.explore(pawn, distance)
    found.sort(reverse=True)
    return found


class _Planner:
    def __init__(self, state: State, each_leg: int, found: list[Plan]) -> None:
        self.state, self.each_leg, self.found = state, each_leg, found
        seat, places = state.turn, state.places
        self.team, enemy = TEAMS[seat], rival(seat)
        self.goals, self.guarded = GOALS[seat], GOALS[enemy]
        self.prisoners = len(state.jails[enemy - 1])
        self.doors = JAIL_DOORS[seat] if self.prisoners else 0
        # A threat is a byte for each place: the rolls with which a rival could tag there.
        reach = _roll_tables(state.dice[2])
        from_home = 0
        for pawn in TEAMS[enemy]:
            if (way_home := distances(enemy, places[pawn])[OFF]) < 6:
                from_home |= _threat_from_home(enemy, state.dice[2], pawn % 5, way_home)
        self.fresh_danger = _counted(from_home)
        self.threats: dict[Pawn, int] = {}
        self.stronger: dict[Pawn, Squares] = {}
        self.friends = self.rivals = self.held = 0
        threat = from_home
        for pawn in state.power:
            place = places[pawn]
            if pawn in self.team:
                self.friends |= 1 << place
                self.held |= (pawn in state.bearers) << place
                self.threats[pawn], self.stronger[pawn] = threat, self.rivals
            else:
                self.rivals |= 1 << place
                threat |= int.from_bytes(distances(enemy, place).translate(reach[pawn % 5]))
        stocked = (state.flags | self.held) & self.goals
        self.fetching = _fetching(seat, state.flags & ~self.goals, self.goals ^ stocked)

    def explore(self, pawn: Pawn, distance: int) -> None:
        state, seat, goals = self.state, self.state.turn, self.goals
        start, carrying = state.places[pawn], pawn in state.bearers
        free = OPEN & ~((self.friends | self.rivals) & ~(1 << start))
        old_danger = _counted(self.threats[pawn]) if start != OFF else self.fresh_danger
        old_prey = self.rivals ^ self.stronger.get(pawn, 0)
        base, table, risk = self._terms(pawn, carrying, state.flags)
        now = base + table[start] - risk * old_danger[start]
        legs: list[_Leg] = [(start, distance, carrying, start == OFF, state.flags, (), 0)]
        if start != OFF and carrying != state.flags >> start & 1:
            near_home = distances(seat, start)[OFF] < distance
            if not carrying or near_home or goals >> start & 1:
                marked = state.flags ^ 1 << start
                legs.append((start, distance, not carrying, False, marked, (start,), 1 << start))
        for place, left, carrying, entered, flags, via, used in legs:
            # Turning points: flags to pick up or bases to drop on, and the way home.
            turns = (goals & ~flags if carrying else flags) & ~used if len(via) < _MOST_LEGS else 0
            exits = 0 if carrying or entered else BACK_RANKS[seat]
            walkable = free & ~flags if state.quick and not carrying else free
            ring = 1 << place
            ends = ring if left < distance else 0
            touched = ends
            while left:
                left -= 1
                if ring & exits:
                    legs.append((OFF, left, False, True, flags, (*via, OFF), used))
                    exits = 0
                if ring == 1 << OFF:
                    ring = BACK_RANKS[seat]
                else:
                    ring = (ring << 1 | ring >> 1 | ring << STRIDE | ring >> STRIDE) & ~touched
                touched |= ring
                if ring & turns:
                    for turn in squares_in(ring & turns & free):
                        bit = 1 << turn
                        leg = (
                            turn,
                            left,
                            not carrying,
                            entered,
                            flags ^ bit,
                            (*via, turn),
                            used | bit,
                        )
                        legs.append(leg)
                ring &= walkable
                ends |= ring
            danger = self.fresh_danger if entered else old_danger
            base, table, risk = self._terms(pawn, carrying, flags)
            base += _FRESH * entered - now
            values = [
                (base + table[end] - risk * danger[end], end)
                for end in _squares(ends & ~self.doors)
            ]
            if ends & self.doors:
                freeing = base + _FREED * self.prisoners
                doors = squares_in(ends & self.doors)
                values += [(freeing + table[end] - risk * danger[end], end) for end in doors]
            values.sort(reverse=True)
            for value, end in values[: self.each_leg]:
                self.found.append((value, pawn, end, carrying, entered, flags, via))
            if tags := touched & (self.rivals if entered else old_prey):
                for end in squares_in(tags):
                    self._tag(
                        (_FRESH * entered - now, pawn, end, carrying, entered, flags, via), danger
                    )

    def _tag(self, plan: Plan, danger: bytes) -> None:
        value, pawn, end, carrying, entered, flags, via = plan
        bit = 1 << end
        value += _TAG + (_FREED * self.prisoners if bit & self.doors else 0)
        if self.state.places.index(end) in self.state.bearers:
            if carrying and flags & bit:
                return
            value += _TAG_BEARER + (_STOCKED / 2 if bit & self.guarded else 0)
            flags |= bit if carrying else 0
            carrying = True
        endings = [(carrying, flags)]
        if carrying != bool(flags & bit):
            marked = not carrying, flags ^ bit
            if not carrying:
                endings = [marked] if self.state.quick else [*endings, marked]
            elif bit & self.goals:
                endings.append(marked)
        for carrying, flags in endings:
            base, table, risk = self._terms(pawn, carrying, flags)
            total = value + base + table[end] - risk * danger[end]
            self.found.append((total, pawn, end, carrying, entered, flags, via))

    def _terms(
        self, pawn: Pawn, carrying: bool, flags: Squares
    ) -> tuple[float, list[float], float]:
        """The value of the flags, the pawn's value on each place, and what a threat costs it."""
        stocked = (flags | self.held & ~(1 << self.state.places[pawn])) & self.goals
        base: float = _STOCKED * (stocked.bit_count() - (flags & self.guarded).bit_count())
        if stocked == self.goals:
            base += WIN
        if carrying:
            return base, _carrying(self.state.turn, self.goals ^ stocked), _BEARER_RISK
        return base, self.fetching, _RISK


_squares = lru_cache(4096)(squares_in)


@cache
def _carrying(seat: Seat, bases: Squares) -> list[float]:
    """By place, the value of a bearer for whom `bases` are still to stock."""
    arrived = WIN if bases.bit_count() == 1 else 20 + _HOLDING
    return [max(4, 20 - 1.5 * steps) if steps else arrived for steps in nearest(seat, bases)]


@lru_cache(512)
def _fetching(seat: Seat, flags: Squares, bases: Squares) -> list[float]:
    """By place, the value of an empty-handed pawn: near an errand, or else near the middle."""
    trips = [errands(seat, flags, base) for base in squares_in(bases or GOALS[seat])]
    posts = nearest(seat, GOALS[rival(seat)])
    return [
        max(0, 6 - 0.5 * trip) - 0.1 * post
        for trip, post in zip(map(min, trips[0], trips[-1]), posts, strict=True)
    ]


@cache
def _roll_tables(known: int) -> list[bytes]:
    return [bytes(masks) for masks in rolls(known)]


@cache
def _threat_from_home(seat: Seat, known: int, number: int, way_home: int) -> int:
    masks = rolls(known)[number]
    return int.from_bytes(bytes([masks[way_home + steps] for steps in distances(seat, OFF)]))


def _counted(threat: int) -> bytes:
    """By place, how many rolls of six threaten it. Nothing threatens home."""
    return threat.to_bytes(JAIL + 1).translate(_ONES)[:OFF] + b"\0"
