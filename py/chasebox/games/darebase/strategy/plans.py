"""The moves worth a thought, found fast, each with a first impression of its value.

A move is a chain of legs, with a pick-up, a drop or a visit home between them. Each leg is one
flood of a bitboard. Flags are dropped only on target bases, or to go home, which leaves hundreds
of plans where the rules list thousands of outcomes.
"""

from functools import lru_cache
from typing import TypeAlias

from chasebox.games.darebase.field import (
    BACK_RANKS,
    JAIL,
    JAIL_DOORS,
    OFF,
    OPEN,
    STRIDE,
    Place,
    Squares,
    rival,
    squares_in,
)
from chasebox.games.darebase.state import TEAMS, Pawn, State, best_distances
from chasebox.games.darebase.strategy.impressions import (
    FREED,
    FRESH,
    GOALS,
    STOCKED,
    TAG,
    TAG_BEARER,
    Impressions,
)
from chasebox.games.darebase.strategy.reach import distances

#: The value; the pawn; where it ends; whether it then carries a flag and has entered; the flags
#: that then lie; and the places on the way where it picks up, drops or goes home.
Plan: TypeAlias = tuple[float, Pawn, Place, bool, bool, Squares, tuple[Place, ...]]

# Where it starts, the steps left, then as in a plan, and the squares where it has made a mark.
_Leg: TypeAlias = tuple[Place, int, bool, bool, Squares, tuple[Place, ...], Squares]

_MOST_TURNS = 4  # pick-ups and drops in one move

_squares = lru_cache(128)(squares_in)


def plans(state: State, each_leg: int) -> list[Plan]:
    """Best first: every tag, and the best `each_leg` places to end each leg. Empty for a pass."""
    planner = _Planner(state, each_leg)
    for number, distance in best_distances(state.dice[0], state.dice[1]).items():
        pawn = TEAMS[state.turn][number - 1]
        if state.places[pawn] != JAIL:
            planner.explore(pawn, distance)
    return sorted(planner.found, reverse=True)


class _Planner:
    def __init__(self, state: State, each_leg: int) -> None:
        self.found: list[Plan] = []
        self._state, self._each_leg, self._impressions = state, each_leg, Impressions(state)
        self._goals = GOALS[state.turn]
        self._freeing = FREED * len(state.jails[rival(state.turn) - 1])
        self._doors = JAIL_DOORS[state.turn] if self._freeing else 0
        self._occupied = self._rivals = 0
        self._stronger: dict[Pawn, Squares] = {}
        for pawn in state.power:
            self._occupied |= 1 << state.places[pawn]
            if pawn in TEAMS[state.turn]:
                self._stronger[pawn] = self._rivals
            else:
                self._rivals |= 1 << state.places[pawn]

    def explore(self, pawn: Pawn, distance: int) -> None:
        state, impressions = self._state, self._impressions
        start = state.places[pawn]
        free = OPEN & (~self._occupied | 1 << start)
        old_danger, weaker = impressions.danger(pawn), self._rivals ^ self._stronger.get(pawn, 0)
        base, table, risk = impressions.terms(pawn, pawn in state.bearers, state.flags)
        now = base + table[start] - risk * old_danger[start]
        legs = self._first_legs(pawn, distance)
        for leg in legs:
            _, left, carrying, entered, flags, via, _ = leg
            ends, touched = self._flood(leg, left < distance, free, legs)
            danger = impressions.fresh_danger if entered else old_danger
            gain = FRESH * entered - now
            base, table, risk = impressions.terms(pawn, carrying, flags)
            base += gain
            plain = _squares(ends & ~self._doors)
            values = [(base + table[end] - risk * danger[end], end) for end in plain]
            for end in _squares(ends & self._doors):
                values.append((base + self._freeing + table[end] - risk * danger[end], end))
            values.sort(reverse=True)
            for value, end in values[: self._each_leg]:
                self.found.append((value, pawn, end, carrying, entered, flags, via))
            for end in _squares(touched & (self._rivals if entered else weaker)):
                self._tag((gain, pawn, end, carrying, entered, flags, via), danger)

    def _first_legs(self, pawn: Pawn, distance: int) -> list[_Leg]:
        """Setting out as it is, and after a mark on its own square if that can serve."""
        state = self._state
        start, carrying = state.places[pawn], pawn in state.bearers
        legs: list[_Leg] = [(start, distance, carrying, start == OFF, state.flags, (), 0)]
        if start != OFF and carrying != state.flags >> start & 1:
            bit = 1 << start
            if not carrying or self._goals & bit or distances(state.turn, start)[OFF] < distance:
                legs.append(
                    (start, distance, not carrying, False, state.flags ^ bit, (start,), bit)
                )
        return legs

    def _flood(self, leg: _Leg, moved: bool, free: Squares, legs: list[_Leg]) -> tuple[int, int]:
        """Where a leg can end, and all that it can step on. What may follow is added to `legs`."""
        place, left, carrying, entered, flags, via, used = leg
        back_rank = BACK_RANKS[self._state.turn]
        turns = (self._goals & ~flags if carrying else flags) & free & ~used
        exits = 0 if carrying or entered else back_rank
        walkable = free & ~flags if self._state.quick and not carrying else free
        ring = 1 << place
        ends = touched = ring if moved else 0
        while left:
            left -= 1
            if ring & exits:
                legs.append((OFF, left, False, True, flags, (*via, OFF), used))
                exits = 0
            if ring == 1 << OFF:
                ring = back_rank
            else:
                ring = (ring << 1 | ring >> 1 | ring << STRIDE | ring >> STRIDE) & ~touched
            touched |= ring
            if ring & turns and len(via) < _MOST_TURNS:
                for turn in _squares(ring & turns):
                    bit, way = 1 << turn, (*via, turn)
                    legs.append((turn, left, not carrying, entered, flags ^ bit, way, used | bit))
            ring &= walkable
            ends |= ring
        return ends, touched

    def _tag(self, plan: Plan, danger: bytes) -> None:
        """Settle the flags after the tag that ends `plan`, with and without a last mark."""
        value, pawn, end, carrying, entered, flags, via = plan
        state, bit = self._state, 1 << end
        value += TAG + (self._freeing if bit & self._doors else 0)
        if state.places.index(end) in state.bearers:
            if carrying and flags & bit:
                return
            value += TAG_BEARER + (STOCKED / 2 if bit & GOALS[rival(state.turn)] else 0)
            flags |= bit if carrying else 0
            carrying = True
        endings = [(carrying, flags)]
        if carrying != bool(flags & bit):
            marked = not carrying, flags ^ bit
            if not carrying:
                endings = [marked] if state.quick else [*endings, marked]
            elif bit & self._goals:
                endings.append(marked)
        for carrying, flags in endings:
            base, table, risk = self._impressions.terms(pawn, carrying, flags)
            total = value + base + table[end] - risk * danger[end]
            self.found.append((total, pawn, end, carrying, entered, flags, via))
