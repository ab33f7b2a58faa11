"""How long the links of finished games are: `python -m chasebox.lab.link_lengths`."""

import argparse
from collections.abc import Sequence
from math import ceil
from random import Random

from chasebox import Match
from chasebox.core.game import Tags
from chasebox.lab.playing import self_play

BASE_URL = "https://example.org/games/"
NAMES = ("Annabel", "Benjamin", "Grandma", "Charlotte", "Dominic", "Eleanor")
KINDS: dict[str, Tags] = {
    "Dine and Dash, 4 players": {"Game": "dine-and-dash", "Players": "4"},
    "Dine and Dash, 6 players": {"Game": "dine-and-dash", "Players": "6"},
    "DareBase, Steady Supply": {"Game": "darebase", "Scenario": "steady-supply"},
    "DareBase, Quick Pick-Up": {"Game": "darebase", "Scenario": "quick-pick-up"},
    "Decipher": {"Game": "decipher"},
}


def link_length(tags: Tags, seed: int) -> int:
    """For a game between named `normal` players, played to the last place."""
    names = {f"Player{seat + 1}": NAMES[seat] for seat in range(Match(tags).seat_count)}
    tags = {**tags, **names, "Id": Random(seed).randbytes(5).hex()}
    return len(self_play(tags, "normal", seed, to_the_end=True).to_link(BASE_URL))


def percentile(values: Sequence[int], percent: int) -> int:
    """The least value that at least `percent` in a hundred do not exceed."""
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="of each kind")
    games = parser.parse_args(argv).games
    for kind, tags in KINDS.items():
        lengths = [link_length(tags, seed) for seed in range(games)]
        median, most = percentile(lengths, 50), percentile(lengths, 99)
        print(f"{kind}: median {median}, 99% {most}, longest {max(lengths)}", flush=True)


if __name__ == "__main__":
    main()
