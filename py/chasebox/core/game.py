"""The interface that a game's rules give to everything else."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from chasebox.core.bits import BitReader, BitWriter
from chasebox.core.errors import PositionError
from chasebox.core.words import phrase

State = TypeVar("State")

Seat: TypeAlias = int  # counted from 1
Tags: TypeAlias = Mapping[str, str]
Events: TypeAlias = tuple[object, ...]
HeadStarts: TypeAlias = tuple[tuple[Seat, str], ...]  # each seat that has one, and its size
Position: TypeAlias = dict[str, Any]


class Entry(NamedTuple):
    """One step of a match's history."""

    step: str
    seat: Seat | None  # who chose it; None for a die or a card
    events: Events
    state: Any  # after the step
    chance_count: int  # dice and cards so far, this one included


class BoardFault(NamedTuple):
    """One reason why a drawn board cannot be played on."""

    text: str
    squares: tuple[tuple[int, int], ...] = ()  # column and row from 0, counted from the top left


class Game(ABC, Generic[State]):
    """One version of one game's rules.

    States are immutable and compare by value. In every state exactly one of three things holds:
    the game is over, a die or card is due, or a seat is to act.
    """

    version = 1
    #: The earlier version that this one plays exactly as, given no house rule and no position.
    plain_version: int | None = None
    has_secrets = False
    #: What a record has in place of a secret die or card that it does not know. See `draws_for`.
    unknown_step = ""
    #: What a seat plays where an unknown hand is asked to decide, and the known one has no choice.
    no_choice_step = ""
    #: The house rules that a game needs if no one device is to know all its secrets,
    sealing_tags: Tags = MappingProxyType({})
    #: and those that then spare it messages, unless the players choose otherwise.
    sealing_defaults: Tags = MappingProxyType({})
    #: The tags that `start` reads, so that a record may spell them in any case.
    tag_names: tuple[str, ...] = ()
    #: Likewise those that only the drawing reads. A # stands for a seat's number.
    drawing_tag_names: tuple[str, ...] = ()

    @abstractmethod
    def start(self, tags: Tags) -> State:
        """The state before any step. Raises TagError."""

    @abstractmethod
    def seat_count(self, state: State) -> int: ...

    @abstractmethod
    def to_act(self, state: State) -> Seat | None:
        """The seat that must decide; None when chance is due or the game is over."""

    @abstractmethod
    def is_over(self, state: State) -> bool: ...

    @abstractmethod
    def winners(self, state: State) -> list[Seat]: ...

    @abstractmethod
    def chances(self, state: State) -> Sequence[tuple[str, int]]:
        """Each possible die or card and its weight, in a fixed order; empty unless one is due."""

    @abstractmethod
    def moves(self, state: State) -> list[str]:
        """At least one step for each distinct outcome. Called only when a seat is to act."""

    @abstractmethod
    def apply(self, state: State, step: str) -> tuple[State, str, Events]:
        """The one validator: the next state, the step as records spell it, and what happened.

        `step` is in lower case, with plain dashes and no spaces, and the game is not over.
        Raises a StepError that says why, in a player's words.
        """

    @abstractmethod
    def details(self, state: State) -> Position:
        """The game's own keys of `Match.position()`, as fresh JSON values."""

    @abstractmethod
    def pack(self, state: State, step: str, bits: BitWriter) -> None:
        """Write what a legal step is, never its place in `moves`: links must open for ever."""

    @abstractmethod
    def unpack(self, state: State, bits: BitReader) -> str:
        """Read back one step. From damaged bits, any text or a ChaseboxError will do."""

    # Taking turns. These work on any view, except that `forced` needs that of the seat to act.

    def turn_of(self, state: State) -> Seat | None:
        """Whose turn it is, also while its die or card is due. A die counts as that seat's roll.

        By default the seat that decides now, or that an open die or card can give a decision.
        """
        due = () if self.has_secrets else self.chances(state)
        states = (state, *(self.apply(state, step)[0] for step, _ in due))
        return next(filter(None, map(self.to_act, states)), None)

    def waits_for_roll(self, state: State) -> bool:
        """Whether a person starts the chance step that is due, by tapping the target `roll`."""
        return False

    def rolls_for(self, state: State) -> Seat | None:
        """The seat that the due dice are for, if by link the last mover should not see them."""
        return None

    def forced(self, state: State) -> str | None:
        """The step to make without asking, where the seat to act has no choice. Must be quick."""
        return None

    def is_chore(self, state: State) -> bool:
        """Whether the decision at hand is a small one that a player may leave to the computer."""
        return False

    # Secrets

    def view(self, state: State, seat: Seat | None) -> State:
        """`state` without what `seat` may not know; with None, what every onlooker knows.

        `to_act`, `moves`, and `apply` for that seat's own move all work on a view.
        """
        return state

    def view_events(self, events: Events, seat: Seat | None) -> Events:
        """`events` without what `seat` may not know."""
        return events

    def draws_for(self, state: State) -> Seat | None:
        """The one seat that may know the chance step that is due, if `unknown_step` can hide it.

        A match with some of those filled in takes the same other steps, and an illegal one shows
        that a seat played what it did not hold. Where it has no use for a decision, it still takes
        `no_choice_step` and `redeal`, in place of the chance step that is due.
        """
        return None

    def unknown_hands(self, state: State) -> list[Seat]:
        """The seats whose secrets `state` does not wholly know."""
        return []

    def redeal(self, state: State, seat: Seat) -> str | None:
        """The step, never listed, by which `seat` draws its secrets anew; None if not legal now."""
        return None

    def undealt(self, position: Position) -> Position:
        """`position` with every secret unknown, for a game with `sealing_tags`."""
        return position

    # House rules and positions

    def house_rules(self, state: State) -> dict[str, str]:
        """The tags by which `state`'s variant differs from what `plain_version` can play.

        Head starts are not among them: they go with a person, and not with a set of rules.
        """
        return {}

    def head_starts(self, state: State) -> HeadStarts:
        return ()

    def position_tag(self, tags: Tags, position: Position) -> str:
        """The value of the `Position` tag that makes `start` give this position.

        Raises a PositionError that names the cause, as `start` does for an impossible one.
        """
        raise PositionError(phrase("This game cannot start from a position."))
