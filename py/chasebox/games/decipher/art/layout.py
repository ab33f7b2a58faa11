"""Where things are on the board: a header with the score and the piles, then the city."""

from functools import cache
from itertools import pairwise

from chasebox.draw.scene import Point
from chasebox.games.decipher.city import City, Field, Walk

CELL = 40
MARGIN = 10
HEADER_WIDTH = 620
HEADER_HEIGHT = 74


def size(city: City) -> Point:
    width = max(HEADER_WIDTH, city.width * CELL + 2 * MARGIN)
    return width, HEADER_HEIGHT + city.height * CELL + MARGIN


def origin(city: City) -> Point:
    """The city's top left corner."""
    return (size(city)[0] - city.width * CELL) // 2, HEADER_HEIGHT


@cache
def centres(city: City) -> dict[Field, Point]:
    left, top = origin(city)
    return {
        field: (left + x * CELL + CELL // 2, top + y * CELL + CELL // 2)
        for field, (x, y) in city.cells.items()
    }


def place_at(city: City, point: Point) -> str | None:
    """The name of the street or building at `point`."""
    left, top = origin(city)
    x, y = int((point[0] - left) // CELL), int((point[1] - top) // CELL)
    return city.name(x, y) if 0 <= x < city.width and 0 <= y < city.height else None


def heading(city: City, start: Field, end: Field) -> tuple[int, int]:
    """The direction of one step. Through an arrow, that is off the edge."""
    (x, y), (next_x, next_y) = city.cells[start], city.cells[end]
    if abs(next_x - x) + abs(next_y - y) == 1:
        return next_x - x, next_y - y
    return (-1 if start == city.arrows[0] else 1), 0


def stretches(city: City, walk: Walk) -> list[list[Point]]:
    """The lines that show a walk: one, and one more each time it goes through the arrows."""
    at = centres(city)
    lines = [[at[walk[0]]]]
    for start, end in pairwise(walk):
        (x, y), (dx, dy) = at[start], heading(city, start, end)
        if (x + dx * CELL, y + dy * CELL) != at[end]:
            lines[-1].append((x + dx * CELL * 0.6, y))
            lines.append([(at[end][0] - dx * CELL * 0.6, at[end][1])])
        lines[-1].append(at[end])
    return lines
