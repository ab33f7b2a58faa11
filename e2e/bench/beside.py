"""This tree beside other checkouts. They take turns, so the machine's moods meet them all alike."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from chasebox.site.cache import read_tree
from e2e.bench.common import Cost, Rows, Site, in_turn, ratios
from e2e.bench.startup import fresh_profile
from e2e.bench.taps import TapTimer, come_to_rest, tap_something
from e2e.harness import TABLET, Visitor, chromium
from e2e.harness_server import Host, load_site
from e2e.player import sit_down
from e2e.tour import mid_game
from tests.support import GAME_IDS

_REPOSITORY = Path(__file__).parents[2]


def measure(arguments: list[str]) -> Rows:
    parser = argparse.ArgumentParser(prog="bench beside", description=__doc__)
    parser.add_argument("others", nargs="+", metavar="PATH_OR_REV")
    parser.add_argument("--starts", type=int, default=4, help="later visits to each game")
    parser.add_argument("--taps", type=int, default=50, help="taps in each game")
    parser.add_argument("--games", nargs="+", choices=GAME_IDS, default=GAME_IDS)
    options = parser.parse_args(arguments)
    sites = [*map(_build, options.others)]
    with ExitStack() as stack:
        hosts = [stack.enter_context(Host(site)) for site in (load_site(), *sites)]
        if options.starts:
            costs = _time_starts(hosts, options.games, options.starts)
            yield from _ratios("later visit to a resumed game", options.others, costs)
        for game_id in options.games if options.taps else ():
            costs = _time_taps(hosts, game_id, options.taps)
            yield from _ratios(f"fully drawn tap, {game_id}", options.others, costs)


def _build(path_or_revision: str) -> Site:
    """A checkout's site, as its own code builds it."""
    with tempfile.TemporaryDirectory() as scratch:
        checkout, built = Path(path_or_revision).resolve(), Path(scratch, "site")
        if not (checkout / "py" / "chasebox").is_dir():
            checkout, archive = Path(scratch, "checkout"), Path(scratch, "checkout.tar")
            export = ["git", "archive", "--output", archive, path_or_revision]
            if subprocess.run(export, cwd=_REPOSITORY, check=False).returncode:
                sys.exit(f"{path_or_revision} is neither a checkout nor a revision.")
            shutil.unpack_archive(archive, checkout)
        subprocess.run(
            [sys.executable, "-B", "-m", "chasebox", "build", built],
            cwd=scratch,
            env=os.environ | {"PYTHONPATH": str(checkout / "py")},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return read_tree(built)


def _time_starts(hosts: list[Host], game_ids: list[str], rounds: int) -> list[list[Cost]]:
    costs: list[list[Cost]] = [[] for _ in hosts]
    with sync_playwright() as playwright, ExitStack() as stack:
        profiles = [stack.enter_context(fresh_profile(playwright, host)) for host in hosts]
        for profile in profiles:
            profile.settle_in()
        for game_id in game_ids:
            timers = [profile.resumed(game_id) for profile in profiles]
            for so_far, more in zip(costs, in_turn(timers, rounds), strict=True):
                so_far += more
    return costs


def _time_taps(hosts: list[Host], game_id: str, rounds: int) -> list[list[Cost]]:
    link = mid_game(game_id).to_link("")
    with chromium() as browser:
        timers = []
        for host in hosts:
            player = sit_down(Visitor(browser, host), link, TABLET, settings={"speed": "fast"})
            come_to_rest(player)
            timers.append(partial(TapTimer(player).time, partial(tap_something, player, Random(1))))
        return in_turn(timers, rounds)


def _ratios(what: str, others: list[str], costs: list[list[Cost]]) -> Rows:
    for name, theirs in zip(others, costs[1:], strict=True):
        yield f"{what}, beside {name}", ratios(costs[0], theirs)
