"""What a game at this device waits for, and how far undo goes back."""

from enum import Enum, auto
from typing import Any, NamedTuple

from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.tags import tag_is
from chasebox.table import seating
from chasebox.table.saves.save import Save


class Wait(Enum):
    NOTHING = auto()  # the game is over, or won and not played on
    SEAT_CHOICE = auto()
    MOVE = auto()
    ROLL = auto()
    REAL_DIE = auto()
    LINK = auto()
    # These need nobody:
    CHANCE = auto()
    FORCED = auto()
    COMPUTER = auto()


AUTOMATIC = (Wait.CHANCE, Wait.FORCED, Wait.COMPUTER)


class Turn(NamedTuple):
    wait: Wait
    seat: Seat | None = None
    forced_step: str = ""


def is_by_link(match: Match) -> bool:
    return tag_is(match.tags, "ByLink", "yes")


def seats_here(match: Match, save: Save) -> list[Seat]:
    """The people at this device. In a game played by link, nobody until they say who they are."""
    people = seating.people(match)
    if save.here:
        return [seat for seat in save.here if seat in people]
    return [] if is_by_link(match) and len(people) > 1 else people


def has_players_away(match: Match, save: Save) -> bool:
    return bool(save.here) and seats_here(match, save) != seating.people(match)


def uses_real_dice(match: Match) -> bool:
    return tag_is(match.tags, "Dice", "real") and seating.presenter_of(match.listing).uses_dice


def next_turn(match: Match, save: Save) -> Turn:
    if match.over or (match.winners and not save.played_on):
        return Turn(Wait.NOTHING)
    here = seats_here(match, save)
    if not here and seating.people(match):
        return Turn(Wait.SEAT_CHOICE)
    return _turn_at(match, match.state, here)


class Undo(NamedTuple):
    step_count: int  # that are left afterwards
    rolls: int  # by people here, that are taken back on the way


def undo_point(match: Match, save: Save) -> Undo | None:
    """Before the last choice that someone here made; if they have only rolled, before that."""
    here = seats_here(match, save)
    last_roll, rolls = None, 0
    for count in reversed(range(save.floor, len(match.history) if here else 0)):
        wait = _turn_at(match, match.state_after(count), here).wait
        if wait in (Wait.MOVE, Wait.REAL_DIE):
            return Undo(count, rolls)
        if wait is Wait.LINK:
            break
        if wait is Wait.ROLL:
            last_roll, rolls = last_roll or Undo(count, 0), rolls + 1
    return last_roll


def _turn_at(match: Match, state: Any, here: list[Seat]) -> Turn:
    presenter = seating.presenter_of(match.listing)
    acting = match.game.to_act(state)
    seat = acting or presenter.turn_of(state)
    computer = seat is None or seating.computer_level(match.tags, seat) is not None
    away = not computer and seat not in here
    if acting is None:
        by_hand = presenter.waits_for_roll(state) and not computer
        if by_hand and away:
            return Turn(Wait.LINK, seat)
        if uses_real_dice(match):
            return Turn(Wait.REAL_DIE, seat)
        return Turn(Wait.ROLL if by_hand else Wait.CHANCE, seat)
    if away:
        return Turn(Wait.LINK, seat)
    if step := presenter.forced(match.game.view(state, acting)):
        return Turn(Wait.FORCED, seat, step)
    return Turn(Wait.COMPUTER if computer else Wait.MOVE, seat)
