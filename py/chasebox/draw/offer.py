"""What a game offers besides its board: set-up choices, display options, panels and lessons."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from chasebox.draw.markup import Child, Node
from chasebox.draw.scene import Box, SeenStep


class Choice(NamedTuple):
    """A set-up choice, kept in a tag."""

    tag: str  # in a choice for each seat, the seat's number is added: Creature2
    label: str
    options: Mapping[str, str]  # the tag's values, and what players read
    # In a choice for each seat, one default for each seat. Empty means the first option.
    defaults: Sequence[str] = ()
    distinct: bool = False  # no two seats may have the same value
    help: str = ""  # a sentence under the choice
    # By value, for those who cannot read: SVG around (0, 0), within a radius of 50.
    pictures: Mapping[str, Node] = MappingProxyType({})

    def default(self, seat: int = 1) -> str:
        return self.defaults[seat - 1] if self.defaults else next(iter(self.options))


class Preset(NamedTuple):
    """House rules that come with the game."""

    id: str
    label: str
    help: str  # one line
    tags: Mapping[str, str]
    # By the number of seats, what a game by link changes in them.
    by_link: Mapping[int, Mapping[str, str]] = MappingProxyType({})


class Extra(NamedTuple):
    """A display option or a panel, in the game's menu."""

    id: str
    label: str
    at_setup: bool = False  # an option that set-up offers too


class Picture(NamedTuple):
    """One rule, drawn and told in a line."""

    line: str
    box: Box  # the part of the art that shows
    art: Child  # SVG


class Lesson(NamedTuple):
    """One move to make on the real engine. A move that misses the goal is taken back."""

    title: str
    text: str  # what to learn, then what to do: under 170 characters
    record: str  # ends where the learner is to decide
    goal: Callable[[SeenStep], bool]
    solution: str  # a step that meets the goal, drawn as a hint after a miss
    praise: str
    # Instead of a move: the steps after the record. The learner taps for their own rolls, the rest
    # is played for them, and `goal` judges the last.
    script: Sequence[str] = ()
