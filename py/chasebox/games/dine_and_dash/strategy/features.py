"""What matters about each seat: its run home, whom it can reach, and who can reach it."""

from functools import cache, lru_cache

from chasebox.bots.model import Features
from chasebox.core.dice import FACES
from chasebox.core.game import Seat
from chasebox.games.dine_and_dash.state import MAX_BONUS, SPACES, State

FEATURE_COUNT = 18

_STAYS_INSIDE = 5 / 6


def run_chance(way: int, direct: int, meals: int, rolling: int) -> float:
    """The chance of going `way` spaces home with a meal left, if nobody interferes.

    `direct` of the `meals` can wriggle out, and `rolling` of those try before the next move.
    """
    return _runs(direct, meals)[way][rolling] if direct else 0.0


@cache
def _runs(direct: int, meals: int) -> list[list[float]]:
    """`run_chance` by `way` and `rolling`, built from home outwards."""
    table = [[1.0] * (direct + 1)]
    for way in range(1, SPACES + 1):
        row = [sum(table[max(0, way - max(1, face - meals))][direct] for face in FACES) / 6]
        for rolling in range(direct):
            lost = run_chance(way, direct - 1, meals - meals // direct, rolling)
            row.append(_STAYS_INSIDE * row[-1] + (1 - _STAYS_INSIDE) * lost)
        table.append(row)
    return table


@lru_cache(maxsize=128)
def landing_chance(gap: int, meals: int, laps: int) -> float:
    """The chance that a free pawn's next roll lets it stop `gap` spaces ahead."""
    if meals:
        return sum(max(1, face - meals) == gap for face in FACES) / len(FACES)
    return sum((gap - face) % SPACES <= min(laps, MAX_BONUS) for face in FACES) / len(FACES)


def danger(state: State, seat: Seat) -> float:
    """How many pounces `seat` can expect to be open to, if it stays where it is for a round."""
    return sum(
        landing_chance((state.space(seat) - space) % SPACES, len(state.meals(other)), laps)
        for other, space, laps in zip(state.seats, state.spaces, state.laps, strict=True)
        if space is not None and other != seat and state.inside[other - 1] is None
    )


def features(state: State) -> list[Features]:
    """By seat, where a roll is due. A seat that has left the board has only zeros."""
    count = len(state.spaces)
    seats = [seat for seat in range(count) if state.spaces[seat] is not None]
    wait = [(seat + 1 - state.turn) % count for seat in range(count)]
    meals, direct, rolling, depth = [0] * count, [0] * count, [0] * count, [0] * count
    outermost = list(range(count))
    for seat in seats:
        if holder := state.inside[seat]:
            direct[holder - 1] += 1
            rolling[holder - 1] += wait[seat] < wait[holder - 1]
        while holder:
            meals[holder - 1] += 1
            depth[seat] += 1
            outermost[seat] = holder - 1
            holder = state.inside[holder - 1]
    way = {seat: state.way_home(seat + 1) for seat in seats}
    run = {s: run_chance(way[s], direct[s], meals[s], rolling[s]) for s in seats}
    free = [seat for seat in seats if not depth[seat]]

    # A pounce is "now" if the hunter moves before its prey does, and otherwise "soon".
    now, soon, exposed, followed = ([0.0] * count for _ in range(4))
    for hunter in free:
        for prey in free:
            if prey == hunter:
                continue
            gap = (state.space(prey + 1) - state.space(hunter + 1)) % SPACES
            if meals[hunter] and gap >= way[hunter]:
                continue
            load, held = meals[hunter] + meals[prey] + 1, direct[hunter] + 1
            if wait[hunter] < wait[prey]:
                prizes, risks = now, exposed
            else:
                prizes, risks, gap = soon, followed, (gap + max(1, 3 - meals[prey])) % SPACES
            if chance := landing_chance(gap, meals[hunter], state.laps[hunter]):
                left = (way[hunter] - gap - 1) % SPACES + 1
                prizes[hunter] += chance * (run_chance(left, held, load, held) - run[hunter])
                risks[prey] += chance

    rows: list[Features] = [(0.0,) * FEATURE_COUNT] * count
    for seat in seats:
        is_free, laps = not depth[seat], state.laps[seat]
        own_run = run[seat] if is_free else 0.0
        rows[seat] = (
            1.0,
            not is_free,
            depth[seat] > 1,
            own_run,
            own_run**4,
            run[seat] - own_run,
            run[outermost[seat]] - own_run,
            is_free and meals[seat] > 0,
            meals[seat] / 3,
            way[seat] / SPACES,
            run_chance(way[seat], 1, 1, 1),
            laps / (laps + 2),
            3 * now[seat],
            3 * soon[seat],
            exposed[seat],
            followed[seat],
            wait[seat] / count,
            len(free) / 4,
        )
    return rows
