"""Where things are on the board: a header with the score and the piles, then the city."""

from itertools import pairwise

from chasebox.draw.scene import Point
from chasebox.games.decipher.rules.city import City, Field, Walk

CELL = 40
MARGIN = 10
RULER = 24  # the city's margin: room for the coordinates, and for a wheel on an edge field
HEADER_WIDTH = 620
HEADER_HEIGHT = 74

_HEADER_FOOT = 66  # where its drawing ends
_HEADROOM = 19  # how far a hat or the wheel rises above its field
_FEWEST_COLUMNS = 7  # a narrower board would be blown up until its pawns left the screen


def header_scale(city: City) -> float:
    """The header spans the board, so it is as large on a screen whatever the city's size."""
    return _width(city) / HEADER_WIDTH


def size(city: City) -> Point:
    return _width(city), origin(city)[1] + city.height * CELL + RULER


def origin(city: City) -> Point:
    """The city's top left corner. What stands in its top row keeps clear of the header."""
    top = _HEADER_FOOT * header_scale(city) + _HEADROOM
    return (_width(city) - city.width * CELL) // 2, round(top)


def _width(city: City) -> int:
    return max(city.width, city.height, _FEWEST_COLUMNS) * CELL + 2 * RULER


def centre(city: City, field: Field) -> Point:
    (left, top), (x, y) = origin(city), city.cells[field]
    return left + x * CELL + CELL // 2, top + y * CELL + CELL // 2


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
    return outward(city, start)


def outward(city: City, arrow: Field) -> tuple[int, int]:
    """The way that an arrow points."""
    x, y = city.cells[arrow]
    if x in (0, city.width - 1):
        return 1 if x else -1, 0
    return 0, 1 if y else -1


def stretches(city: City, walk: Walk) -> list[list[Point]]:
    """The lines that show a walk: one, and one more each time it goes through the arrows."""
    lines = [[centre(city, walk[0])]]
    for start, end in pairwise(walk):
        if start in city.arrows and end in city.arrows:
            lines[-1].append(_beyond(city, start))
            lines.append([_beyond(city, end)])
        lines[-1].append(centre(city, end))
    return lines


def _beyond(city: City, arrow: Field) -> Point:
    (x, y), (dx, dy) = centre(city, arrow), outward(city, arrow)
    return x + dx * CELL * 0.6, y + dy * CELL * 0.6
