"""What the app asks of a screen."""

from collections.abc import Sequence

from chasebox.draw.markup import Node
from chasebox.draw.scene import Spot


class Screen:
    title = "Chasebox"
    keeps_awake = False

    def handlers(self) -> Sequence[object]:
        """The objects whose `on_` and `edit_` methods answer this screen's controls."""
        return (self,)

    def prepare(self) -> None:
        """Called before each drawing, so that `render` itself changes nothing."""

    def render(self) -> Node:
        raise NotImplementedError

    def spots(self) -> Sequence[Spot]:
        return ()

    def put_away(self) -> Node | None:
        """The page is hidden. Gives what a later visit may show here before Python is up."""
        return None

    def record(self) -> str:
        """Of the game on screen, for a bug report."""
        return ""

    def storage_changed(self) -> None:
        """Another tab, or a restored backup, has changed the saved games."""

    def leave(self) -> None:
        """Timers and the worker are stopped by the app."""
