"""Painting the draft's board: the brushes, the tools, and what taps, drags and keys do."""

from collections.abc import Callable, Sequence
from functools import partial

from chasebox.core.words import sentences, tr, tr_plural
from chasebox.draw.easel import SQUARE, Brush, Easel, Rows
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.scene import Point, Spot
from chasebox.table.features.workshop import painting
from chasebox.table.features.workshop.canvas import (
    ZOOMED_SQUARES,
    Window,
    canvas,
    spots_in,
    window_on,
)
from chasebox.table.features.workshop.design import Design
from chasebox.table.features.workshop.fields import stepper
from chasebox.table.features.workshop.painting import Square
from chasebox.table.ui.actions import Action, Edit
from chasebox.table.ui.controls import button, select
from chasebox.table.ui.icons import icon

_PANS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}


class Painter:
    def __init__(self, easel: Easel, design: Design, say: Callable[[str], None]) -> None:
        self._easel, self._design, self._say = easel, design, say
        self._brush, self._mirror = easel.brushes[0], "off"
        self._corner: Square | None = None  # of the part that is zoomed in on
        self._cursor: Square = (0, 0)
        self._fault_index = 0
        self._stroke: list[Square] = []
        self._before_stroke, self._stroke_shows = design.rows, False

    @property
    def _window(self) -> Window:
        return window_on(self._design.rows, self._corner)

    def spots(self) -> Sequence[Spot]:
        return spots_in(self._window)

    def board(self) -> Node:
        faulty = {square for fault in self._design.faults for square in fault.squares}
        return canvas(self._easel, self._design.rows, self._window, faulty, self._cursor)

    def palette(self) -> Node:
        legend = h("legend", tr("Paint with: {brush}", brush=self._brush.label))
        swatches = [self._swatch(index, brush) for index, brush in enumerate(self._easel.brushes)]
        return h("fieldset", legend, h("div", swatches, class_="brushes"))

    def zoom_tools(self) -> Child:
        rows, window = self._design.rows, self._window
        if max(len(rows), len(rows[0])) <= ZOOMED_SQUARES:
            return None
        is_zoomed = self._corner is not None
        zoom = button(
            tr("Zoom"),
            Action("zoom", self._zoom),
            "zoom",
            "tool",
            aria_pressed=str(is_zoomed).lower(),
        )
        labels = tr("Look left"), tr("Look up"), tr("Look down"), tr("Look right")
        pans = [
            button(
                label,
                Action(f"pan:{way}", self._pan, way),
                "next",
                f"tool bare pan-{way}",
                window_on(rows, self._panned(way)) != window,
                data_repeats=True,
            )
            for way, label in zip(_PANS, labels, strict=True)
        ]
        return zoom, pans if is_zoomed else None

    def shape_tools(self) -> Node:
        easel, rows = self._easel, self._design.rows
        mirrors = {
            "off": tr("No mirror"),
            "sides": tr("Mirror left and right"),
            "ends": tr("Mirror top and bottom"),
            "both": tr("Mirror all four corners"),
            "turn": tr("Mirror by a half turn"),
        }
        return h(
            "div",
            stepper(
                tr("Width"),
                "resize:columns",
                partial(self._resize, "columns"),
                len(rows[0]),
                easel.widths,
            ),
            stepper(
                tr("Height"), "resize:rows", partial(self._resize, "rows"), len(rows), easel.heights
            ),
            select(tr("Mirror"), Edit("mirror", self._set_mirror), mirrors, self._mirror),
            button(tr("Clear the board"), Action("clear", self._clear), "delete"),
            class_="shape-tools",
        )

    def verdict(self) -> Node:
        """One fault at a time, so that the tools below stay where they are."""
        faults = self._design.faults
        more = button(
            tr("Next thing to fix"),
            Action("next-fault", self._next_fault),
            "next",
            "tool bare",
            data_repeats=True,
        )
        return h(
            "div",
            icon("warning" if faults else "tick"),
            h("p", self._verdict_text()),
            more if len(faults) > 1 else None,
            id="board-faults",
            class_="faulty" if faults else None,
        )

    def _verdict_text(self) -> str:
        faults = self._design.faults
        if not faults:
            return tr("This board can be played.")
        count = tr_plural("{count} thing to fix.", "{count} things to fix.", len(faults))
        return sentences(count, faults[self._fault_index % len(faults)].text)

    def _swatch(self, index: int, brush: Brush) -> Node:
        box = f"{-SQUARE // 2} {-SQUARE // 2} {SQUARE} {SQUARE}"
        return h(
            "button",
            h("svg", brush.art, viewBox=box, aria_hidden="true"),
            type="button",
            id=f"do-brush:{index}",
            data_act=Action(f"brush:{index}", self._take, brush),
            title=brush.label,
            aria_label=brush.label,
            aria_pressed=str(brush == self._brush).lower(),
        )

    # Tools

    def _take(self, brush: Brush) -> None:
        self._brush = brush

    def _set_mirror(self, mirror: str) -> None:
        self._mirror = mirror

    def _zoom(self) -> None:
        self._corner = _corner_around(self._cursor) if self._corner is None else None

    def _next_fault(self) -> None:
        if faults := self._design.faults:
            self._fault_index = (self._fault_index + 1) % len(faults)
            self._cursor = next(iter(faults[self._fault_index].squares), self._cursor)
            self._corner = self._corner and _corner_around(self._cursor)
            self._say(self._verdict_text())

    def _pan(self, way: str) -> None:
        self._corner = self._panned(way)

    def _panned(self, way: str) -> Square:
        (across, down), window, stride = _PANS[way], self._window, ZOOMED_SQUARES // 2
        return window.columns[0] + across * stride, window.rows[0] + down * stride

    def _resize(self, axis: str, step: int) -> None:
        def fault_count(rows: Rows) -> int:
            return len(self._design.board_faults(rows))

        self._put(painting.resized(self._easel, self._design.rows, axis, step > 0, fault_count))

    def _clear(self) -> None:
        self._put(tuple(self._easel.blank * len(row) for row in self._design.rows))

    # Painting

    def cancel(self) -> None:
        """Nothing is ever half done."""

    def tap(self, target: str) -> None:
        x, y = map(int, target.split("-"))
        self.point(((x + 0.5) * SQUARE, (y + 0.5) * SQUARE), 1)

    def point(self, point: Point, units_per_pixel: float) -> None:
        self.drag([point], True, lambda: None)
        if self._stroke:
            self._say(self._verdict_text())

    def drag(self, points: Sequence[Point], starts: bool, built: Callable[[], None]) -> None:
        if starts:
            self._stroke, self._before_stroke, self._stroke_shows = [], self._design.rows, False
        built()
        length = len(self._stroke)
        for square in filter(None, map(self._window.square_at, points)):
            self._stroke, self._cursor = painting.joined(self._stroke, square), square
        if len(self._stroke) > length:
            before, brush = self._before_stroke, self._brush
            rows = painting.painted(self._easel, before, brush, self._stroke, self._mirror)
            self._put(rows, amends=self._stroke_shows)
            self._stroke_shows |= rows != before

    def _put(self, rows: Rows, amends: bool = False) -> None:
        if rows != self._design.rows:
            self._design.change(self._easel.tag, "/".join(rows), amends)
            is_here = [self._cursor in fault.squares for fault in self._design.faults]
            self._fault_index = is_here.index(True) if any(is_here) else 0


def _corner_around(square: Square) -> Square:
    return square[0] - ZOOMED_SQUARES // 2, square[1] - ZOOMED_SQUARES // 2
