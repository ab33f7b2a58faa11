"""Whether reading a record or a link takes time in proportion to its length, in CPython."""

from collections.abc import Callable
from timeit import repeat

from chasebox import Match
from e2e.bench.common import Rows, Site, long_game, usual_game
from tests.support import GAME_IDS


def measure(_: Site) -> Rows:
    for game_id in GAME_IDS:
        figures = []
        for match in (usual_game(game_id), long_game(game_id)):
            steps = len(match.history)
            record = _seconds(Match.from_record, match.to_record()) / steps * 1e6
            link = _seconds(Match.from_link, match.to_link("")) / steps * 1e6
            figures.append(f"{record:.0f} and {link:.0f} \u00b5s a step at {steps:,} steps")
        yield f"reading a record and a link, {game_id}", "; ".join(figures)


def _seconds(read: Callable[[str], Match], text: str) -> float:
    return min(repeat(lambda: read(text), number=1, repeat=9))
