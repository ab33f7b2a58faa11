"""All that a table and a phone say to each other. No message holds words for a player."""

from enum import Enum, auto
from typing import Any, NamedTuple

from chasebox.core.errors import StepError
from chasebox.core.game import Seat
from chasebox.core.words import phrase
from chasebox.table.session.driver import Turn


class Request(Enum):
    STEP = auto()
    HINT = auto()
    UNDO = auto()
    REMATCH = auto()
    AGREE = auto()
    DECLINE = auto()
    PLAY_ON = auto()
    RESIGN = auto()
    OFFER_DRAW = auto()
    AGREE_DRAW = auto()
    RENAME = auto()
    GIVE_TO = auto()
    CHORES = auto()


class Reason(Enum):
    MALFORMED = auto()
    OVERSIZED = auto()
    TOO_FAST = auto()
    REPEATED = auto()
    STALE = auto()
    NOT_YOUR_SEAT = auto()
    NOT_YOUR_TURN = auto()
    NOT_ALLOWED = auto()
    PAUSED = auto()
    STRICT = auto()
    NO_UNDO = auto()
    DECLINED = auto()
    NO_DRAW = auto()
    REPLACED = auto()
    CLOSED = auto()


REASONS = {
    Reason.MALFORMED: phrase("A message could not be read. Nothing has changed."),
    Reason.OVERSIZED: phrase("A message was too long. Nothing has changed."),
    Reason.TOO_FAST: phrase("Too many messages at once. Wait a moment."),
    Reason.REPEATED: phrase("A message came twice, and counts once."),
    Reason.STALE: phrase("The game has moved on. Look again."),
    Reason.NOT_YOUR_SEAT: phrase("This device does not play that seat."),
    Reason.NOT_YOUR_TURN: phrase("It is not your move now."),
    Reason.NOT_ALLOWED: phrase("That is not allowed now."),
    Reason.PAUSED: phrase("The table is away. The game waits for it."),
    Reason.STRICT: phrase("A strict game: no hints, danger figures or take-backs."),
    Reason.NO_UNDO: phrase("There is no move of yours to take back."),
    Reason.DECLINED: phrase("The others did not agree."),
    Reason.NO_DRAW: phrase("The computer expects to win, and plays on."),
    Reason.REPLACED: phrase("Another device has taken this seat."),
    Reason.CLOSED: phrase("The table has closed. It keeps the game."),
}


class RefusalError(StepError):
    def __init__(self, reason: Reason) -> None:
        super().__init__(REASONS[reason])
        self.reason = reason


class Beat(NamedTuple):
    """Both ways: this device is still there."""


# From a phone


class Ask(NamedTuple):
    request: Request
    seat: Seat
    serial: int  # of the position that it is about
    value: str = ""


class Lost(NamedTuple):
    """It could not follow, and needs the game from its start."""


# From the table


class Begin(NamedTuple):
    """A game from its start. Updates follow."""

    game: int  # rises with a rematch
    seat: Seat | None
    tags: dict[str, str]
    first_view: Any  # None where nothing is secret: the phone then replays the steps itself


class Seen(NamedTuple):
    """A step of a game with secrets, as one seat saw it."""

    step: str  # empty for a card
    seat: Seat | None
    events: Any
    view: Any


class Proposal(NamedTuple):
    number: int
    request: Request  # UNDO or REMATCH
    seat: Seat  # whose move would be taken back, or who wants to play again


class Company(NamedTuple):
    """Who is at the table."""

    phones: tuple[Seat, ...] = ()  # the people who play on their own
    away: tuple[Seat, ...] = ()
    watchers: int = 0


class Standing(NamedTuple):
    serial: int
    turn: Turn
    plays: bool  # this phone may act for its seat
    is_paused: bool
    company: Company
    proposal: Proposal | None  # that this phone has to answer


class Update(NamedTuple):
    kept: int  # steps that stand, of those told so far
    steps: tuple[str | Seen, ...]
    tags: dict[str, str]  # those that have changed
    standing: Standing | None  # None while a long game is told in parts


class Hint(NamedTuple):
    serial: int
    step: str


class TakenBack(NamedTuple):
    seat: Seat


class Refused(NamedTuple):
    reason: Reason


class Farewell(NamedTuple):
    reason: Reason


class Limits(NamedTuple):
    """What one side accepts from the other."""

    kinds: tuple[type, ...]
    longest: int  # characters in a message
    burst: int  # messages at once
    per_second: int


FROM_PHONE = Limits((Beat, Ask, Lost), 1000, 60, 20)
FROM_TABLE = Limits((Beat, Begin, Update, Hint, TakenBack, Refused, Farewell), 200_000, 1000, 200)
