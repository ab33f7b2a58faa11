"""Picking pieces up and putting them down, by taps, keys or a drag."""

from collections.abc import Callable
from contextlib import suppress
from math import dist
from typing import Any

from chasebox.core.errors import PositionError
from chasebox.core.words import listed, phrase, tr
from chasebox.draw.editor import Editor, Tool
from chasebox.draw.scene import Point, Spot
from chasebox.table.features.position.arrangement import Arrangement
from chasebox.table.ui.gestures import spot_near


class Hand:
    def __init__(self, editor: Editor[Any], arrangement: Arrangement) -> None:
        self._editor, self._arrangement = editor, arrangement
        self._held_id = ""
        self._dragged: tuple[str, int] | None = None  # a tool, and the edits before the drag
        self.last_target = ""

    @property
    def tools(self) -> list[Tool]:
        return list(self._editor.tools(self._arrangement.view, self._arrangement.context))

    @property
    def held(self) -> Tool | None:
        return next((tool for tool in self.tools if tool.id == self._held_id), None)

    def spots(self) -> list[Spot]:
        """Each names the pieces on it."""
        standing: dict[str, list[str]] = {}
        for tool in self.tools:
            standing.setdefault(tool.place, []).append(tool.label)
        return [
            spot._replace(label=tr("{place}: {pieces}", place=spot.label, pieces=listed(names)))
            if (names := standing.get(spot.target))
            else spot
            for spot in self._editor.places(self._arrangement.view, self._arrangement.context)
        ]

    def take(self, tool_id: str) -> None:
        """Taking what is held lets go of it."""
        self._held_id = "" if tool_id == self._held_id else tool_id

    def let_go(self) -> None:
        self._held_id = ""

    def tap(self, target: str) -> None:
        """Raises PositionError."""
        self.last_target, held = target, self.held
        if held is None:
            if not (piece := self._piece_on(target)):
                raise PositionError(phrase("Choose a piece first."))
            self.take(piece.id)
            return
        if target != held.place:
            self._arrangement.edit(f"put {held.id} {target}")
        if held.place:
            self.let_go()

    def drag(self, points: list[Point], starts: bool, moved: Callable[[], None]) -> None:
        """The piece follows the finger, and the whole drag is one edit."""
        spots = self.spots()
        if starts:
            first = min(spots, key=lambda spot: dist(points[0], (spot.x, spot.y)))
            is_on_it = dist(points[0], (first.x, first.y)) < 1.5 * first.radius
            piece = self._piece_on(first.target) if is_on_it else None
            self._dragged = (piece.id, self._arrangement.edit_count) if piece else None
        if self._dragged and (spot := spot_near(spots, points[-1], units_per_pixel=1.5)):
            tool_id, edit_count = self._dragged
            if any(tool.id == tool_id and tool.place != spot.target for tool in self.tools):
                moved()
                self.let_go()
                with suppress(PositionError):  # a finger strays; only a tap asks why not
                    self._arrangement.edit(f"put {tool_id} {spot.target}", after=edit_count)

    def _piece_on(self, target: str) -> Tool | None:
        here = [tool for tool in self.tools if tool.place == target]
        return next((tool for tool in here if tool.id == self._held_id), here[0] if here else None)
