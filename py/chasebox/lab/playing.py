"""The players that the measurements pit against each other."""

from collections.abc import Sequence
from random import Random
from time import process_time

from chasebox import Match, bots
from chasebox.bots.playing import Player, play_on
from chasebox.core import limits
from chasebox.core.game import Tags

PLAYER_NAMES = ("analyse", "random", "mcts")  # beside the levels


def player_named(name: str, seconds: float | None = None) -> Player:
    """Time is counted in CPU seconds, so a busy machine does not change a player's strength."""
    if name == "random":
        return _random_step
    if name == "analyse":
        return lambda match, seed: bots.analyse(match, 1, seed, seconds, clock=process_time)[0].step
    if name == "mcts":
        from chasebox.lab.openspiel import Mcts  # an optional dependency

        return Mcts(seconds)
    return lambda match, seed: bots.choose(match, name, seed, seconds, clock=process_time)


def play_game(tags: Tags, players: Sequence[Player], seed: int, to_the_end: bool = False) -> Match:
    """Play until there is a winner, or with `to_the_end` for the other places too.

    A game that cannot end is given back at the step limit, neither won nor over.
    """
    match = Match(tags)
    for _ in play_on(match, players, seed, limits.MAX_STEPS):
        if match.winners and not to_the_end:
            break
    return match


def self_play(tags: Tags, level: str, seed: int, to_the_end: bool = False) -> Match:
    return play_game(tags, [player_named(level)] * Match(tags).seat_count, seed, to_the_end)


def _random_step(match: Match, seed: int) -> str:
    return Random(f"{seed} {len(match.history)}").choice(match.legal_steps())
