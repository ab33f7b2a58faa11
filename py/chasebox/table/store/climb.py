"""How far one person has come up a game's ladder. All of it follows from the kept results."""

from collections.abc import Iterable
from math import inf

from chasebox.bots.opponents import Rung, rungs
from chasebox.core.registry import Listing
from chasebox.table.players.glicko import Rating
from chasebox.table.store import results
from chasebox.table.store.library import Library
from chasebox.table.store.people import People
from chasebox.table.store.results import Result

FIRST_RATING = Rating(1200, deviation=250)
GUEST = ""

_RUNG_DEVIATION = 40  # about the error of a measured rating


class Climb:
    def __init__(self, game: Listing, played: Iterable[Result]) -> None:
        """`played` are this person's results in this game, alone against the computer."""
        self.rungs = rungs(game)
        self._results = sorted(played, key=lambda result: result.rated_at)
        #: Helped or not: a child with a head start climbs too.
        self.beaten = {result.level for result in self._results if result.people[0].won}

    @property
    def next(self) -> Rung | None:
        """The one above the highest that has been beaten, if any is left."""
        passed = [n for n, rung in enumerate(self.rungs, 1) if rung.level in self.beaten]
        return next(iter(self.rungs[max(passed, default=0) :]), None)

    def ratings(self, until: float = inf) -> list[Rating]:
        """Before the first rated game, and after each that had ended by then."""
        strengths = {r.level: Rating(r.rating, _RUNG_DEVIATION) for r in self.rungs if r.rating}
        found = [FIRST_RATING]
        for result in self._results:
            scores = [(strengths[level], s) for level, s in _scores(result) if level in strengths]
            if 0 < result.rated_at <= until and scores:
                found.append(found[-1].after(scores))
        return found


def climbs(game: Listing, library: Library, people: People) -> dict[str, Climb]:
    """By each person's present name. All who played with no name of their own are GUEST."""
    counted_as, names = people.in_results(), {person.name for person in people.all()}
    own: dict[str, list[Result]] = {}
    for result in results.read(library.facts(results.SECTION)):
        is_alone = len(result.people) == 1 < len(result.players)
        if result.game == game.id and is_alone and (name := counted_as(result.people[0].name)):
            own.setdefault(name if name in names else GUEST, []).append(result)
    return {name: Climb(game, played) for name, played in own.items()}


def climb_of(name: str, game: Listing, library: Library, people: People) -> Climb:
    person = people.named(name)
    return climbs(game, library, people).get(person.name if person else GUEST) or Climb(game, ())


def _scores(result: Result) -> list[tuple[str, float]]:
    """A winner has beaten everyone. A loser has lost to the winner, and to nobody else."""
    computers = [player for player in result.players if player.level]
    if result.people[0].won or result.is_draw:
        return [(player.level, 0.5 if result.is_draw else 1) for player in computers]
    return [(next((player.level for player in computers if player.won), result.level), 0)]
