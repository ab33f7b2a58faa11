"""The empty board."""

from functools import lru_cache
from itertools import groupby

from chasebox.core.game import Seat
from chasebox.core.words import tr
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Point
from chasebox.draw.shapes import at
from chasebox.games.darebase.presenter.art import pieces
from chasebox.games.darebase.presenter.art.layout import CELL, LEFT, TOP, Layout
from chasebox.games.darebase.presenter.art.pieces import shape, stamped
from chasebox.games.darebase.rules.squares import FILE_LETTERS, STRIDE, squares_in
from chasebox.games.darebase.rules.teams import SEATS, TEAMS, rival

BARS = "m-26-27v54m13 0v-54m26 0v54m13 0v-54m-52 0h52m0 54h-52"

_SOCKETS = {
    1: "m-21 0a21 21 0 1 0 42 0a21 21 0 1 0-42 0",
    2: "m-21-15q0-6 6-6h30q6 0 6 6v30q0 6-6 6h-30q-6 0-6-6z",
}
_TUFTS = ((110, 384), (290, 204), (468, 380), (228, 502), (74, 676), (290, 622), (468, 198))
_BUSH = (
    "m-17 26a11 11 0 0 1-7-19a13 13 0 0 1 6-22a19 19 0 0 1 36 0a13 13 0 0 1 6 22a11 11 0 0 1-7 19z"
)
_LEAVES = "m-14-3q5 6 10 0m6-9q5 6 10 0m-8 22q5 6 10 0m-30 4q4 5 8 0"


def backdrop(layout: Layout) -> Node:
    return _backdrop(layout, tr("POWER"), tr("SUPPLY"))


@lru_cache(maxsize=4)  # the page knows an unchanged backdrop by its identity
def _backdrop(layout: Layout, power: str, supply: str) -> Node:
    return h(
        "g",
        _box(0, 0, *layout.size, 26, "frame"),
        [_home(layout, seat) for seat in SEATS],
        _grass(layout),
        [_jail(layout, seat) for seat in SEATS],
        bushes([layout.square(square) for square in layout.board.obstacles]),
        [
            at(
                layout.square(square),
                h("g", pieces.base(seat), class_="upright"),
                turned=layout.turned(seat),
            )
            for seat in SEATS
            for square in layout.board.targets[seat]
        ],
        _rank_labels(layout),
        _power_scale(layout, power),
        _supply(layout, supply),
        class_="db-long" if layout.size[1] > layout.size[0] else None,
    )


def bars(layout: Layout) -> Node:
    """Drawn over the prisoners."""
    cells = [layout.square(square) for seat in SEATS for square in layout.board.jails[seat]]
    return stamped(BARS, cells, "bars")


def _box(x: float, y: float, width: float, height: float, corner: float, name: str) -> Node:
    return h("rect", x=x, y=y, width=width, height=height, rx=corner, class_=f"db-{name}")


def _label(point: Point, text: str, name: str, turned: bool = False) -> Node:
    x, y = point
    name += " db-six-nine" * (text in ("6", "9"))
    turn = f"rotate(180 {x:g} {y:g})" if turned else None
    return h("text", text, x=x, y=y + 6.5, transform=turn, class_=f"db-{name}")


def _grass(layout: Layout) -> Node:
    board, width, height = layout.board, layout.right - LEFT, layout.bottom - TOP
    mown = [layout.square(s) for s in squares_in(board.open) if sum(divmod(s, STRIDE)) % 2]
    tufts = [
        (x, y)
        for x, y in _TUFTS
        if x < layout.right and y < layout.bottom and _is_plain(layout, (x, y))
    ]
    return h(
        "g",
        _box(LEFT, TOP, width, height, 0, "grass"),
        stamped("m-30-30h60v60h-60z", mown, "mown"),
        stamped("m0 0l-4-8m7 8v-11m3 11l4-8", tufts, "tufts"),
        _halfway_line(layout),
        stamped("m-20-20l40 40m0-40l-40 40", map(layout.square, board.crosses), "cross"),
        _box(LEFT, TOP, width, height, 3, "touchline"),
    )


def _is_plain(layout: Layout, point: Point) -> bool:
    return layout.board.signs[layout.square_at(point)] == "."


