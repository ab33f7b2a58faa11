"""The next game of the same people: everyone moves up a seat, and the score runs on."""

from collections.abc import Mapping, Sequence

from chasebox.core import head_starts
from chasebox.core.game import Seat
from chasebox.core.house_rules import in_force, plainest
from chasebox.core.match import Match
from chasebox.draw.colours import COLOUR, colours_of
from chasebox.table.players import announcements, seating
from chasebox.table.players.outcome import outcome_of

SCORE_TAG = "GamesWon"
FORERUNNER_TAG = "RematchOf"


def games_won(match: Match) -> list[int]:
    """By seat, this game included."""
    words = match.tags.get(SCORE_TAG, "").split()
    sound = len(words) == match.seat_count and all(w.isdecimal() and len(w) < 6 for w in words)
    before = map(int, words) if sound else [0] * match.seat_count
    outcome = outcome_of(match)
    won = set(outcome.winners).difference(outcome.resigned)
    if outcome.cut_short and len(won) > 1:  # the last person gave up, and nobody won
        won = set()
    return [count + (seat in won) for seat, count in enumerate(before, 1)]


def next_seat(seat: Seat, seat_count: int) -> Seat:
    return seat - 1 or seat_count


def rematch_of(match: Match) -> Match:
    presenter = seating.presenter_of(match.listing)
    resigned = outcome_of(match).resigned
    tags = announcements.without(in_force(match))
    if tags.pop("Position", None):  # it was one game's, and has shown everyone its hands
        tags = plainest(tags)
    for stem in ("Player", "Computer", "Chores", head_starts.TAG):
        values = [tags.pop(f"{stem}{seat}", "") for seat in seating.seats(match)]
        if stem == "Computer":
            values = ["" if s in resigned else value for s, value in enumerate(values, 1)]
        tags |= _moved_up(stem, values)
    for choice in presenter.seat_choices:
        own = [tags.pop(f"{choice.tag}{s}", choice.default(s)) for s in seating.seats(match)]
        tags |= _moved_up(choice.tag, own)
    score = games_won(match)
    tags[SCORE_TAG] = " ".join(map(str, [*score[1:], score[0]]))
    return Match(seating.with_new_id(tags))


def in_colours(match: Match, wanted: Mapping[Seat, str]) -> Match:
    """A game with no steps. Of two seats that want one colour, the one that has it keeps it."""
    if COLOUR not in seating.presenter_of(match.listing).seat_choices:
        return match
    colours = dict(enumerate(colours_of(match.tags, match.seat_count), 1))
    for seat, colour in wanted.items():
        holder = next((other for other in colours if colours[other] == colour), None)
        if holder is None:
            colours[seat] = colour
        elif wanted.get(holder) != colour:
            colours[seat], colours[holder] = colour, colours[seat]
    return Match({**match.tags, **{f"{COLOUR.tag}{seat}": own for seat, own in colours.items()}})


def _moved_up(stem: str, values: Sequence[str]) -> dict[str, str]:
    moved = [*values[1:], values[0]]
    return {f"{stem}{seat}": value for seat, value in enumerate(moved, 1) if value}
