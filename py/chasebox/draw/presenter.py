"""The interface that a game shows itself by. It gets views, never the referee's state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from chasebox.core.game import Seat, Tags
from chasebox.core.words import tr
from chasebox.draw.easel import Easel
from chasebox.draw.markup import Node
from chasebox.draw.offer import Choice, Extra, Lesson, Picture, Preset
from chasebox.draw.reasons import Facts, Reason, gains
from chasebox.draw.scene import (
    Animation,
    Commit,
    Line,
    Point,
    Scene,
    SeatCard,
    SeenStep,
    Standing,
    ViewContext,
)
from chasebox.draw.sound import PLAIN_SOUNDS, Sound

View = TypeVar("View")
Draft = TypeVar("Draft")


class Presenter(ABC, Generic[View, Draft]):
    """Pure functions from a view to what players see, and from their taps to steps.

    A draft is an immutable, half-built move, or None before the first tap. It is not game state.
    """

    choices: Sequence[Choice] = ()
    seat_choices: Sequence[Choice] = ()
    options: Sequence[Extra] = ()
    panels: Sequence[Extra] = ()
    house_rules: Sequence[Choice] = ()  # the tags of the latest rules version, bar the board
    presets: Sequence[Preset] = ()
    easel: Easel | None = None  # for a game whose board can be painted
    uses_dice = False
    is_rolled_by_hand = False  # `Game.waits_for_roll` is sometimes true
    has_gentle_words = False  # the game's package has `gentle.WORDING`
    takes_drags = False  # if not, a drag that does nothing is answered with "tap instead"
    cheer = ""  # a few words under the winner's portrait
    confetti: Sequence[Node] = ()  # showered on a winner: SVG within a radius of 50
    sounds: Mapping[str, Sound] = PLAIN_SOUNDS  # by the names that `animate` gives
    allows_draw = False  # by agreement
    chore_label = ""  # the switch that leaves `Game.is_chore` decisions to the computer
    forced_pause = 0.0  # seconds to read why a forced step is about to be made
    has_editor = False  # `presenter/editor.py`, which the page fetches on first use
    move_example = ""  # the move box's placeholder

    # Showing

    @abstractmethod
    def scene(self, view: View, draft: Draft | None, context: ViewContext) -> Scene:
        """Runs on every tap, so it never lists all moves. No spots unless `context.acting`."""

    @abstractmethod
    def seat_card(self, view: View, seat: Seat, context: ViewContext) -> SeatCard: ...

    @abstractmethod
    def describe(self, view: View, context: ViewContext) -> str:
        """The position as lines of plain text, for a chat or a screen reader."""

    @abstractmethod
    def narrate(self, seen: SeenStep, context: ViewContext) -> Sequence[Line]: ...

    @abstractmethod
    def standings(self, view: View, context: ViewContext) -> Sequence[Standing]:
        """Best first, once there is a winner or the game is over."""

    @abstractmethod
    def rules(self) -> Sequence[Node]:
        """The rules as HTML, with headings from h3 down."""

    def story(self, view: View, happened: Sequence[object], context: ViewContext) -> Sequence[str]:
        """Three short lines on a decided game, from all its events."""
        return ()

    def rulebook(self, view: View) -> Sequence[Node]:
        """`rules` for the variant of `view`, with what differs from the classic game marked."""
        return self.rules()

    def primer(self, view: View) -> Sequence[Picture]:
        """The rules of `view`'s variant in five pictures, each half as wide again as it is high."""
        return ()

    def head_start(self, view: View, size: str, name: str) -> str:
        """What a head start of this size gives to `name`, as one would tell a child."""
        return ""

    def facing(self, seat: Seat) -> frozenset[str]:
        """The `options` that turn the board towards a seat."""
        return frozenset()

    def animate(self, seen: SeenStep, context: ViewContext) -> Animation:
        return Animation()

    def default_name(self, seat: Seat, tags: Tags) -> str:
        return tr("Player {seat}", seat=seat)

    def panel(self, panel_id: str, view: View, context: ViewContext) -> Sequence[Node]:
        """The HTML of one of `panels`."""
        return ()

    def roll_needs(self, view: View) -> str:
        """A sentence on what the die that is due must show, if that matters."""
        return ""

    # Building a move

    @abstractmethod
    def tap(
        self, view: View, draft: Draft | None, target: str, context: ViewContext
    ) -> Draft | Commit | None:
        """The next draft, or the move. Raises a StepError that says why a tap does nothing."""

    def locate(self, view: View, point: Point, context: ViewContext) -> str | None:
        """The target at a point of the board, legal or not, so that `tap` can explain it."""
        return None

    def occupied(self, view: View, target: str) -> bool:
        """Whether a piece stands there. A tap on it is then no near miss of a spot beside it."""
        return False

    def grab(
        self, view: View, draft: Draft | None, target: str, context: ViewContext
    ) -> Draft | None:
        """The draft when a drag starts at `target`."""
        return self.drag(view, draft, target, context)

    def drag(
        self, view: View, draft: Draft | None, target: str, context: ViewContext
    ) -> Draft | None:
        """The draft after a held finger reaches `target`."""
        return draft

    def preview(self, view: View, typed: str, context: ViewContext) -> Draft | None:
        """A draft that shows as much of a half-typed, tidied step as makes sense. Never raises."""
        return None

    def complete(self, view: View, typed: str) -> str:
        """The step that a tidied short form in the move box stands for."""
        return typed

    # Coaching

    def explain(self, view: View, step: str, context: ViewContext) -> str:
        """A legal step in words, and what is good about it."""
        return tr("The computer would play {step}.", step=step)

    def facts(self, view: View, step: str, context: ViewContext) -> Facts:
        """What the rules say of a legal step."""
        return {}

    def reason(self, view: View, worse: str, better: str, context: ViewContext) -> Reason | None:
        """The fact by which `better` beats `worse` most, if there is a clear one."""
        these, those = (self.facts(view, step, context) for step in (worse, better))
        return next((Reason(these[name], those[name]) for name in gains(those, these)), None)

    def merits(self, view: View, step: str, context: ViewContext) -> Facts:
        """The facts that `explain` tells, the weightiest first. A hint shows their marks."""
        return {}

    def way_of(self, view: View, step: str, context: ViewContext) -> Sequence[Sequence[Point]]:
        """The lines that a legal step takes across the board."""
        return ()

    def lessons(self) -> Sequence[Lesson]:
        return ()
