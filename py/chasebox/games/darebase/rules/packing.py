"""A turn as bits. Links depend on this layout for ever; docs/darebase.md describes it."""

from itertools import pairwise

from chasebox.core.bits import BitReader, BitWriter
from chasebox.core.errors import IllegalStepError
from chasebox.core.words import phrase
from chasebox.games.darebase.rules.dice import dice_uses
from chasebox.games.darebase.rules.moves import DROP, PICK_UP, Move
from chasebox.games.darebase.rules.notation import PASS, read_move, written
from chasebox.games.darebase.rules.squares import JAIL, OFF
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import pawn_of

_MARKS = ("", PICK_UP, DROP)


def pack_turn(state: State, step: str, bits: BitWriter) -> None:
    uses = dice_uses(state.dice[0], state.dice[1], state.steps_for_one)
    if step == PASS:
        bits.write(len(uses), len(uses) + 1)
        return
    number, distance, path, marks = read_move(state.board, step)
    bits.write(uses.index((number, distance)), len(uses) + 1)
    bits.write(distance + 1 - len(path), distance)
    for here, there in pairwise(path):
        choices = state.board.next_places[state.turn][here]
        bits.write(choices.index(there), len(choices))
    bits.write(any(marks), 2)
    for place, mark in zip(path, marks, strict=True):
        if any(marks) and place != OFF:
            bits.write(_MARKS.index(mark), len(_MARKS))


def unpack_turn(state: State, bits: BitReader) -> str:
    uses = dice_uses(state.dice[0], state.dice[1], state.steps_for_one)
    use = bits.read(len(uses) + 1)
    if use == len(uses):
        return PASS
    number, distance = uses[use]
    path = [state.places[pawn_of(state.turn, number)]]
    if path == [JAIL]:
        raise IllegalStepError(phrase("Pawn {number} is in jail.", number=number))
    for _ in range(distance - bits.read(distance)):
        choices = state.board.next_places[state.turn][path[-1]]
        path.append(choices[bits.read(len(choices))])
    marked = bits.read(2)
    marks = [_MARKS[bits.read(len(_MARKS))] if marked and place != OFF else "" for place in path]
    return written(Move(number, distance, tuple(path), tuple(marks)))
