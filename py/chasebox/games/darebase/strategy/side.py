"""One team's prospects between turns, whatever the dice will show.

Distances are those of an empty field, except that a pawn on a base may close it.
"""

from typing import NamedTuple

from chasebox.core.game import Seat
from chasebox.games.darebase.rules.squares import JAIL, OFF, Place
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import TEAMS, Pawn
from chasebox.games.darebase.strategy.reach import (
    FAR,
    ONE,
    Rolls,
    errands,
    nearest,
    reach_of,
    team_rolls,
)

_CLOSED = 7  # steps added for a base with a pawn in the way: more than one move
_NOBODY = -1
_NO_TRIP = (FAR, _NOBODY, OFF)


class Can(NamedTuple):
    """The rolls with which a team could do each thing in its next turn."""

    win: Rolls
    stock: Rolls
    tag: Rolls
    tag_bearer: Rolls
    clear: Rolls  # reach a flag on one of its own bases
    pick_up: Rolls
    free: Rolls
    free_several: Rolls
    move: Rolls  # three steps or more
    recover: Rolls  # take such a flag, or tag a rival on such a base


class Side(NamedTuple):
    can: Can
    tags: dict[Pawn, Rolls]  # by rival on the field
    runner: Pawn  # the nearest to stocking a base
    standing: tuple[int, ...]  # measures of its position, each scaled to about ONE


def side(state: State, seat: Seat) -> Side:
    places, bearers, flags, team = state.places, state.bearers, state.flags, TEAMS[seat]
    board = state.board
    reach = reach_of(board, seat)
    goals, guarded, closeness = board.goals[seat], board.goals[3 - seat], reach.closeness
    occupied = own = held = 0  # squares
    rivals: list[Pawn] = []  # strongest first
    stronger: dict[Pawn, int] = {}  # how many rivals outrank each pawn
    for pawn in state.power:
        square = 1 << places[pawn]
        occupied |= square
        if pawn not in team:
            rivals.append(pawn)
        else:
            stronger[pawn] = len(rivals)
            own |= square
            if pawn in bearers:
                held |= square
    stocked = (flags | held) & goals
    loose = flags & ~(goals | occupied)
    bases = [
        (base, errands(reach, loose, base), places.index(base) if occupied >> base & 1 else None)
        for base in board.targets[seat]
        if not stocked >> base & 1
    ]
    to_flag, to_clear = nearest(reach, loose), nearest(reach, flags & guarded)
    to_doors, to_guard = nearest(reach, board.jail_doors[seat]), nearest(reach, guarded)
    from_home = reach.steps[OFF]

    stock = clear = pick_up = free = move = 0  # rolls
    tags = dict.fromkeys(rivals, 0)
    threats = jailed = at_home = power = attackers = guards = carried = bearers_near = all_near = 0
    doors = clearing = FAR
    trips: list[tuple[int, Pawn, Place]] = [_NO_TRIP]
    for rolls, pawn in zip(team_rolls(state.variant.steps_for_one(seat)), team, strict=True):
        place = places[pawn]
        if place == JAIL:
            jailed += 1
            continue
        row, carrying = reach.steps[place], pawn in bearers
        first_weaker, way_home = stronger.get(pawn, 0), row[OFF]
        # One that holds a base must leave its flag there, and so needs another.
        loaded = (carrying or flags >> place & 1) and not goals >> place & 1
        for base, errand, blocker in bases:
            steps = row[base] if loaded else errand[place]
            if blocker is not None and blocker != pawn and blocker not in rivals[first_weaker:]:
                steps += _CLOSED
            stock |= rolls[steps]
            trips.append((steps, pawn, base))
            all_near += closeness[steps]
            if carrying:
                bearers_near += closeness[steps]
        for rank, other in enumerate(rivals):
            there = places[other]
            if tagging := rolls[
                row[there] if rank >= first_weaker else way_home + from_home[there]
            ]:
                tags[other] |= tagging
                threats += tagging.bit_count()
        if carrying:
            carried += 1
        else:
            pick_up |= rolls[to_flag[place]]
            clear |= rolls[to_clear[place]]
            if to_clear[place] < clearing:
                clearing = to_clear[place]
            guards += to_guard[place] <= 3
        if to_doors[place] < doors:
            doors = to_doors[place]
        free |= rolls[to_doors[place]]
        move |= rolls[3]
        if place == OFF:
            at_home += 1
        else:
            power += len(rivals) - first_weaker
            attackers += way_home > board.ranks // 2

    tag = tag_bearer = 0
    recover = clear if flags & guarded & ~occupied else 0
    for other, tagging in tags.items():
        tag |= tagging
        if other in bearers:
            tag_bearer |= tagging
        if guarded >> places[other] & 1:
            recover |= tagging
    win = stock if len(bases) == 1 else 0
    free, free_several = free if jailed else 0, free if jailed > 1 else 0
    can = Can(win, stock, tag, tag_bearer, clear, pick_up, free, free_several, move, recover)

    runner, first, second, other_base = _leaders(trips)
    # The weights know two bases. The last one to stock stands for their second, on any field.
    before_last = len(board.targets[seat]) - 1
    standing = (
        ONE * (flags & goals).bit_count() // before_last if before_last else ONE,
        ONE * (stocked & ~flags).bit_count() // before_last if before_last else 0,
        closeness[first + other_base * (len(bases) - 1)],
        closeness[first],
        closeness[second],
        closeness[other_base],
        closeness[min([to_flag[base] for base, _, _ in bases])],
        closeness[clearing],
        closeness[doors] * jailed // 2,
        ONE * carried // 2,
        bearers_near // len(bases),
        all_near // (2 * len(bases)),
        threats // 2,
        ONE * jailed // 2,
        ONE * jailed * jailed // 6,
        ONE * at_home // 3,
        ONE * power // 9,
        ONE * attackers // 2,
        ONE * guards // 3,
        ONE * (own & guarded).bit_count(),
        ONE * (own & flags & goals).bit_count(),
        ONE * stronger.get(runner, 0) // 3,
    )
    return Side(can, tags, runner, standing)


def _leaders(trips: list[tuple[int, Pawn, Place]]) -> tuple[Pawn, int, int, int]:
    """Who has the shortest trip, its steps, another pawn's, and another pawn's to another base."""
    trips.sort()
    first, runner, goal = trips[0]
    second = FAR
    for steps, pawn, base in trips:
        if pawn != runner:
            second = min(second, steps)
            if base != goal:
                return runner, first, second, steps
    return runner, first, second, FAR
