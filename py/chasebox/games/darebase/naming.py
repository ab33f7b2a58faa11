"""Which pawn a written move means, and whether the dice allow it."""

from chasebox.core.errors import AmbiguousStepError, IllegalStepError
from chasebox.games.darebase.field import JAIL, NAMES, OFF, Place
from chasebox.games.darebase.notation import Move
from chasebox.games.darebase.state import (
    NUMBERS,
    TEAMS,
    WILD,
    Pawn,
    State,
    dice_uses,
    number_of,
    pawn_name,
    pawn_of,
)


def named_pawn(state: State, move: Move) -> Pawn:
    first, second = state.dice[:2]
    number, distance, start = move.number, move.distance, move.path[0]
    wild = number in (WILD, distance) and sorted((number, distance)) == sorted((first, second))
    if not wild and (number, distance) not in dice_uses(first, second):
        raise IllegalStepError(f"Wrong dice for {number}/{distance}. {what_dice_allow(state)}")
    named = pawn_of(state.turn, number) if number in NUMBERS else None
    if named is not None and state.places[named] == start:
        return named
    there = [pawn for pawn in TEAMS[state.turn] if state.places[pawn] == start] if wild else []
    if len(there) == 1:
        return there[0]
    if there:
        heads = [f"{number_of(pawn)}/{distance}" for pawn in there]
        raise AmbiguousStepError(
            f"Which pawn enters? Start the move with {', '.join(heads[:-1])} or {heads[-1]}."
        )
    if named is None:
        raise IllegalStepError(f"You have no pawn {where(start)}.")
    if state.places[named] == JAIL:
        raise IllegalStepError(f"{pawn_name(named)} is in jail, and cannot move until it is freed.")
    raise IllegalStepError(
        f"{pawn_name(named)} is {where(state.places[named])}, not {where(start)}, "
        f"so its path starts with {NAMES[state.places[named]]}."
    )


def what_dice_allow(state: State) -> str:
    low, high = sorted(state.dice[:2])
    if low == high:
        return f"Double {low} moves any pawn up to {low}."
    other = "any pawn" if high == WILD else f"pawn {high}"
    return f"A {low} and a {high} move pawn {low} up to {high}, or {other} up to {low}."


def where(place: Place) -> str:
    return "at home" if place == OFF else "in jail" if place == JAIL else f"on {NAMES[place]}"
