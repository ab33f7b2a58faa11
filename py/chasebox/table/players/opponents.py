"""One person against the computer: the opponents' names, the next game up, and what is rated."""

from chasebox.bots.opponents import NAMES, ladder
from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.registry import Listing
from chasebox.core.words import tr
from chasebox.table.players import rematch, seating


def levels(match: Match) -> dict[Seat, str]:
    found = {seat: seating.computer_level(match.tags, seat) for seat in seating.seats(match)}
    return {seat: level for seat, level in found.items() if level}


def named(match: Match) -> Match:
    """A new game, in which each opponent goes by its name.

    One that has several seats does not, as the game's own names tell those apart.
    """
    tags, by_seat = dict(match.tags), levels(match)
    for seat, level in by_seat.items():
        if tags.get(f"Player{seat}") in NAMES.values():
            del tags[f"Player{seat}"]
        if [*by_seat.values()].count(level) == 1:
            tags.setdefault(f"Player{seat}", NAMES[level])
    return Match(tags)


def against(next_game: Match, level: str) -> Match:
    """A rematch, but with another opponent in the computer's seats, and so a new score."""
    tags = {name: value for name, value in next_game.tags.items() if name != rematch.SCORE_TAG}
    return named(Match(tags | {f"Computer{seat}": level for seat in levels(next_game)}))


def faced_alone(game: Listing, setup: object) -> str | None:
    """The strongest opponent in a remembered set-up for one person. It loads no rules."""
    values = setup if isinstance(setup, dict) else {}
    counts = {str(count): count for count in range(seating.MOST_SEATS + 1)}
    seats = range(1, counts.get(str(values.get("Players")), 0) + 1)
    known, ways = ladder(game.id), [values.get(f"Computer{seat}") for seat in seats]
    found = [level for level in known for way in ways if way == level]
    return found[-1] if found and len(found) == len(ways) - 1 else None


def begins_rated(match: Match) -> bool:
    is_alone = seating.is_against_computer(match.tags, match.seat_count)
    return is_alone and not match.history and not advantage(match)


def advantage(match: Match) -> str:
    """What in its set-up keeps a game from being rated, if anything."""
    if match.game.head_starts(match.state):
        return tr("With a head start, this game is unrated.")
    if match.game.has_secrets and not seating.has_secrets(match):
        return tr("With open hands, this game is unrated.")
    if seating.starts_from_position(match.tags):
        return tr("From a set position, this game is unrated.")
    return ""
