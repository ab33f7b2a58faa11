"""Who plays a saved game at this device, what it waits for, and how much help it allows."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any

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


def access_to(match: Match, save: Save) -> Access:
    outcome = outcome_of(match)
    is_finished = outcome.over or (outcome.decided and not save.play.played_on)
    if seating.is_strict(match.tags) and not is_finished:
        return Access.STRICT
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
    """The people at this device. In a game played by link, nobody until they say who they are."""
    people = seating.people(match)
    if save.link.here:
        return [seat for seat in save.link.here if seat in people]
    return [] if seating.is_by_link(match.tags) and len(people) > 1 else people


def has_players_away(match: Match, save: Save) -> bool:
    people = seating.people(match)
    return bool(save.link.here) and not set(people) <= set(save.link.here)


def next_turn(match: Match, save: Save) -> Turn:
    outcome = outcome_of(match)
    if outcome.over or (outcome.winners and not save.play.played_on):
        return Turn(Wait.NOTHING)
    here = seats_here(match, save)
    if not (here or save.link.here) and seating.people(match):
        return Turn(Wait.SEAT_CHOICE)
    return turn_after(match, len(match.history), here, save.link.plays_through)


def turn_after(match: Match, step_count: int, here: Sequence[Seat], plays_through: bool) -> Turn:
    """With `plays_through`, this device makes the steps of others in which they have no choice.

    Only the device that made the last step may, or each would roll them its own dice.
    """
    game, state = match.game, match.state_after(step_count)
    people = seating.people(match)
    away = [seat for seat in people if seat not in here]
    if away and not (step_count or plays_through):
        first = game.turn_of(state)  # any seat, in a set-up position
        if (opener := first if first in people else people[0]) in away:
            return Turn(Wait.LINK, opener)
    seat = game.to_act(state)
    if seat is None:
        return _chance_turn(match, state, away, plays_through)
    if seat in away and not plays_through:
        return Turn(Wait.LINK, seat)
    if game.forced(state):
        return Turn(Wait.FORCED, seat)
    if seat not in people or (seating.leaves_chores(match.tags, seat) and game.is_chore(state)):
        return Turn(Wait.COMPUTER, seat)
    return Turn(Wait.LINK if seat in away else Wait.MOVE, seat)


def _chance_turn(match: Match, state: Any, away: Sequence[Seat], plays_through: bool) -> Turn:
    game, real = match.game, seating.uses_real_dice(match)
    if (receiver := game.rolls_for(state)) in away:
        return Turn(Wait.LINK, receiver)
    seat = game.turn_of(state)
    by_hand = game.waits_for_roll(state) and seat in seating.people(match)
    if by_hand and seat in away:
        return Turn(Wait.CHANCE if plays_through and not real else Wait.LINK, seat)
    return Turn(Wait.REAL_DIE if real else Wait.ROLL if by_hand else Wait.CHANCE, seat)
