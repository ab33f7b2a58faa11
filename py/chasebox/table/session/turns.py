"""What a game waits for at one device."""

from collections.abc import Sequence
from typing import Any

from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.table.players import seating
from chasebox.table.players.outcome import outcome_of
from chasebox.table.session.session import Turn, Wait
from chasebox.table.store.save import Save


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
