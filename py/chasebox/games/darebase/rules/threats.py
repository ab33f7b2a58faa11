"""Whether a seat can win or stock a base with one move: exact, without listing all its moves.

The walks are those of the rules. One is given up only when it has too few steps left to bring
enough flags to bases that lack one, even across an empty field.
"""

from functools import partial

from chasebox.core.dice import FACES, ROLL_STEPS
from chasebox.games.darebase.rules.moves import Walk
from chasebox.games.darebase.rules.notation import written
from chasebox.games.darebase.rules.squares import bitboard, squares_in
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import Pawn, seat_of
from chasebox.games.darebase.rules.walking import begin, mark, step_if_legal


def winning_reply(state: State) -> list[str] | None:
    """After a move: two dice and then a move by which the next seat wins, if there are any."""
    if state.over:
        return None
    tried: dict[Pawn, int] = {}
    for face in reversed(FACES):  # a long roll allows all that a shorter one does
        # The second die is for the turn after, so any face will do.
        rolled = state._replace(dice=(*state.dice, face, face))
        for pawn, distance in rolled.movers().items():
            if distance > tried.get(pawn, 0):
                tried[pawn] = distance
                if walk := stocking_walk(rolled, pawn, distance):
                    return [ROLL_STEPS[face - 1], ROLL_STEPS[face - 1], written(walk.move)]
    return None


def winning_move(state: State) -> str | None:
    """For the seat to act."""
    walks = (stocking_walk(state, *mover) for mover in state.movers().items())
    return next((written(walk.move) for walk in walks if walk), None)


def stocking_walk(state: State, pawn: Pawn, distance: int, to_go: int = 0) -> Walk | None:
    """A shortest walk that leaves at most `to_go` of the mover's bases without a flag."""
    seat, board = state.turn, state.board
    steps = partial(board.fewest_steps, seat)
    others = state.bearers - {pawn}
    held = bitboard(state.places[other] for other in others if seat_of(other) == seat)
    to_take = bitboard(state.places[other] for other in others if seat_of(other) != seat)

    def is_in_reach(walk: Walk) -> bool:
        """Each base needs a flag of its own: the one in hand, one that lies, or a rival's there."""
        empty = squares_in(board.goals[seat] & ~walk.flags & ~held)
        if (needed := len(empty) - to_go) <= 0:
            return True
        near = [base for base in empty if steps(walk.place, base) <= walk.steps_left]
        if len(near) < needed:
            return False
        lying = (
            any(steps(walk.place, flag) + steps(flag, base) <= walk.steps_left for base in near)
            for flag in squares_in(walk.flags)
        )
        return walk.carrying + sum(lying) + any(to_take >> base & 1 for base in near) >= needed

    walks, seen = [begin(state, pawn, distance)], set()
    for walk in walks:  # breadth first, so each stand is met first with the most steps left
        has_moved = len(walk.path) > 1
        stand = walk.place, walk.carrying, walk.flags, walk.entered, has_moved
        if stand in seen:
            continue
        seen.add(stand)
        if not is_in_reach(walk):
            continue
        for each in (walk, mark(state, walk, walk.open_mark)) if walk.open_mark else (walk,):
            counted = each.flags | held | each.carrying << each.place
            if has_moved and (board.goals[seat] & ~counted).bit_count() <= to_go:
                return each
            onward = (step_if_legal(state, each, to) for to in board.next_places[seat][each.place])
            walks += filter(None, onward)
    return None
