"""What differs between play, a lesson, a puzzle, analysis, a link and a live table.

A driver says who gives the next step, and takes it to where it goes. `Session` does the rest.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from chasebox.bots import Option
from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.words import phrase
from chasebox.table.players import seating
from chasebox.table.players.outcome import Outcome, draw_offered_by, outcome_of
from chasebox.table.players.seat_info import Seating
from chasebox.table.session.typed_rolls import TypedRoll


class Wait(Enum):
    NOTHING = auto()  # the game is over, or won and not played on
    LOBBY = auto()  # by link, the game has yet to begin
    SEAT_CHOICE = auto()
    MOVE = auto()
    ROLL = auto()
    REAL_DIE = auto()
    LINK = auto()
    PHONE = auto()  # another device at a live table
    # These need nobody:
    CHANCE = auto()
    FORCED = auto()
    COMPUTER = auto()


class Turn(NamedTuple):
    wait: Wait
    seat: Seat | None = None

    @property
    def is_automatic(self) -> bool:
        return self.wait in (Wait.CHANCE, Wait.FORCED, Wait.COMPUTER)


class May(Enum):
    """What the people at this device may do now, besides a move."""

    UNCOVER = auto()
    COVER = auto()
    ENTER_DICE = auto()  # real ones
    PICK_CHANCE = auto()  # any die or card, to see what would follow
    SKIP_TO_NOW = auto()
    LEAVE_CHORES = auto()
    USE_HELPS = auto()  # now or later in this game: hints, danger figures and undo
    HINT = auto()
    UNDO = auto()
    USE_TUTOR = auto()
    SWITCH_DICE = auto()
    SEAT_OTHERS = auto()
    RESIGN = auto()
    OFFER_DRAW = auto()
    ACCEPT_DRAW = auto()
    PLAY_ON = auto()
    LOOK_BACK = auto()  # leave for a replay or review
    TRY_POSITION = auto()


def those_that_hold(conditions: Mapping[May, object]) -> set[May]:
    return {each for each, holds in conditions.items() if holds}


class Stepped(NamedTuple):
    number: int


class Jumped(NamedTuple):
    """The position, or who may see what, has changed by anything but a step."""


class Hinted(NamedTuple):
    step: str


class Doubted(NamedTuple):
    """The tutor holds a move back."""

    move: Option
    better: Option


class Remark(NamedTuple):
    """An answer to what the player has just asked for."""

    text: str
    is_refusal: bool = False


class Notice(NamedTuple):
    """Something that happened to the game behind the player's back."""

    text: str


class Ended(NamedTuple):
    """The game has just been decided."""


News: TypeAlias = Stepped | Jumped | Hinted | Doubted | Remark | Notice | Ended


class Inbox:
    """A driver never calls its screen, so that leaving the screen frees the game."""

    def __init__(self) -> None:
        self._news: list[News] = []

    def add(self, *news: News) -> None:
        self._news += news

    def take(self) -> list[News]:
        news, self._news = self._news, []
        return news


class Driver(ABC):
    news: Inbox

    @property
    @abstractmethod
    def match(self) -> Match: ...

    @property
    @abstractmethod
    def turn(self) -> Turn: ...

    @property
    @abstractmethod
    def viewer(self) -> Seat | None:
        """The seat that this device is to show. A change of it brings the cover first."""

    @property
    def owner(self) -> Seat | None:
        """The seat that has always had this device to itself, so that it needs no cover."""
        return self.viewer

    @property
    def step_count(self) -> int:
        """Of the steps that are shown."""
        return len(self.match.history)

    @property
    def hides(self) -> bool:
        """Whether some hands are secret."""
        return seating.has_secrets(self.match) and not outcome_of(self.match).over

    @property
    def options(self) -> frozenset[str]:
        """Those of `ViewContext`."""
        return frozenset()

    @property
    def hint(self) -> str | None:
        return None

    @property
    def why_not_now(self) -> str:
        """The answer to a step while none is awaited here."""
        return phrase("It is not your move now. What you typed stays in the box.")

    def may(self) -> set[May]:
        return set()

    @abstractmethod
    def play(self, step: str) -> None:
        """For `Wait.MOVE`. This and the next two raise a StepError that says why not."""

    def roll(self) -> None:
        """For `Wait.ROLL`."""
        raise NotImplementedError

    def enter_dice(self, rolls: Sequence[TypedRoll]) -> None:
        """For `May.ENTER_DICE`."""
        raise NotImplementedError

    def hurry(self) -> None:  # noqa: B027
        """Make the next step that needs nobody now, if that is up to this device."""


class GameDriver(Driver):
    """Of a game that people are playing, whether its match is on this device or another."""

    @property
    @abstractmethod
    def key(self) -> str:
        """Of the save, if there is one."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def here(self) -> Sequence[Seat]:
        """The people at this device."""

    @property
    @abstractmethod
    def seats(self) -> Seating: ...

    @property
    def outcome(self) -> Outcome:
        return outcome_of(self.match)

    @property
    def is_rated(self) -> bool:
        """Whether the result is still to count for a rating."""
        return False

    def may(self) -> set[May]:
        match, here, outcome, wait = self.match, self.here, self.outcome, self.turn.wait
        has_helps, offered_by = not seating.is_strict(match.tags), draw_offered_by(match)
        may_end = here and not outcome.decided
        may_draw = may_end and seating.presenter_of(match.listing).allows_draw
        return those_that_hold(
            {
                May.ENTER_DICE: wait is Wait.REAL_DIE,
                May.LEAVE_CHORES: wait is Wait.MOVE and match.game.is_chore(match.state),
                May.USE_HELPS: has_helps and here,
                May.HINT: has_helps and wait is Wait.MOVE,
                May.UNDO: has_helps and here and not outcome.cut_short and self._has_undo(),
                May.RESIGN: may_end,
                May.OFFER_DRAW: may_draw and offered_by is None,
                May.ACCEPT_DRAW: may_draw and offered_by and [*here] != [offered_by],
                May.PLAY_ON: wait is Wait.NOTHING and not outcome.over,
                May.LOOK_BACK: self.key,
                May.TRY_POSITION: self.key and (has_helps or outcome.decided),
            }
        )

    def _has_undo(self) -> bool:
        """If not, there is surely nothing to take back."""
        return True

    @abstractmethod
    def ask_hint(self) -> None: ...

    @abstractmethod
    def play_on(self) -> None: ...

    @abstractmethod
    def toggle_option(self, option: str) -> None: ...

    def switch_dice(self) -> None:
        """For `May.SWITCH_DICE`."""
        raise NotImplementedError
