"""Whether the next seat can win with one roll."""

from chasebox.core.dice import FACES, ROLL_STEPS
from chasebox.games.dine_and_dash.rules.moves import after_move, legal_moves, play_roll
from chasebox.games.dine_and_dash.rules.notation import write_move
from chasebox.games.dine_and_dash.rules.state import State


def winning_reply(state: State) -> list[str] | None:
    """After a move: a die and then a move by which the next seat wins, if there are any."""
    for face in () if state.finishers or state.over else FACES:
        rolled = play_roll(state, face)[0]
        for move in legal_moves(rolled):
            if after_move(rolled, move).finishers:
                return [ROLL_STEPS[face - 1], write_move(move)]
    return None
