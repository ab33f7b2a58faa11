"""Changes to a board's rows: strokes of a brush, their mirror images, and resizing."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from chasebox.draw.easel import Brush, Easel, Rows

Square: TypeAlias = tuple[int, int]  # column and row, from 0 at the top left

#: For each way to mirror, its images: whether each swaps left with right, and top with bottom.
MIRRORS: dict[str, Sequence[tuple[bool, bool]]] = {
    "off": (),
    "sides": ((True, False),),
    "ends": ((False, True),),
    "both": ((True, False), (False, True), (True, True)),
    "turn": ((True, True),),
}


def square_name(rows: Rows, square: Square) -> str:
    return f"{column_name(square[0])}{len(rows) - square[1]}"


def column_name(column: int) -> str:
    return chr(ord("a") + column)


def painted(easel: Easel, rows: Rows, brush: Brush, stroke: Sequence[Square], mirror: str) -> Rows:
    """Ground is drawn around marks, so that a street may run through them, unless one is tapped."""
    grid = [list(row.replace(brush.sign, easel.ground) if brush.single else row) for row in rows]
    stroke = stroke[-1:] if brush.single else stroke
    images = [image for square in stroke for image in _images(easel, rows, brush, square, mirror)]
    for (x, y), sign in images:
        if sign != easel.ground or not easel.brush(grid[y][x]).single:
            grid[y][x] = sign
    for x, y in stroke:
        if brush.sign != easel.ground or len(stroke) == 1 or not easel.brush(grid[y][x]).single:
            grid[y][x] = brush.sign
    return tuple("".join(row) for row in grid)


def _images(
    easel: Easel, rows: Rows, brush: Brush, square: Square, mirror: str
) -> Iterator[tuple[Square, str]]:
    x, y = square
    for sides, ends in MIRRORS[mirror]:
        image = len(rows[0]) - 1 - x if sides else x, len(rows) - 1 - y if ends else y
        opposite = brush.opposite if image[1] != y else ""
        yield image, easel.ground if brush.single else opposite or brush.sign


def joined(stroke: Sequence[Square], end: Square) -> list[Square]:
    """The stroke led on to `end` with no gap and no diagonal step, which would break a street."""
    squares = list(stroke) or [end]
    while squares[-1] != end:
        x, y = squares[-1]
        across, down = end[0] - x, end[1] - y
        if abs(across) >= abs(down):
            squares.append((x + (1 if across > 0 else -1), y))
        else:
            squares.append((x, y + (1 if down > 0 else -1)))
    return squares


def resized(easel: Easel, rows: Rows, axis: str, grow: bool, faults: Callable[[Rows], int]) -> Rows:
    """One of "columns" or "rows" more or fewer, where it does the least harm."""
    turn = _transposed if axis == "columns" else tuple
    lines: Rows = turn(rows)
    allowed = easel.widths if axis == "columns" else easel.heights
    if len(lines) + (1 if grow else -1) not in allowed:
        return rows
    marks = {ord(brush.sign): easel.ground for brush in easel.brushes if not brush.terrain}

    def changed(at: int) -> Rows:
        middle = (lines[at], lines[at].translate(marks)) if grow else ()
        return (*lines[:at], *middle, *lines[at + 1 :])

    def harm(at: int) -> tuple[float, ...]:
        """Marks that are lost, then how lopsided the rest become, which would favour a side."""
        counts = [sum(ord(sign) in marks for sign in line) for line in changed(at)]
        centre = (len(counts) - 1) / 2
        lean = sum(count * (index - centre) for index, count in enumerate(counts))
        return -sum(counts), abs(lean), abs(at - centre)

    before, tried = faults(rows), {}
    for at in sorted(range(len(lines)), key=harm):
        option: Rows = turn(changed(at))
        tried[option] = faults(option)
        if tried[option] <= before:
            return option
    return min(tried, key=tried.__getitem__)


def _transposed(rows: Rows) -> Rows:
    return tuple("".join(column) for column in zip(*rows, strict=True))
