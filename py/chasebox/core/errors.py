"""Everything that bad input can raise. Each message is meant to be shown to a player."""

from typing import Any

from chasebox.core.words import phrase


class ChaseboxError(ValueError):
    """Bad input of any kind."""

    @property
    def message(self) -> str:
        """As `str(error)`, but still a phrase, so that it translates inside another message."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class StepError(ChaseboxError):
    """A step that was refused."""


class UnreadableStepError(StepError):
    """The text is not in the game's notation."""


class IllegalStepError(StepError):
    """The step can be read, but the rules forbid it here."""


class AmbiguousStepError(StepError):
    """The text could mean more than one step."""


class TagError(ChaseboxError):
    """A tag is missing, or has a value that the game does not know."""

    def __init__(self, message: str, tag: str = "") -> None:
        super().__init__(message)
        self.tag = tag


class PositionError(TagError):
    """A set-up position that no game can be in."""

    def __init__(self, message: str, tag: str = "Position") -> None:
        super().__init__(message, tag)


class LimitError(ChaseboxError):
    """The input is larger than one of the stated limits."""


class NewerVersionError(ChaseboxError):
    """The input comes from a later version of Chasebox."""


class LinkError(ChaseboxError):
    """A link that holds no game, or was cut or altered."""


class RecordError(ChaseboxError):
    """A record that goes wrong at `line`, or as a whole if that is 0.

    `valid_part` is the Match up to there, or None.
    """

    def __init__(self, cause: str, line: int = 0, valid_part: Any = None) -> None:
        placed = phrase("On line {line}: {cause}", line=line, cause=cause)
        super().__init__(placed if line else cause)
        self.cause = cause
        self.line = line
        self.valid_part = valid_part

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.cause, self.line, self.valid_part)


def quoted(value: object, most: int = 48) -> str:
    """Someone's own text or value, short enough to repeat in a message."""
    try:
        text = str(value)
    except ValueError:  # Python will not write a number of thousands of digits
        text = "..."
    shown = "".join(char if char.isprintable() else "?" for char in text[:most])
    return f'"{shown}..."' if len(text) > most else f'"{shown}"'
