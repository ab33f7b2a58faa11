"""`chasebox tournament`: one player against a table of another, with the seats rotated."""

import argparse
import sys
from collections.abc import Sequence
from math import inf, sqrt
from time import process_time
from typing import NamedTuple

from chasebox import Match
from chasebox.core.game import Tags
from chasebox.games import LISTINGS
from chasebox.lab.playing import PLAYER_NAMES, Player, play_game, player_named

_Z = 1.959964  # 95 % of a normal distribution lies within this many deviations


class Score(NamedTuple):
    wins: int
    draws: int
    games: int

    def __str__(self) -> str:
        low, high = wilson_interval(self.wins, self.games)
        return (
            f"won {self.wins} of {self.games}: {self.wins / self.games:.1%} "
            f"(95% interval {low:.1%} to {high:.1%}), drew {self.draws}"
        )


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, middle - half), min(1.0, middle + half)


def run(tags: Tags, player: Player, opponent: Player, games: int, first_seed: int = 0) -> Score:
    """Each game has its own dice, and `player` takes each seat in turn."""
    seat_count = Match(tags).seat_count
    wins = draws = 0
    for number in range(games):
        seat = number % seat_count + 1
        table = [player if each == seat else opponent for each in range(1, seat_count + 1)]
        winners = play_game(tags, table, first_seed + number).winners
        wins += seat in winners
        draws += not winners
        if sys.stderr.isatty():
            done = number + 1
            print(f"\r{wins} of {done}", end="\r\033[K" if done == games else "", file=sys.stderr)
    return Score(wins, draws, games)


class _Timed:
    def __init__(self, name: str, seconds: float | None) -> None:
        self._name, self._player = name, player_named(name, seconds)
        self._times: list[float] = []

    def __call__(self, match: Match, seed: int) -> str:
        start = process_time()
        step = self._player(match, seed)
        self._times.append(1000 * (process_time() - start))
        return step

    def __str__(self) -> str:
        times = sorted(self._times) or [0.0]
        report = (
            f"{self._name}, CPU ms a move: median {times[len(times) // 2]:.1f}, "
            f"mean {sum(times) / len(times):.1f}, longest {times[-1]:.1f}"
        )
        if simulations := sorted(getattr(self._player, "simulations", ())):
            report += f"; median {simulations[len(simulations) // 2]} simulations"
        return report


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(argv)
    if options.games < 1:
        parser.error("--games must be at least 1")
    if options.seconds is not None and not 0 < options.seconds < inf:
        parser.error("--seconds must be a finite number above 0")
    if not all("=" in tag for tag in options.tag):
        parser.error("write a --tag as NAME=VALUE, such as Players=6")
    tags = dict(tag.split("=", 1) for tag in options.tag) | {"Game": options.game}
    rivals = Match(tags).seat_count - 1
    player, opponent = (_Timed(name, options.seconds) for name in (options.player, options.against))
    score = run(tags, player, opponent, options.games, options.seed)
    print(f"{options.game}: {options.player} against {rivals} {options.against} {score}")
    print(f"  {player}\n  {opponent}")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="chasebox tournament",
        description="Play one computer player against a table of another, with seats rotated. "
        "mcts is OpenSpiel's, and needs the openspiel extra.",
    )
    add = parser.add_argument
    add("game", choices=list(LISTINGS))
    add("--player", choices=PLAYER_NAMES, default="hard", help="default: hard")
    add("--against", choices=PLAYER_NAMES, default="normal", help="default: normal")
    add("--games", type=int, default=40, help="default: 40")
    add("--seconds", type=float, help="CPU time a move; default: a fixed amount of work")
    add("--seed", type=int, default=0, help="of the first game; default: 0")
    add("--tag", action="append", default=[], metavar="NAME=VALUE", help="such as Players=6")
    return parser


if __name__ == "__main__":
    sys.exit(main())
