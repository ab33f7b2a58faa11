"""What the app asks of a screen."""

from collections.abc import Callable, Sequence
from typing import Protocol, runtime_checkable

from chasebox.draw.markup import Node
from chasebox.draw.scene import Point, Spot


class Surface(Protocol):
    """What takes the taps and drags on `svg#board`, and every `data-act="tap:TARGET"`."""

    def spots(self) -> Sequence[Spot]: ...

    def tap(self, target: str) -> None: ...

    def point(self, point: Point, units_per_pixel: float) -> None: ...

    def drag(self, points: list[Point], starts: bool, built: Callable[[], None]) -> None:
        """A held finger has passed these points. `built` hears if that changed anything."""

    def cancel(self) -> None:
        """Escape."""


@runtime_checkable
class Zoomable(Protocol):
    def move_camera(self, before: Sequence[Point], after: Sequence[Point]) -> None:
        """One or two fingers have gone from some points of the board to others."""


class Screen:
    title = "Chasebox"
    keeps_awake = False

    @property
    def surface(self) -> Surface | None:
        return None

    @property
    def spoken(self) -> str:
        """What to do here, for someone who cannot read. Anyone in the room may hear it."""
        return self.title

    @property
    def looks(self) -> str:
        """Classes for the screen and its sheets."""
        return ""

    def follow_up(self) -> None:
        """The end of every action: a screen with a session hears its news here."""

    def render(self) -> Node:
        """Changes nothing."""
        raise NotImplementedError

    def put_away(self) -> Node | None:
        """The page is hidden. Gives what a later visit may show here before Python is up."""
        return None

    def record(self) -> str:
        """Of the game on screen, for a bug report."""
        return ""

    def storage_changed(self) -> None:
        """Another tab, or a restored backup, has changed the saved games, or the page is back."""

    def leave(self) -> None:
        """Timers and the worker are stopped by the app."""
