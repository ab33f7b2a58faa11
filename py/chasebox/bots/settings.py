"""What a computer player can be asked, and its refusals of anything else."""

from collections.abc import Iterable

from chasebox.core.errors import ChaseboxError, UnreadableStepError, quoted
from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.words import phrase


class SettingError(ChaseboxError):
    """A match, level, seed, count or thinking time that no computer player has."""


class NoChoiceError(ChaseboxError):
    """No seat is to act: a die or card is due, or the game is over."""


def check_match(match: object) -> None:
    if not isinstance(match, Match):
        raise SettingError(phrase("This needs a Match, not {kind}.", kind=type(match).__name__))


def seat_to_act(match: Match) -> Seat:
    check_match(match)
    if match.over:
        raise NoChoiceError(phrase("The game is over, so there is no step to choose."))
    if match.to_act is None:
        raise NoChoiceError(phrase("A die or a card is due, so no seat has a step to choose."))
    return match.to_act


def legal(match: Match, steps: object) -> list[str]:
    """Steps for the seat to act, once each and as records spell them. Raises StepError."""
    if isinstance(steps, str) or not isinstance(steps, Iterable):
        kind = type(steps).__name__
        raise UnreadableStepError(phrase("Steps come as a list, not as {kind}.", kind=kind))
    return list(dict.fromkeys(match.try_step(match.state, step)[1] for step in steps))


def check_seed(seed: object) -> None:
    if not isinstance(seed, int):
        raise SettingError(
            phrase("The seed must be a whole number, not {value}.", value=quoted(seed))
        )


def check_count(count: object) -> None:
    if type(count) is not int or count < 1:
        raise SettingError(
            phrase("The count must be a whole number from 1, not {value}.", value=quoted(count))
        )


def check_seconds(seconds: object) -> None:
    if seconds is None:
        return
    if isinstance(seconds, bool) or not (isinstance(seconds, int | float) and 0 <= seconds < 1e9):
        raise SettingError(
            phrase(
                "The seconds must be a finite number from 0, or None, not {value}.",
                value=quoted(seconds),
            )
        )
