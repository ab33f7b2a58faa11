"""`chasebox tournament`: one player against a table of another, with the seats rotated."""

import argparse
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import pairwise
from math import inf, log10
from pathlib import Path
from time import process_time
from typing import NamedTuple

from chasebox import Match, bots
from chasebox.bots.confidence import wilson_interval
from chasebox.bots.playing import Player
from chasebox.core import head_starts
from chasebox.core.game import Tags
from chasebox.core.house_rules import plainest
from chasebox.lab import variants
from chasebox.lab.checkout import Checkout, CheckoutError
from chasebox.lab.playing import PLAYER_NAMES, play_game, player_named


class Score(NamedTuple):
    wins: int
    draws: int
    games: int
    stalls: int = 0  # games that reached the step limit

    @property
    def rating_gap(self) -> float:
        """The Elo difference that expects this score between two players. No winner counts half."""
        points = self.wins + (self.draws + self.stalls) / 2
        points = min(max(points, 0.5), self.games - 0.5)  # or a clean sweep would be infinite
        return 400 * log10(points / (self.games - points))

    def __str__(self) -> str:
        low, high = wilson_interval(self.wins, self.games)
        return (
            f"won {self.wins} of {self.games}: {self.wins / self.games:.1%} "
            f"(95% interval {low:.1%} to {high:.1%}), drew {self.draws}"
        ) + (f", stalled {self.stalls}" if self.stalls else "")


def run(
    tags: Tags,
    player: Player,
    opponent: Player,
    games: int,
    first_seed: int = 0,
    head_start: str = "",
) -> Score:
    """Each game has its own dice, and `player` takes each seat in turn, with `head_start`."""
    seat_count = Match(tags).seat_count
    wins = draws = stalls = 0
    for number in range(games):
        seat = number % seat_count + 1
        table = [player if each == seat else opponent for each in range(1, seat_count + 1)]
        helped = plainest({**tags, f"{head_starts.TAG}{seat}": head_start}) if head_start else tags
        match = play_game(helped, table, first_seed + number)
        wins += seat in match.winners
        draws += match.over and not match.winners
        stalls += not match.over and not match.winners
        if sys.stderr.isatty():
            done = number + 1
            print(f"\r{wins} of {done}", end="\r\033[K" if done == games else "", file=sys.stderr)
    return Score(wins, draws, games, stalls)


class _Timed:
    def __init__(self, name: str, player: Player, clock: Callable[[], float] = process_time):
        self.name, self._player, self._clock = name, player, clock
        self._times: list[float] = []

    def __call__(self, match: Match, seed: int) -> str:
        start = self._clock()
        step = self._player(match, seed)
        self._times.append(1000 * (self._clock() - start))
        return step

    def __str__(self) -> str:
        times = sorted(self._times) or [0.0]
        report = (
            f"{self.name}, CPU ms a move: median {times[len(times) // 2]:.1f}, "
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
    boards = variants.chosen(parser, options)
    levels = bots.ladder(options.game)
    for name in (options.player, options.against):
        if name not in (names := (*levels, *PLAYER_NAMES)):
            parser.error(f"{options.game} has no player {name!r}: choose from {', '.join(names)}")
    if options.ladder:
        if options.checkout or [Match(tags).seat_count for tags in boards] != [2]:
            parser.error("--ladder needs one board with two seats, as by --tag Players=2")
        _report_ladder(options, boards[0], levels)
        return 0
    player = _Timed(options.player, player_named(options.player, options.seconds))
    if options.checkout is None:
        opponent = _Timed(options.against, player_named(options.against, options.seconds))
        _report(options, boards, player, opponent)
        return 0
    try:
        with closing(Checkout(options.checkout, options.against, options.seconds)) as other:
            name = f"{options.against} of {options.checkout}"
            _report(options, boards, player, _Timed(name, other, other.clock))
    except CheckoutError as error:
        parser.error(str(error))
    return 0


def _report_ladder(options: argparse.Namespace, tags: Tags, levels: Sequence[str]) -> None:
    for lower, upper in pairwise(levels):
        player, opponent = (player_named(level, options.seconds) for level in (upper, lower))
        score = run(tags, player, opponent, options.games, options.seed)
        print(f"{upper} against {lower} {score}; rating {score.rating_gap:+.0f}", flush=True)


def _report(
    options: argparse.Namespace, boards: Sequence[Tags], player: _Timed, opponent: _Timed
) -> None:
    scores = []
    for number, tags in enumerate(boards):
        seed = options.seed + number * options.games
        score = run(tags, player, opponent, options.games, seed, options.head_start)
        pairing = f"{options.player} against {Match(tags).seat_count - 1} {opponent.name}"
        print(f"{options.game}: {pairing} {score}")
        if (rules := variants.described(tags)) != options.game:
            print(f"  {rules}", flush=True)
        scores.append(score)
    if len(boards) > 1:
        even = sum(1 / Match(tags).seat_count for tags in boards) / len(boards)
        total = Score(*map(sum, zip(*scores, strict=True)))
        print(f"On all {len(boards)} boards, {options.player} {total}; an even share is {even:.1%}")
    print(f"  {player}\n  {opponent}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="chasebox tournament",
        description="Play one computer player against a table of another, with seats rotated. "
        "A player is a level of the game, random, analyse or mcts. "
        "analyse plays the first step of bots.analyse. mcts is OpenSpiel's, "
        "and needs the openspiel extra.",
    )
    variants.add_options(parser)
    add = parser.add_argument
    add("--head-start", choices=head_starts.SIZES, default="", help="for --player; default: none")
    add("--player", default="hard", help="default: hard")
    add("--against", default="normal", help="default: normal")
    add("--ladder", action="store_true", help="play each level against the one below")
    add("--games", type=int, default=40, help="on each board; default: 40")
    add("--seconds", type=float, help="CPU time a move; default: a fixed amount of work")
    add("--checkout", type=Path, help="the opponent comes from this other clone of Chasebox")
    return parser


if __name__ == "__main__":
    sys.exit(main())
