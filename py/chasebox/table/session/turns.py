"""Who plays a saved game at this device, what it waits for, and how much help it allows."""

from collections.abc import Container
from enum import Enum, auto

from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.table.players import announcements, seating
from chasebox.table.players.announcements import Kind
from chasebox.table.players.outcome import outcome_of
from chasebox.table.session.driver import Turn, Wait
from chasebox.table.store.save import Save


class Access(Enum):
    FULL = auto()
    OWN_VIEW = auto()  # hands are hidden: the one player here gets what a hint could tell
    HIDDEN = auto()  # hands are hidden, and nobody has this device alone
    STRICT = auto()
    RATED = auto()


def access_to(match: Match, save: Save) -> Access:
    outcome = outcome_of(match)
    is_finished = outcome.over or (outcome.decided and not save.play.played_on)
    if seating.is_strict(match.tags) and not is_finished:
        return Access.STRICT
    if save.play.rated and not outcome.decided:
        return Access.RATED
    if outcome.over or not seating.has_secrets(match):
        return Access.FULL
    return Access.OWN_VIEW if owner(match, save) else Access.HIDDEN


def owner(match: Match, save: Save) -> Seat | None:
    """The one person who has always had this device. A live table is seen by all."""
    here, had = seats_here(match, save), save.link.here or seating.seats(match)
    if len(here) != 1 or save.live.phones:
        return None
    reseating = (Kind.COMPUTER, Kind.PERSON, Kind.LEAVE)
    said = announcements.read(match)
    return None if any(each.kind in reseating and each.seat in had for each in said) else here[0]


def seats_here(match: Match, save: Save) -> list[Seat]:
    """The people at this device. In a game played by link, nobody until they have a seat."""
    people = seating.people(match)
    if save.link.here or save.summary.sealed:
        return [seat for seat in save.link.here if seat in people]
    return [] if seating.is_by_link(match.tags) and len(people) > 1 else people


def has_players_away(match: Match, save: Save) -> bool:
    return save.summary.sealed or seats_here(match, save) != seating.people(match)


def next_turn(match: Match, save: Save) -> Turn:
    outcome = outcome_of(match)
    if outcome.over or (outcome.winners and not save.play.played_on):
        return Turn(Wait.NOTHING)
    return turn_after(match, len(match.history), seats_here(match, save))


def turn_after(match: Match, step_count: int, here: Container[Seat | None]) -> Turn:
    """On the device that is to make that step."""
    game, state = match.game, match.state_after(step_count)
    seat = game.to_act(state)
    if seat is None:
        seat = game.turn_of(state)
        if seating.uses_real_dice(match):
            return Turn(Wait.REAL_DIE, seat)
        return Turn(Wait.ROLL if game.waits_for_roll(state) and seat in here else Wait.CHANCE, seat)
    if game.forced(state):
        return Turn(Wait.FORCED, seat)
    is_left = game.is_chore(state) and seating.leaves_chores(match.tags, seat)
    return Turn(Wait.COMPUTER if is_left or seat not in seating.people(match) else Wait.MOVE, seat)
