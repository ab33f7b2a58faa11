"""Whole games between computer players."""

from collections.abc import Callable, Sequence
from random import Random
from time import process_time
from typing import TypeAlias

from chasebox import Match, bots
from chasebox.bots.rollouts import random_chance
from chasebox.core.game import Tags

#: Given the match and a seed, a step for the seat to act.
Player: TypeAlias = Callable[[Match, int], str]

PLAYER_NAMES = (*bots.LEVELS, "random", "mcts")


def player_named(name: str, seconds: float | None = None) -> Player:
    """Time is counted in CPU seconds, so a busy machine does not change a player's strength."""
    if name == "random":
        return _random_step
    if name == "mcts":
        from chasebox.lab.openspiel import Mcts

        return Mcts(seconds)
    return lambda match, seed: bots.choose(match, name, seed, seconds, clock=process_time)


def play_game(tags: Tags, players: Sequence[Player], seed: int, to_the_end: bool = False) -> Match:
    """Play until there is a winner, or with `to_the_end` for the other places too."""
    match, dice = Match(tags), Random(seed)
    while not match.over and (to_the_end or not match.winners):
        if match.to_act is None:
            match.play(random_chance(match.game, match.state, dice))
        else:
            match.play(players[match.to_act - 1](match, seed))
    return match


def self_play(tags: Tags, level: str, seed: int, to_the_end: bool = False) -> Match:
    return play_game(tags, [player_named(level)] * Match(tags).seat_count, seed, to_the_end)


def _random_step(match: Match, seed: int) -> str:
    return Random(f"{seed} {len(match.history)}").choice(match.legal_steps())
