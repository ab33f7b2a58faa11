"""What follows from a roll, a finished walk or a pass."""

from chasebox.core.game import Events
from chasebox.games.darebase import events
from chasebox.games.darebase.field import (
    BASES,
    CROSSES,
    JAIL,
    JAIL_DOORS,
    OFF,
    bitboard,
    rival,
    squares_in,
)
from chasebox.games.darebase.state import DICE_IN_ROW, JAIL_SIZE, State
from chasebox.games.darebase.walk import Walk

_NEVER_RECALLED = BASES | bitboard(CROSSES)


def roll(state: State, face: int) -> tuple[State, Events]:
    dice = [*state.dice, face]
    if len(dice) == DICE_IN_ROW and not state.turns_played:
        dice.insert(0, dice.pop(dice.index(min(dice))))
    return state._replace(dice=tuple(dice)), (events.Rolled(face),)


def pass_turn(state: State) -> tuple[State, Events]:
    return _end_turn(state, [events.Passed(state.turn)])


def finish(state: State, walk: Walk) -> tuple[State, Events]:
    """The turn that ends with `walk`."""
    happened = [events.Moved(walk.pawn, walk.path), *walk.happened]
    after = standing(state, walk)
    seat = state.turn
    places, jails = list(after.places), list(after.jails)
    if walk.tagged is not None:
        jails[seat - 1] += (walk.tagged,)
        places[walk.tagged] = JAIL
        if len(jails[seat - 1]) > JAIL_SIZE:
            released, jails[seat - 1] = jails[seat - 1][0], jails[seat - 1][1:]
            places[released] = OFF
            happened.append(events.Released(released))
    prisoners = jails[rival(seat) - 1]
    if prisoners and JAIL_DOORS[seat] >> walk.place & 1:
        for pawn in prisoners:
            places[pawn] = OFF
        jails[rival(seat) - 1] = ()
        happened.append(events.Freed(prisoners))
    return _end_turn(after._replace(places=tuple(places), jails=tuple(jails)), happened)


def standing(state: State, walk: Walk) -> State:
    """The position in the middle of a walk. A tagged pawn has not yet left its square."""
    pawn = walk.pawn
    places = list(state.places)
    places[pawn] = walk.place
    power = [other for other in state.power if other != walk.tagged]
    if pawn in power and (walk.entered or walk.place == OFF):
        power.remove(pawn)
    if walk.entered and walk.place != OFF:
        power.insert(0, pawn)
    bearers = state.bearers - {pawn, walk.tagged}
    return state._replace(
        places=tuple(places),
        power=tuple(power),
        bearers=bearers | {pawn} if walk.carrying else bearers,
        flags=walk.flags,
    )


def _end_turn(state: State, happened: list[object]) -> tuple[State, Events]:
    winner = None
    for seat in (state.turn, rival(state.turn)):
        if winner is None and len(state.stocked(seat)) == 2:
            winner = seat
    flags, supply = state.flags, state.supply
    for cross in CROSSES if winner is None else ():
        if flags >> cross & 1 or cross in state.places:
            continue
        if supply:
            source = None
            supply -= 1
        elif loose := flags & ~_NEVER_RECALLED:
            source = squares_in(loose)[0]
            flags ^= 1 << source
        else:
            continue
        flags |= 1 << cross
        happened.append(events.Refilled(cross, source))
    after = state._replace(
        turn=rival(state.turn),
        turns_played=state.turns_played + 1,
        dice=state.dice[2:],
        flags=flags,
        supply=supply,
        winner=winner,
    )
    return after, tuple(happened)
