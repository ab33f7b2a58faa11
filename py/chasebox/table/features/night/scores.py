"""Points by place: two for each rival behind you, and one for each beside you.

So a game's average is the same however it ends. Those who sit it out get that, which neither
helps nor harms them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from chasebox.core.match import Match
from chasebox.table.players import seating
from chasebox.table.players.outcome import outcome_of
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.store.nights import Night, Round


class Score(NamedTuple):
    place: int
    person: int
    points: int
    gained: int  # in the last game


def places_in(match: Match) -> tuple[int, ...]:
    """By seat, or none while it is undecided. To resign is to come behind all who stayed."""
    outcome = outcome_of(match)
    if not outcome.decided:
        return ()
    ranks = dict.fromkeys(seating.seats(match), 1)
    if not outcome.cut_short:
        onlooker, count = Viewpoint(match), len(match.history)
        presenter = seating.presenter_of(match.listing)
        standings = presenter.standings(onlooker.view(count), onlooker.context(count))
        ranks = {each.seat: each.place for each in standings}
    ranks |= {seat: n for n, seat in enumerate(reversed(outcome.resigned), match.seat_count + 1)}
    return _places([ranks[seat] for seat in seating.seats(match)])


def for_sitting_out(seat_count: int) -> int:
    return seat_count - 1


def points_in(played: Round, person: int) -> int:
    if person not in played.players:
        return for_sitting_out(len(played.places))
    own = played.places[played.players.index(person)]
    return 2 * sum(place > own for place in played.places) + played.places.count(own) - 1


def scores(night: Night) -> list[Score]:
    """The best first. Equal points share a place."""
    gains = [[points_in(each, p) for each in night.scored] for p in range(len(night.people))]
    places = _places([-sum(own) for own in gains])
    return sorted(Score(places[p], p, sum(own), sum(own[-1:])) for p, own in enumerate(gains))


def _places(ranks: Sequence[int]) -> tuple[int, ...]:
    return tuple(1 + sum(other < own for other in ranks) for own in ranks)
