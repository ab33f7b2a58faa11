"""What a game shows at one moment, and how it moves on to the next."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from chasebox.core.game import Events, Seat, Tags
from chasebox.draw.markup import Node, number

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]  # left, top, width and height

#: In a puzzle, no sign, label or prompt tells how good a move is, and no tap finds a win.
NO_ANSWERS = "no-answers"


class SeenStep(NamedTuple):
    """One step, as the viewer saw it."""

    number: int  # from 1. In an element's id, it makes the element new with each step
    before: Any
    after: Any
    events: Events
    seat: Seat | None  # who chose the step; None for a die or a card
    step: str  # empty for a die or a card, which the events tell to those who may know


class ViewContext(NamedTuple):
    """Everything but the position that decides what is shown."""

    names: Sequence[str]  # by seat, from index 0
    tags: Tags
    viewer: Seat | None = None  # whose secrets the view holds
    acting: bool = False  # a person at this screen may move or roll now
    # "danger", "all-hands" (once nothing is secret), NO_ANSWERS, and the presenter's own `options`
    options: frozenset[str] = frozenset()
    latest: SeenStep | None = None  # the latest step of any kind
    last_move: SeenStep | None = None  # the latest step that a seat chose, which stays marked
    hint: str | None = None  # a legal step, to be drawn as the suggested move

    def name(self, seat: Seat) -> str:
        return self.names[seat - 1]

    @property
    def tells(self) -> bool:
        return NO_ANSWERS not in self.options


class Piece(NamedTuple):
    """Something that moves. It glides by itself whenever its place or scale changes."""

    id: str  # its element's id
    x: float
    y: float
    art: Node  # drawn around (0, 0)
    scale: float = 1
    idles: bool = False  # it waits for a person, and fidgets for a while as its game's style says

    def node(self) -> Node:
        place = f"translate({number(self.x)} {number(self.y)}) scale({number(self.scale)})"
        looks = {"class": "idle"} if self.idles else {}
        return Node("g", {"id": self.id, "transform": place} | looks, (self.art,))


class Spot(NamedTuple):
    """A place on the board that can be tapped now. Near misses snap to it; Tab reaches it."""

    target: str  # given to `Presenter.tap`
    x: float
    y: float
    radius: float
    label: str  # for screen readers: "c6, tags Yellow 2"
    art: Node | None = None  # drawn around (0, 0), above the pieces


class Button(NamedTuple):
    target: str  # given to `Presenter.tap`
    label: str
    primary: bool = False
    enabled: bool = True  # if not, its place stays empty
    icon: str = ""  # the name of one of the app's icons, or path data on their 24 by 24 grid


class Scene(NamedTuple):
    size: Point  # of the board's viewBox
    backdrop: Node  # what never changes in a game: build it once, and return the same object
    prompt: str  # whose turn it is and what to do, in two short lines on a phone
    pieces: Sequence[Piece] = ()  # later ones lie on top
    marks: Sequence[Node] = ()  # under the pieces
    overlay: Sequence[Node] = ()  # over the pieces
    spots: Sequence[Spot] = ()
    tray: Node | None = None  # HTML beside the board, for dice or cards; see `tap_action`
    buttons: Sequence[Button] = ()  # at most four
    asks: bool = False  # the prompt is a question, which no other text may take the place of
    labels: Sequence[Node] = ()  # words on the board, over the spots' signs too
    # For a board that zooms, with places 40 units apart: the part that a small screen is to show.
    focus: Box | None = None


class Commit(NamedTuple):
    """What a tap returns when it makes the move."""

    step: str


class Motion(NamedTuple):
    """An animation of one element, in the terms of the Web Animations API."""

    id: str
    keyframes: Sequence[Mapping[str, str | float]]
    seconds: float
    delay: float = 0
    easing: str = "ease-in-out"


class Animation(NamedTuple):
    """How one step is acted out. Times are for normal speed."""

    # By piece id, the places that it visits after its start. Other pieces wait, then glide.
    routes: Mapping[str, Sequence[Point]] = MappingProxyType({})
    seconds_per_place: float = 0.14
    hop: float = 0  # how high a piece jumps between two places of its route
    motions: Sequence[Motion] = ()
    sound: str = ""  # of `Presenter.sounds`, when it arrives. On the way there is "step"
    banner: str = ""  # a few words over the board, for what nobody should miss
    rest: float = 0.35  # after everything has landed, before the next automatic step


class Line(NamedTuple):
    """One sentence of the log, which screen readers speak too."""

    text: str
    seat: Seat | None = None
    notation: str = ""


class SeatCard(NamedTuple):
    icon: Node  # SVG drawn around (0, 0), within a radius of 50
    status: str  # at most about 14 characters: "2 laps"


class Standing(NamedTuple):
    seat: Seat
    place: int
    note: str


def tap_action(target: str) -> str:
    """The `data-act` value that makes an element call `Presenter.tap` with `target`."""
    return f"tap:{target}"
