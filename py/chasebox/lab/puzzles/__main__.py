"""Adds puzzles to a game's file. Those that are there stay, since results are kept by their ids."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from chasebox.core.puzzles import FILE_NAME, read_puzzles
from chasebox.core.registry import find
from chasebox.lab.puzzles.choosing import chosen
from chasebox.lab.puzzles.finding import MINES, Found


def games(game_id: str, goal: str, first_seed: int, notes: Path) -> Iterator[list[Found]]:
    """What each seed yields. `notes` keeps it, so that a second run can go on from there."""
    notes.touch()
    known = dict(map(json.loads, notes.read_text().splitlines()))
    for seed in count(first_seed):
        if seed not in known:
            found = MINES[game_id, goal](seed)
            known[seed] = [(each.puzzle.line(), each.outcomes) for each in found]
            with notes.open("a") as file:
                print(json.dumps([seed, known[seed]]), file=file)
        yield [Found(read_puzzles(line)[0], outcomes) for line, outcomes in known[seed]]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m chasebox.lab.puzzles", description=__doc__)
    parser.add_argument("game")
    parser.add_argument("goal")
    parser.add_argument("notes", type=Path, help="a file for what is found on the way")
    parser.add_argument("--count", type=int, default=30, help="how many to add")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    options = parser.parse_args()
    if (options.game, options.goal) not in MINES:
        parser.error(f"choose one of: {', '.join(map(' '.join, MINES))}")
    path = Path(__file__).parents[3].joinpath(*find(options.game).package.split("."), FILE_NAME)
    path.touch()
    found = games(options.game, options.goal, options.seed, options.notes)
    added = chosen(found, options.count, read_puzzles(path.read_text()))
    with path.open("a") as file:
        file.writelines(f"{puzzle.line()}\n" for puzzle in added)
    print(Counter(puzzle.theme for puzzle in added))


if __name__ == "__main__":
    main()
