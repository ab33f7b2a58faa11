"""The fingers that are down on a board that zooms."""

from math import dist
from typing import Any

from chasebox.browser.board_geometry import on_board
from chasebox.draw.scene import Point
from chasebox.table.app import App
from chasebox.table.ui.gestures import DRAG_PIXELS


class Fingers:
    def __init__(self, app: App) -> None:
        self._app = app
        self._board: Any = None
        self._pixels: dict[int, Point] = {}  # by pointer
        self._are_moving = False

    def down(self, event: Any, board: Any) -> None:
        if event.isPrimary:
            self._pixels, self._are_moving = {}, False
        if board and board.classList.contains("zooms") and len(self._pixels) < 2:
            self._board = board
            self._pixels[event.pointerId] = event.clientX, event.clientY

    def up(self, event: Any) -> None:
        self._pixels.pop(event.pointerId, None)

    def moved(self, event: Any) -> bool:
        """Whether this is a pinch or a pan, and so neither a tap nor a drag."""
        if not (self._pixels and event.pointerId in self._pixels and self._board.isConnected):
            return False
        finger, pixel = event.pointerId, (event.clientX, event.clientY)
        pans = self._board.classList.contains("zoomed")
        if len(self._pixels) == 2 or (pans and dist(pixel, self._pixels[finger]) >= DRAG_PIXELS):
            self._are_moving = True
        if self._are_moving:
            before = [*self._pixels.values()]
            self._pixels[finger] = pixel
            points, _ = on_board(self._board, [*before, *self._pixels.values()])
            self._app.move_camera(points[: len(before)], points[len(before) :])
        return self._are_moving
