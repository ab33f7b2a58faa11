"""What many tests need: the cases, and seeded games."""

import json
import random
from functools import cache
from pathlib import Path

from chasebox import Match
from chasebox.games import LISTINGS

GAME_IDS = tuple(LISTINGS)
BASE_URL = "https://example.org/games/"


@cache
def cases(game_id):
    lines = (Path(__file__).parent / "cases" / f"{game_id}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def case_match(game_id, index=0, step_count=None):
    case = cases(game_id)[index]
    return Match(case["tags"], case["steps"][:step_count])


def play_chance(match, rng):
    steps, weights = zip(*match.game.chances(match.state), strict=True)
    match.play(rng.choices(steps, weights)[0])


def random_match(tags, seed, step_count):
    """A match after `step_count` random steps, or fewer if it ends."""
    rng = random.Random(seed)
    match = Match(tags)
    while not match.over and len(match.history) < step_count:
        if match.to_act is None:
            play_chance(match, rng)
        else:
            match.play(rng.choice(match.legal_steps()))
    return match
