"""A match: its tags and its steps. Every state is derived from those."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Self

from chasebox.core import limits, registry
from chasebox.core.errors import (
    ChaseboxError,
    IllegalStepError,
    LinkError,
    PositionError,
    RecordError,
    StepError,
    TagError,
    UnreadableStepError,
    quoted,
)
from chasebox.core.formats import link, packing, record, stand_ins
from chasebox.core.game import Entry, Events, Position, Seat, Tags
from chasebox.core.tags import as_text, check_tag, ignored_tags, respell, rules_version, tag_as_text
from chasebox.core.typed import tidy_step
from chasebox.core.words import phrase

__all__ = ["Entry", "Match"]

_GAME_OVER = phrase("The game is over.")


class Match:
    """One game being played, from its first step to its latest."""

    def __init__(self, tags: Tags, steps: Iterable[str] = ()) -> None:
        tags = stand_ins.taken_out(as_text(tags))
        common = {respell(name): value for name, value in tags.items()}
        if "Game" not in common:
            raise TagError(phrase('There is no Game tag, such as [Game "darebase"].'), "Game")
        self.listing = registry.find(common["Game"])
        self.game = self.listing.rules(rules_version(common.get("Rules", "1")))
        self._tags: dict[str, str] = {}
        for name, value in tags.items():
            self._add_tag(name, value)
        self._tags["Game"] = self.listing.id
        self._first_state = self.game.start(self._tags)
        self._history: list[Entry] = []
        if isinstance(steps, str) or not isinstance(steps, Iterable):
            kind = type(steps).__name__
            raise UnreadableStepError(phrase("Steps come as a list, not as {kind}.", kind=kind))
        for step in steps:
            self.play(step)

    # Reading and writing

    @classmethod
    def from_record(cls, text: str | bytes) -> Self:
        """The match in a record, given as text or as a file's bytes. Raises RecordError."""
        return cls.replay(record.read(text))

    @classmethod
    def replay(cls, source: record.Record) -> Self:
        """The main line of a record that has been read. Raises RecordError."""
        steps = source.line().steps
        if source.fault and not steps:
            raise source.fault
        try:
            match = cls(source.tags)
        except ChaseboxError as error:
            tag = error.tag if isinstance(error, TagError) else "Rules"
            line = source.tag_lines.get(tag.lower(), source.first_line)
            raise RecordError(error.message, line) from error
        for line, step in steps:
            try:
                match.play(step)
            except ChaseboxError as error:
                cause = error.message
                if match.over or match.listing.could_be_step(tidy_step(step)):
                    cause = phrase("{step} is refused. {cause}", step=quoted(step), cause=cause)
                raise RecordError(cause, line, match) from error
        if source.fault:
            raise RecordError(source.fault.cause, source.fault.line, match)
        return match

    def to_record(self) -> str:
        return record.write(self._tags, ((e.step, e.seat is not None) for e in self._history))

    @classmethod
    def from_link(cls, url: str) -> Self:
        """The match in a link, which may stand in other text. Raises LinkError."""
        return cls.from_packed(link.read(url))

    def to_link(self, base_url: str) -> str:
        return link.write(base_url, self.to_packed(), link.is_sealed(self._tags))

    @classmethod
    def from_packed(cls, data: bytes) -> Self:
        """The match in the bytes that links and saves hold."""
        tags, step_count, bits = packing.unpack(data)
        match = cls(tags)
        try:
            for _ in range(step_count):
                if match.over:
                    raise IllegalStepError(_GAME_OVER)
                match.play(match.game.unpack(match.state, bits))
        except StepError as error:
            number = len(match._history) + 1
            raise LinkError(
                phrase(
                    "Step {number} of this game breaks the rules. {cause}",
                    number=number,
                    cause=error.message,
                )
            ) from error
        return match

    def to_packed(self) -> bytes:
        return packing.Packer().pack(self)

    @classmethod
    def from_position(cls, tags: Tags, position: Position) -> Self:
        """A match with no steps that plays on from `position`. Raises PositionError."""
        source = cls(tags)
        if not isinstance(position, Mapping):
            kind = type(position).__name__
            raise PositionError(phrase("A position is a mapping, not {kind}.", kind=kind))
        if position.get("over"):
            raise PositionError(phrase("A game cannot start from a position in which it is over."))
        left_out = (*ignored_tags(source.tags, source.game, source.listing.rules()), "Position")
        kept = {
            name: value
            for name, value in link.without_seal(source.tags).items()
            if name not in left_out
        }
        game = source.listing.rules_for([*kept, "Position"])
        kept["Rules"] = str(game.version)
        return cls(kept | {"Position": game.position_tag(kept, dict(position))})

    # Playing

    def legal_steps(self) -> list[str]:
        """At least one step for each distinct outcome, or the possible dice or cards."""
        if self.to_act is not None:
            return self.game.moves(self.state)
        return [step for step, _ in self.game.chances(self.state)]

    def play(self, step: str) -> None:
        """Make any legal step, listed or not. Raises StepError, and then changes nothing."""
        if len(self._history) >= limits.MAX_STEPS and not self.over:
            raise limits.too_many_steps()
        state, spelled, events = self.try_step(self.state, step)
        seat = self.to_act
        chance_count = self.chance_count + (seat is None)
        self._history.append(Entry(spelled, seat, events, state, chance_count))

    def try_step(self, state: Any, step: str) -> tuple[Any, str, Events]:
        """`Game.apply` for a step as it was typed, in any state of this game. Raises StepError."""
        if not isinstance(step, str):
            raise UnreadableStepError(
                phrase("A step is text, not {kind}.", kind=type(step).__name__)
            )
        if len(step) > limits.MAX_STEP_LENGTH:
            raise self._no_step(step)
        if self.game.is_over(state):
            raise IllegalStepError(_GAME_OVER)
        try:
            return self.game.apply(state, tidy_step(step))
        except StepError as error:
            if self.listing.could_be_step(tidy_step(step)):
                raise
            advice = error.message if isinstance(error, UnreadableStepError) else ""
            raise self._no_step(step, advice) from None

    def _no_step(self, word: str, advice: str = "") -> UnreadableStepError:
        names = {"word": quoted(word), "game": self.listing.title}
        return UnreadableStepError(
            phrase("{word} is not a step of {game}. {advice}", advice=advice, **names)
            if advice
            else phrase("{word} is not a step of {game}.", **names)
        )

    def undo(self) -> None:
        """Take back one step."""
        if not self._history:
            raise IllegalStepError(phrase("There is no step to take back."))
        self._history.pop()

    def copy(self, step_count: int | None = None) -> Self:
        """An independent match with the same tags, and all the steps or only the first ones."""
        if not isinstance(step_count, int | None):
            kind = type(step_count).__name__
            raise ChaseboxError(
                phrase("A count of steps is a whole number, not {kind}.", kind=kind)
            )
        twin = object.__new__(type(self))  # its tags need no second check
        vars(twin).update(vars(self), _tags=dict(self._tags), _history=self._history[:step_count])
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[type[Self], tuple[dict[str, str], list[str]]]:
        return type(self), (self._tags, self.steps)

    def set_tag(self, name: str, value: str) -> None:
        """Add or change a tag that the rules do not read, such as a player's name."""
        name, value = tag_as_text(name, value)
        if respell(name, self.game.tag_names) in ("Game", "Rules", *self.game.tag_names):
            raise TagError(phrase("The {tag} tag is fixed when a game starts.", tag=name), name)
        self._add_tag(name, value)

    def _add_tag(self, name: str, value: str) -> None:
        name = respell(name, (*self.game.tag_names, *self.game.drawing_tag_names, *self._tags))
        check_tag(name, value)
        if name not in self._tags and len(self._tags) >= limits.MAX_TAGS:
            raise limits.too_many_tags()
        self._tags[name] = value

    # Looking

    def position(self) -> Position:
        """The referee's position, as JSON values."""
        common = {"to_act": self.to_act, "over": self.over, "winners": self.winners}
        return common | self.game.details(self.state)

    @property
    def tags(self) -> Tags:
        return MappingProxyType(self._tags)

    @property
    def steps(self) -> list[str]:
        return [entry.step for entry in self._history]

    @property
    def history(self) -> Sequence[Entry]:
        return self._history

    @property
    def state(self) -> Any:
        return self._history[-1].state if self._history else self._first_state

    def state_after(self, step_count: int) -> Any:
        return self._history[step_count - 1].state if step_count else self._first_state

    @property
    def chance_count(self) -> int:
        return self._history[-1].chance_count if self._history else 0

    @property
    def seat_count(self) -> int:
        return self.game.seat_count(self._first_state)

    @property
    def to_act(self) -> Seat | None:
        return self.game.to_act(self.state)

    @property
    def over(self) -> bool:
        return self.game.is_over(self.state)

    @property
    def winners(self) -> list[Seat]:
        return self.game.winners(self.state)

    def __repr__(self) -> str:
        return f"<Match of {self.listing.id}, {len(self._history)} steps>"
