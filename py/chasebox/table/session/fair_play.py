"""How much help a saved game allows."""

from enum import Enum, auto

from chasebox.core.match import Match
from chasebox.table.players import seating
from chasebox.table.players.outcome import outcome_of
from chasebox.table.session import turns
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
    return Access.OWN_VIEW if len(own_seats(match, save)) == 1 else Access.HIDDEN


def own_seats(match: Match, save: Save) -> list[int]:
    """Those played on this device. A live table is seen by all, so it has none to itself."""
    return [] if save.live.phones else turns.seats_here(match, save)
