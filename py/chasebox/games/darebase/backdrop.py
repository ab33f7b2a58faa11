"""The empty board."""

from functools import cache

from chasebox.core.game import Seat
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Point
from chasebox.draw.shapes import at
from chasebox.games.darebase import art
from chasebox.games.darebase.art import shape, stamped
from chasebox.games.darebase.field import (
    CROSSES,
    FILES,
    JAIL_DOORS,
    JAILS,
    OPEN,
    RANKS,
    SEATS,
    STRIDE,
    TARGETS,
    rival,
    squares_in,
)
from chasebox.games.darebase.layout import (
    BOTTOM,
    CELL,
    HEIGHT,
    LEFT,
    RIGHT,
    SIDE,
    SUPPLY_TOP,
    TOP,
    WIDTH,
    Layout,
    rung,
    spare_flag,
)
from chasebox.games.darebase.state import SPARE_FLAGS, TEAMS

_SOCKETS = {
    1: "m-21 0a21 21 0 1 0 42 0a21 21 0 1 0-42 0",
    2: "m-21-15q0-6 6-6h30q6 0 6 6v30q0 6-6 6h-30q-6 0-6-6z",
}
_TUFTS = ((110, 384), (290, 204), (468, 380), (228, 502), (74, 676), (290, 622), (468, 198))


@cache
def backdrop(layout: Layout) -> Node:
    return h(
        "g",
        _box(0, 0, WIDTH, HEIGHT, 26, "frame"),
        [_home(layout, seat) for seat in SEATS],
        _grass(layout),
        [_jail(layout, seat) for seat in SEATS],
        [
            at(layout.square(base), art.base(seat), turned=layout.turned(seat))
            for seat in SEATS
            for base in TARGETS[seat]
        ],
        _rank_labels(layout),
        _power_scale(),
        _supply(),
    )


@cache
def bars(layout: Layout) -> Node:
    """Drawn over the prisoners."""
    cells = [layout.square(square) for seat in SEATS for square in JAILS[seat]]
    return stamped("m-26-27v54m13 0v-54m26 0v54m13 0v-54m-52 0h52m0 54h-52", cells, "bars")


def _box(x: float, y: float, width: float, height: float, corner: float, name: str) -> Node:
    return h("rect", x=x, y=y, width=width, height=height, rx=corner, class_=f"db-{name}")


def _label(point: Point, text: str, name: str, turned: bool = False) -> Node:
    x, y = point
    turn = f"rotate(180 {x:g} {y:g})" if turned else None
    return h("text", text, x=x, y=y + 6.5, transform=turn, class_=f"db-{name}")


def _grass(layout: Layout) -> Node:
    mown = [layout.square(s) for s in squares_in(OPEN) if sum(divmod(s, STRIDE)) % 2]
    crosses = [layout.square(cross) for cross in CROSSES]
    return h(
        "g",
        _box(LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP, 0, "grass"),
        stamped("m-30-30h60v60h-60z", mown, "mown"),
        stamped("m0 0l-4-8m7 8v-11m3 11l4-8", _TUFTS, "tufts"),
        shape(f"M{LEFT + 10} {HEIGHT / 2}h100m80 0h100m80 0h100", "halfway"),
        stamped("m-20-20l40 40m0-40l-40 40", crosses, "cross"),
        _box(LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP, 3, "touchline"),
    )


def _home(layout: Layout, seat: Seat) -> Node:
    near, turned = seat == layout.near, layout.turned(seat)
    y = layout.socket(TEAMS[seat][0])[1]
    letters_y = BOTTOM + 13 if near else TOP - 13
    return h(
        "g",
        _box(LEFT - 1.5, BOTTOM - 20 if near else 7, RIGHT - LEFT + 3, TOP + 13, 18, "home"),
        stamped(_SOCKETS[seat], map(layout.socket, TEAMS[seat]), "socket"),
        [at((x, y), shape(art.HOUSE, "house"), turned=turned) for x in (LEFT + 32, RIGHT - 32)],
        [
            _label((layout.square(file * STRIDE)[0], letters_y), letter, "file", turned)
            for file, letter in enumerate(FILES)
        ],
        _box(SIDE - 53, HEIGHT - 83 if near else 7, 106, 76, 16, "panel"),
        class_=f"seat-{seat}",
    )


def _jail(layout: Layout, seat: Seat) -> Node:
    x, y = layout.square(JAILS[seat][1])
    doors = [layout.square(door) for door in squares_in(JAIL_DOORS[rival(seat)])]
    return h(
        "g",
        stamped("m-24-24h48v48h-48z", doors, "doorstep"),
        stamped(art.KEY, doors, "door-key"),
        _box(x - CELL / 2, y - 1.5 * CELL, CELL, 3 * CELL, 4, "jail"),
        class_=f"seat-{seat}",
    )


def _rank_labels(layout: Layout) -> list[Node]:
    heights = [layout.square(rank)[1] for rank in range(RANKS)]
    return [
        _label((LEFT / 2, y), str(rank), "rank", layout.facing and y < HEIGHT / 2)
        for rank, y in enumerate(heights, 1)
    ]


def _power_scale() -> Node:
    rungs = [rung(index) for index in range(art.TOP_POWER)]
    numbers = [(SIDE - 25, y) for _, y in rungs]
    top, bottom = rungs[0][1] - 24, rungs[-1][1] + 24
    return h(
        "g",
        _box(SIDE - 53, TOP, 106, SUPPLY_TOP - TOP - 8, 16, "panel"),
        _label((SIDE, TOP + 21), "POWER", "heading"),
        shape(f"M{SIDE - 45} {top}h40L{SIDE - 21} {bottom}h-8z", "wedge"),
        stamped("m-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0", rungs, "rungs"),
        stamped("m-9-11a11 11 0 0 0 0 22h18a11 11 0 0 0 0-22z", numbers, "pills"),
        stamped(art.BOLT, [(x - 11, y) for x, y in numbers], "bolt"),
        [
            _label((x + 5, y), str(art.TOP_POWER - index), "level")
            for index, (x, y) in enumerate(numbers)
        ],
    )


def _supply() -> Node:
    holes = [spare_flag(index) for index in range(SPARE_FLAGS)]
    return h(
        "g",
        _box(SIDE - 53, SUPPLY_TOP, 106, BOTTOM - SUPPLY_TOP, 16, "panel"),
        _label((SIDE, SUPPLY_TOP + 17), "SUPPLY", "heading"),
        stamped("m-13 14a7 3 0 1 0 14 0a7 3 0 1 0-14 0", holes, "rungs"),
    )
