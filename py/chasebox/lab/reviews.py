"""What the review makes of each level: its error rate, its mistakes, and how many have a reason."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import median

from chasebox.bots.judge import Judge, Verdict
from chasebox.bots.review import error_rate, is_mistake
from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.draw.scene import ViewContext
from chasebox.lab.playing import play_game, player_named

_LEVELS = ("random", "easy", "normal", "hard")


def games(game_id: str, seed: int) -> Iterator[tuple[Match, dict[Seat, str]]]:
    """With the seats to judge. The four share a table, or else each plays `normal`."""
    tags = {"Game": game_id}
    if Match(tags).seat_count == len(_LEVELS):
        names = _LEVELS[seed % 4 :] + _LEVELS[: seed % 4]
        yield play_game(tags, [*map(player_named, names)], seed), dict(enumerate(names, 1))
        return
    for level in _LEVELS:
        seat = 1 + seed % 2
        players = [player_named(level if each == seat else "normal") for each in (1, 2)]
        yield play_game(tags, players, seed), {seat: level}


def has_reason(match: Match, index: int, verdict: Verdict) -> bool:
    step, seat = match.history[index].step, match.history[index].seat
    view = match.game.view(match.state_after(index), seat)
    context = ViewContext([""] * match.seat_count, match.tags, seat)
    presenter = match.listing.part("presenter", "PRESENTER")
    return presenter.reason(view, step, verdict.advice, context) is not None


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m chasebox.lab.reviews", description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=20, help="for each level")
    parser.add_argument("--seed", type=int, default=1000, help="of the first game")
    options = parser.parse_args()
    verdicts: dict[str, list[Verdict]] = defaultdict(list)
    mistakes = {level: [0] * options.games for level in _LEVELS}
    reasons: Counter[str] = Counter()
    for number in range(options.games):
        for match, levels in games(options.game, options.seed + number):
            for index, entry in enumerate(match.history):
                level = levels.get(entry.seat or 0)
                if level and (found := Judge(match).verdict(match.state_after(index), entry.step)):
                    verdicts[level].append(found)
                    if is_mistake(found):
                        mistakes[level][number] += 1
                        reasons[level] += has_reason(match, index, found)
    for level, counts in mistakes.items():
        print(
            f"{level}: error rate {100 * (error_rate(verdicts[level]) or 0):.2f}, "
            f"a median of {median(counts):g} mistakes a game, "
            f"{reasons[level]} of {sum(counts)} with a reason"
        )


if __name__ == "__main__":
    main()