def _halfway_line(layout: Layout) -> Node:
    """It breaks off for whatever is marked on a middle rank."""
    y, between_ranks = layout.size[1] / 2, layout.board.ranks % 2 == 0
    edges = range(LEFT, layout.right, CELL)
    outline, pen = "", 0
    for drawn, run in groupby(edges, lambda x: between_ranks or _is_plain(layout, (x, y))):
        if drawn:
            lefts = list(run)
            start, end = lefts[0] + 10, lefts[-1] + CELL - 10
            outline += f"m{start - pen} 0" if outline else f"M{start} {y}"
            outline += f"h{end - start}"
            pen = end
    return shape(outline, "halfway")


def bushes(points: list[Point]) -> list[Node]:
    return [stamped(_BUSH, points, "bush"), stamped(_LEAVES, points, "leaves")] if points else []


def _home(layout: Layout, seat: Seat) -> Node:
    near, turned = seat == layout.near, layout.turned(seat)
    right, bottom, files = layout.right, layout.bottom, layout.board.files
    y = layout.socket(TEAMS[seat][0])[1]
    letters_y = bottom + 13 if near else TOP - 13
    houses = (LEFT + 32, right - 32) if files >= 8 else ()  # on fewer the pawns fill the home
    return h(
        "g",
        _box(LEFT - 1.5, bottom - 20 if near else 7, right - LEFT + 3, TOP + 13, 18, "home"),
        stamped(_SOCKETS[seat], map(layout.socket, TEAMS[seat]), "socket"),
        [
            at((x, y), h("g", shape(pieces.HOUSE, "house"), class_="upright"), turned=turned)
            for x in houses
        ],
        [
            _label((layout.square(file * STRIDE)[0], letters_y), letter, "file", turned)
            for file, letter in enumerate(FILE_LETTERS[:files])
        ],
        _box(layout.side - 53, bottom + 9 if near else 7, 106, 76, 16, "panel"),
        class_=f"seat-{seat}",
    )


def _jail(layout: Layout, seat: Seat) -> Node:
    doors = [layout.square(door) for door in squares_in(layout.board.jail_doors[rival(seat)])]
    # Cells that lie one above the other share a wall.
    cells = {layout.square(cell) for cell in layout.board.jails[seat]}
    blocks = []
    for x, y in sorted(cells):
        if (x, y - CELL) not in cells:
            count = next(n for n in range(1, len(cells) + 1) if (x, y + n * CELL) not in cells)
            blocks.append(_box(x - CELL / 2, y - CELL / 2, CELL, count * CELL, 4, "jail"))
    return h(
        "g",
        stamped("m-24-24h48v48h-48z", doors, "doorstep"),
        stamped(pieces.KEY, [door for door in doors if _is_plain(layout, door)], "door-key"),
        blocks,
        class_=f"seat-{seat}",
    )


def _rank_labels(layout: Layout) -> list[Node]:
    heights = [layout.square(rank)[1] for rank in range(layout.board.ranks)]
    return [
        _label((LEFT / 2, y), str(rank), "rank", layout.facing and y < layout.size[1] / 2)
        for rank, y in enumerate(heights, 1)
    ]


def _power_scale(layout: Layout, heading: str) -> Node:
    side = layout.side
    rungs = [layout.rung(index) for index in range(pieces.TOP_POWER)]
    panel = (
        _box(side - 53, TOP, 106, layout.supply_top - TOP - 8, 16, "panel"),
        _label((side, TOP + 21), heading, "heading"),
    )
    holes = stamped("m-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0", rungs, "rungs")
    if layout.rungs_in_pairs:  # the pawns then wear their own numbers
        return h("g", panel, holes)
    numbers = [(side - 25, y) for _, y in rungs]
    top, bottom = rungs[0][1] - 24, rungs[-1][1] + 24
    return h(
        "g",
        panel,
        shape(f"M{side - 45:g} {top}h40L{side - 21:g} {bottom}h-8z", "wedge"),
        holes,
        stamped("m-9-11a11 11 0 0 0 0 22h18a11 11 0 0 0 0-22z", numbers, "pills"),
        stamped(pieces.BOLT, [(x - 11, y) for x, y in numbers], "bolt"),
        [
            _label((x + 5, y), str(pieces.TOP_POWER - index), "level")
            for index, (x, y) in enumerate(numbers)
        ],
    )


def _supply(layout: Layout, heading: str) -> Node:
    holes = [layout.spare_flag(index) for index in range(layout.variant.supply)]
    top = layout.supply_top
    return h(
        "g",
        _box(layout.side - 53, top, 106, layout.bottom - top, 16, "panel"),
        _label((layout.side, top + 17), heading, "heading"),
        stamped("m-13 14a7 3 0 1 0 14 0a7 3 0 1 0-14 0", holes, "rungs"),
    )
