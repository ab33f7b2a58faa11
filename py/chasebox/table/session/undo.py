"""How far an undo goes back, and why it may not."""

from collections.abc import Container
from typing import NamedTuple

from chasebox.core.errors import StepError
from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.words import phrase
from chasebox.table.players import seating
from chasebox.table.players.outcome import outcome_of
from chasebox.table.session import turns
from chasebox.table.session.driver import Wait
from chasebox.table.store.save import Save


class Undo(NamedTuple):
    step_count: int  # that are left afterwards
    seat: Seat  # whose move or roll it is
    is_roll: bool
    rolls: int  # by people here, that are taken back on the way
    redraws: bool  # a card has been drawn since
    reopens: bool  # it takes back a win, or the end of the game


def undo_of(match: Match, save: Save, whose: Container[Seat | None] | None = None) -> Undo:
    """To before the last choice that someone here made; if they have only rolled, before that.

    With `whose`, only those seats count. Raises a StepError that says why there is none.
    """
    if seating.is_strict(match.tags):
        raise StepError(phrase("This is a strict game: no move is taken back."))
    if outcome_of(match).cut_short:
        raise StepError(phrase("A resignation or an agreed draw cannot be taken back."))
    here, last_roll, rolls = turns.seats_here(match, save), None, 0
    for count in reversed(range(save.link.received, len(match.history) if here else 0)):
        wait, seat = turns.turn_after(match, count, here)
        counts = whose is None or seat in whose
        if counts and wait in (Wait.MOVE, Wait.REAL_DIE):
            return undo_to(match, count, seat or 1, rolls)
        if counts and wait is Wait.ROLL:
            last_roll, rolls = last_roll or undo_to(match, count, seat or 1), rolls + 1
    if last_roll is None:
        raise StepError(phrase("There is no move of yours to take back."))
    return last_roll


def may_be_possible(match: Match, save: Save) -> bool:
    """Quick enough for every drawing."""
    here, fresh = turns.seats_here(match, save), match.history[save.link.received :]
    has_acted = any(entry.seat in here for entry in reversed(fresh))
    return has_acted or (bool(fresh) and seating.uses_real_dice(match))


def undo_to(match: Match, step_count: int, seat: Seat, rolls: int = 0) -> Undo:
    game, then, taken = match.game, match.state_after(step_count), match.history[step_count:]
    return Undo(
        step_count,
        seat,
        is_roll=taken[0].seat is None,
        rolls=rolls,
        redraws=seating.has_secrets(match) and any(entry.seat is None for entry in taken),
        reopens=match.over or game.winners(then) != match.winners,
    )
