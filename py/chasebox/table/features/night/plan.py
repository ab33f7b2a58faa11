"""Which game comes next, who plays it, and who starts."""

from chasebox.core.registry import LISTINGS, Listing
from chasebox.table.players import seating
from chasebox.table.store.nights import Night


def programme(length: int) -> list[Listing]:
    """Through the box and back, so that the last of five games seats as many as the first."""
    games = [*LISTINGS.values()]
    there_and_back = games + games[-2:0:-1]
    return [there_and_back[number % len(there_and_back)] for number in range(length)]


def after(game: Listing) -> Listing:
    games = [*LISTINGS.values()]
    return games[(games.index(game) + 1) % len(games)]


def next_game(night: Night) -> Listing:
    """One that has been begun, or else the programme's, unless a swap has just brought that."""
    if night.rounds != night.scored:
        return LISTINGS[night.rounds[-1].game]
    game = programme(night.length)[len(night.rounds)]
    return after(game) if night.rounds and night.rounds[-1].game == game.id else game


def most_seats(game: Listing) -> int:
    return seating.seat_counts(game)[-1]


def line_up(night: Night, game: Listing) -> tuple[int, ...]:
    """The next game's people, by seat. Those who have played least go in first."""
    rounds, everyone = night.scored, range(len(night.people))

    def claim(person: int) -> tuple[int, int, int]:
        own = [number for number, each in enumerate(rounds) if person in each.players]
        return len(own), sum(rounds[n].game == game.id for n in own), max(own, default=0)

    queue = sorted(everyone, key=claim)
    if night.winner_stays and rounds:
        last = rounds[-1]
        winners = [p for p, place in zip(last.players, last.places, strict=False) if place == 1]
        if len(winners) == 1:
            queue.sort(key=lambda person: person not in winners)
    players = sorted(queue[: most_seats(game)])
    starters = [each.players[0] for each in rounds]
    first = players.index(min(players, key=lambda p: (starters.count(p), p in starters[-1:])))
    return (*players[first:], *players[:first])
