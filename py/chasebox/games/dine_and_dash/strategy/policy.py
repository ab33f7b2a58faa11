"""Choosing a move at sight: how the opponents below `hard` play."""

from random import Random

from chasebox.bots.strategy import best
from chasebox.games.dine_and_dash.rules.moves import Move, after_move, legal_moves
from chasebox.games.dine_and_dash.rules.state import State
from chasebox.games.dine_and_dash.strategy.odds import exposure, run_chance

#: By level, how often a hasty player overlooks a pounce.
MISSES = {"pip": 0.7, "easy": 0.4}


def hasty_move(state: State, misses: float, rng: Random) -> Move:
    """Runs as far as it can, unless it notices a pounce."""
    moves = legal_moves(state)
    pounces = [move for move in moves if move.meal]
    if pounces and rng.random() >= misses:
        return rng.choice(pounces)
    return Move(moves[-1].distance)


def sensible_move(state: State) -> Move:
    moves = legal_moves(state)
    if len(moves) == 1:
        return moves[0]
    return best(moves, lambda move: _common_sense(state, after_move(state, move)))


def _common_sense(before: State, after: State) -> float:
    """Take the meal with the best run home, keep out of reach, and get on towards a lap."""
    seat, variant = before.turn, before.variant
    if seat in after.finishers:
        return 10.0
    way, direct = after.way_home(seat), len(held := after.held_by(seat))
    run = run_chance(variant.for_meals(*held), way, direct, len(after.meals(seat)), direct)
    progress = after.laps[seat - 1] - way / variant.spaces
    return run + 0.15 * bool(direct) - 0.15 * exposure(after, seat) + 0.1 * progress
