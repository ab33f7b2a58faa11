"""A turn as bits. Links depend on this layout for ever; docs/darebase.md describes it."""

from itertools import pairwise

from chasebox.core.bits import BitReader, BitWriter
from chasebox.core.errors import IllegalStepError
from chasebox.games.darebase.field import JAIL, NEXT_PLACES, OFF
from chasebox.games.darebase.notation import DROP, PASS, PICK_UP, Move, read_move
from chasebox.games.darebase.state import State, dice_uses, pawn_of

_MARKS = ("", PICK_UP, DROP)


def pack_turn(state: State, step: str, bits: BitWriter) -> None:
    uses = dice_uses(*state.dice[:2])
    if step == PASS:
        bits.write(len(uses), len(uses) + 1)
        return
    number, distance, path, marks = read_move(step)
    bits.write(uses.index((number, distance)), len(uses) + 1)
    bits.write(distance + 1 - len(path), distance)
    for here, there in pairwise(path):
        choices = NEXT_PLACES[state.turn][here]
        bits.write(choices.index(there), len(choices))
    bits.write(any(marks), 2)
    for place, mark in zip(path, marks, strict=True):
        if any(marks) and place != OFF:
            bits.write(_MARKS.index(mark), len(_MARKS))


def unpack_turn(state: State, bits: BitReader) -> str:
    uses = dice_uses(*state.dice[:2])
    use = bits.read(len(uses) + 1)
    if use == len(uses):
        return PASS
    number, distance = uses[use]
    path = [state.places[pawn_of(state.turn, number)]]
    if path == [JAIL]:
        raise IllegalStepError(f"Pawn {number} is in jail.")
    for _ in range(distance - bits.read(distance)):
        choices = NEXT_PLACES[state.turn][path[-1]]
        path.append(choices[bits.read(len(choices))])
    marked = bits.read(2)
    marks = [_MARKS[bits.read(len(_MARKS))] if marked and place != OFF else "" for place in path]
    return str(Move(number, distance, tuple(path), tuple(marks)))
