"""How far one person has come up a game's ladder. All of it follows from the kept results."""

from collections.abc import Iterable

from chasebox.bots.opponents import Rung, rungs
from chasebox.core.registry import Listing
from chasebox.table.players.glicko import Rating
from chasebox.table.store.results import Result

FIRST_RATING = Rating(1200)

_RUNG_DEVIATION = 40  # about the error of a measured rating
_SETTLED = 150  # a deviation; above it a rating is still a guess


class Climb:
    def __init__(self, game: Listing, results: Iterable[Result]) -> None:
        """`results` are this person's in this game, alone against the computer."""
        self.rungs = rungs(game)
        self._results = sorted(results, key=lambda result: result.rated_at)
        #: Helped or not: a child with a head start climbs too.
        self.beaten = {result.level for result in self._results if result.people[0].won}

    @property
    def next(self) -> Rung | None:
        """The one above the highest that has been beaten, if any is left."""
        passed = [n for n, rung in enumerate(self.rungs, 1) if rung.level in self.beaten]
        return next(iter(self.rungs[max(passed, default=0) :]), None)

    def ratings(self) -> list[Rating]:
        """Before the first rated game, and after each."""
        strengths = {r.level: Rating(r.rating, _RUNG_DEVIATION) for r in self.rungs if r.rating}
        found = [FIRST_RATING]
        for result in self._results:
            scores = [(strengths[level], s) for level, s in _scores(result) if level in strengths]
            if result.rated_at and scores:
                found.append(found[-1].after(scores))
        return found


def is_settled(rating: Rating) -> bool:
    return rating.deviation <= _SETTLED


def _scores(result: Result) -> list[tuple[str, float]]:
    """A winner has beaten everyone. A loser has lost to the winner, and to nobody else."""
    computers = [player for player in result.players if player.level]
    if result.people[0].won or result.is_draw:
        return [(player.level, 0.5 if result.is_draw else 1) for player in computers]
    return [(next((player.level for player in computers if player.won), result.level), 0)]
