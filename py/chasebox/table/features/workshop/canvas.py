"""The board as squares to paint, or the part of it that is zoomed in on."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from chasebox.core.words import tr
from chasebox.draw.easel import SQUARE, Easel, Rows
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Point, Spot, tap_action
from chasebox.draw.shapes import at
from chasebox.table.features.workshop.painting import Square, column_name, square_name

ZOOMED_SQUARES = 10  # across a phone, each is then about as wide as a fingertip


class Window(NamedTuple):
    """The squares that are in view. They are drawn where they lie on the whole board."""

    columns: range
    rows: range

    def square_at(self, point: Point) -> Square | None:
        x, y = int(point[0] // SQUARE), int(point[1] // SQUARE)
        return (x, y) if x in self.columns and y in self.rows else None

    def squares(self) -> list[Square]:
        return [(x, y) for y in self.rows for x in self.columns]


def window_on(rows: Rows, corner: Square | None) -> Window:
    """Zoomed in with its top left at `corner`, or as near as fits. With None, the whole board."""

    def span(size: int, start: int) -> range:
        start = max(0, min(start, size - ZOOMED_SQUARES))
        return range(start, min(size, start + ZOOMED_SQUARES))

    if corner is None:
        return Window(range(len(rows[0])), range(len(rows)))
    return Window(span(len(rows[0]), corner[0]), span(len(rows), corner[1]))


def spots_in(window: Window) -> list[Spot]:
    return [Spot(f"{x}-{y}", *_centre((x, y)), SQUARE / 2, "") for x, y in window.squares()]


def canvas(
    easel: Easel, rows: Rows, window: Window, faulty: Collection[Square], cursor: Square
) -> Node:
    """Tab stops at the `cursor` only, and the arrow keys reach the rest."""
    brushes = {brush.sign: brush for brush in easel.brushes}
    left, top = window.columns[0] * SQUARE, window.rows[0] * SQUARE
    width, height = len(window.columns) * SQUARE, len(window.rows) * SQUARE
    margin = max(width, height) // 22  # for labels that are as large on any board
    squares = window.squares()
    cursor = cursor if cursor in squares else squares[0]

    def label(square: Square) -> str:
        values = {
            "square": square_name(rows, square),
            "sign": brushes[rows[square[1]][square[0]]].label,
        }
        if square in faulty:
            return tr("{square}: {sign}, to be fixed", **values)
        return tr("{square}: {sign}", **values)

    lines = [f"M{left} {y * SQUARE}h{width}" for y in (*window.rows, window.rows.stop)]
    lines += [f"M{x * SQUARE} {top}v{height}" for x in (*window.columns, window.columns.stop)]
    art = h(
        "g",
        h("g", [at(_centre((x, y)), brushes[rows[y][x]].art) for x, y in squares]),
        h("path", d="".join(lines), class_="canvas-grid"),
        _fault_marks([square for square in squares if square in faulty]),
        _labels(window, len(rows), margin),
        aria_hidden="true",
    )
    return h(
        "svg",
        art,
        h("g", [_target(square, label(square), square == cursor) for square in squares]),
        id="board",
        viewBox=f"{left - margin} {top - 2} {width + margin + 2} {height + margin + 2}",
        role="group",
        aria_label=easel.title,
    )


def _centre(square: Square) -> Point:
    return (square[0] + 0.5) * SQUARE, (square[1] + 0.5) * SQUARE


def _fault_marks(squares: list[Square]) -> Node:
    """A frame and a folded corner, so that colour alone need not tell."""
    corners = [f"M{x * SQUARE + 4} {y * SQUARE + 4}" for x, y in squares]
    frames = "".join(f"{corner}h52v52h-52z" for corner in corners)
    return h(
        "g",
        h("path", d=frames, class_="fault-edge"),
        h("path", d=frames, class_="fault-frame"),
        h("path", d="".join(f"{corner}h20l-20 20z" for corner in corners), class_="fault-corner"),
    )


def _labels(window: Window, height: int, margin: int) -> Node:
    beside = window.columns[0] * SQUARE - margin / 2
    below = window.rows.stop * SQUARE + margin * 0.55
    return h(
        "g",
        [h("text", column_name(x), x=(x + 0.5) * SQUARE, y=below) for x in window.columns],
        [h("text", str(height - y), x=beside, y=(y + 0.5) * SQUARE) for y in window.rows],
        class_="canvas-labels",
        font_size=margin * 0.68,
    )


@lru_cache(maxsize=1024)  # a stroke draws the board many times a second
def _target(square: Square, label: str, is_cursor: bool) -> Node:
    x, y = square
    return h(
        "rect",
        x=x * SQUARE,
        y=y * SQUARE,
        width=SQUARE,
        height=SQUARE,
        id=f"spot-{x}-{y}",
        class_="spot",
        role="button",
        tabindex="0" if is_cursor else "-1",
        aria_label=label,
        data_act=tap_action(f"{x}-{y}"),
    )
