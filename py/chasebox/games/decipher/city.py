"""The board, as data: a map drawn in text, and the streets and walks that follow from it."""

from functools import lru_cache
from typing import TypeAlias

Field: TypeAlias = str  # a column's letter and a row's number, counted from the bottom: "a15"
Walk: TypeAlias = tuple[Field, ...]  # the starting field first

BUILDING = "#"
_STARTS = "ABCD"
_DIGITS = "1234567890"


class City:
    """A board, read from a map.

    `#` is a building and every other sign a field: `A` to `D` the starts, `H` the hospital,
    digits the numbered fields (`0` is 10), and `<` and `>` the two linked edge fields.
    """

    def __init__(self, plan: str) -> None:
        self.rows = tuple(plan.split())
        self.width, self.height = len(self.rows[0]), len(self.rows)
        #: Each field's column and row, from 0 at the top left.
        self.cells: dict[Field, tuple[int, int]] = {}
        marked: dict[str, Field] = {}
        for y, row in enumerate(self.rows):
            for x, sign in enumerate(row):
                if sign != BUILDING:
                    marked[sign] = self.name(x, y)
                    self.cells[self.name(x, y)] = x, y
        self.starts = tuple(marked[sign] for sign in _STARTS)
        self.hospital = marked["H"]
        self.arrows = tuple(marked[sign] for sign in "<>" if sign in marked)
        self.numbered = {n: marked[sign] for n, sign in enumerate(_DIGITS, 1) if sign in marked}
        self.number_of = {field: number for number, field in self.numbered.items()}
        #: Up, right, down, left, then through an arrow. Links rely on this order.
        self.neighbours = {field: self._neighbours(field) for field in self.cells}
        for field, neighbours in self.neighbours.items():
            if len(neighbours) < 2:  # or one roadblock could leave a pawn with no move
                raise ValueError(f"The field {field} has fewer than two neighbours.")

    def name(self, x: int, y: int) -> Field:
        return f"{chr(ord('a') + x)}{self.height - y}"

    def onward(self, walk: Walk, roadblock: Field | None) -> list[Field]:
        """Where a walk may go next."""
        left = walk[-2] if len(walk) > 1 else None
        return [f for f in self.neighbours[walk[-1]] if f != left and f != roadblock]

    def _neighbours(self, field: Field) -> tuple[Field, ...]:
        x, y = self.cells[field]
        around = (self.name(*cell) for cell in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)))
        linked = [other for other in self.arrows if other != field and field in self.arrows]
        return (*(other for other in around if other in self.cells), *linked)


@lru_cache(maxsize=256)
def walks(city: City, start: Field, length: int, roadblock: Field | None) -> tuple[Walk, ...]:
    """Every walk of `length` fields, and those that the roadblock cuts short."""
    if length == 0:
        return ((start,),)
    found: list[Walk] = []
    for walk in walks(city, start, length - 1, roadblock):
        found += [(*walk, field) for field in city.onward(walk, roadblock)] or [walk]
    return tuple(found)


CITY = City("""
    A...1..#..2...B
    .###.#.#.#.###.
    .###.#...#.###.
    .###.##3##.###.
    ...............
    #.##.#####.##.#
    #4##...#...##5#
    <....#.H.#....>
    #6##...#...##7#
    #.##.#####.##.#
    ...............
    .###.##8##.###.
    .###.#...#.###.
    .###.#.#.#.###.
    D...9..#..0...C
""")
