"""The board's fixed art: the sea, the track and the homes."""

from functools import cache, lru_cache

from chasebox.core.game import Seat
from chasebox.draw.markup import Node, h
from chasebox.draw.shapes import at, discs
from chasebox.games.dine_and_dash import ring
from chasebox.games.dine_and_dash.creatures import silhouette
from chasebox.games.dine_and_dash.shapes import paint, polygon
from chasebox.games.dine_and_dash.state import SPACES, home_space

_WEED = "M0 0C-16-20 10-34-4-56C-12-70-2-84 4-92C2-76 18-66 14-48C10-30 22-18 12 0Z"
_CORAL = "M0 0V-52M0-16C-20-18-24-30-24-42M0-26C16-28 22-40 22-58M-22-30l-14-4M20-42l14-2"
_MINNOW = "c8-9 20-9 28 0c-8 9-20 9-28 0l-8 6v-12z"


@lru_cache(maxsize=4)
def backdrop(creatures: tuple[str, ...]) -> Node:
    """For these creatures, by seat."""
    homes = {home_space(seat, len(creatures)): seat for seat in range(1, len(creatures) + 1)}
    plain = [space for space in range(1, SPACES + 1) if space not in homes]
    return h(
        "g",
        h("rect", width=ring.WIDTH, height=ring.HEIGHT, rx=44, class_="dd-deep"),
        _corners(),
        _lagoon(),
        paint("track", _loop()),
        at((0, 5), paint("tile-edge", "".join(map(tile, range(1, SPACES + 1))))),
        paint("tile", "".join(tile(space) for space in plain if space % 2)),
        paint("tile dd-tile-even", "".join(tile(space) for space in plain if not space % 2)),
        h("g", map(_number, plain), class_="dd-numbers"),
        [_home(home, seat, creatures[seat - 1]) for home, seat in homes.items()],
    )


@cache
def tile(space: int) -> str:
    """A stepping stone that points the way. Its stroke rounds it and makes up its size."""
    half = ring.HALF_TRACK - 7
    corners = (
        (-0.43, -half), (-0.05, -half), (0.33, -half), (0.43, 0),
        (0.27, half), (-0.05, half), (-0.43, half), (-0.31, 0),
    )  # fmt: skip
    return polygon(ring.along(space + forward, inward) for forward, inward in corners)


@cache
def house(seat: Seat) -> Node:
    """A cottage with a scallop shell for its roof."""
    return h(
        "g",
        paint("wall", "M-25-4V24Q-25 30-19 30H19Q25 30 25 24V-4Z"),
        paint("door", "M-9 30V18a9 9 0 0 1 18 0V30Z"),
        paint(
            "skin",
            "M-32 2C-42-4-36-18-27-17C-28-28-16-33-10-28"
            "C-6-38 6-38 10-28C16-33 28-28 27-17C36-18 42-4 32 2Z",
        ),
        paint("lines", "M-27-17-14 1M-10-28-5 1M10-28 5 1M27-17 14 1"),
        class_=f"seat-{seat}",
    )


def _home(home: int, seat: Seat, creature: str) -> Node:
    return h(
        "g",
        paint("tile-home", tile(home)),
        at(ring.centre(home), silhouette(creature), scale=0.5, class_="dd-emblem"),
        at(ring.house_at(home), house(seat)),
        class_=f"seat-{seat}",
    )


def _number(space: int) -> Node:
    x, y = ring.along(space + 0.02)
    return h("text", str(space), x=x, y=y + 9)


def _loop() -> str:
    return polygon(ring.lane(1, SPACES))


def _lagoon() -> list[Node]:
    weeds = ((200, 752, 1.2), (226, 764, 0.8), (520, 760, 1), (548, 750, 1.35))
    return [
        paint("lagoon", _loop()),
        paint("rays", "M250 70H310L230 640H120ZM370 70H410L440 700H330ZM470 70H520L660 600H560Z"),
        paint("dune-far", "M80 680Q190 630 320 690T680 660L640 770 550 820H210L120 770Z"),
        *(at((x, y), paint("weed", _WEED), scale=scale) for x, y, scale in weeds),
        paint("dune", "M110 740Q230 710 370 742T650 730L620 785 550 820H210L140 785Z"),
        at((300, 762), paint("coral", _CORAL), scale=0.75),
        at((456, 766), paint("coral dd-coral-gold", _CORAL), scale=0.6),
        paint("pebbles", discs((352, 760, 7), (366, 763, 4), (408, 762, 5))),
        paint(
            "minnows",
            "".join(f"M{x} {y}{_MINNOW}" for x, y in ((196, 262), (228, 286), (188, 304))),
        ),
        paint(
            "bubbles",
            discs((540, 300, 11), (558, 264, 7), (538, 238, 5), (170, 560, 6), (158, 532, 4)),
        ),
    ]


def _corners() -> list[Node]:
    return [
        paint("bubbles", discs((34, 52, 10), (58, 28, 6), (726, 50, 7), (704, 30, 10))),
        at((42, 866), paint("coral", _CORAL), scale=0.7),
        at((712, 868), paint("weed", _WEED), scale=0.7),
        at((692, 872), paint("weed", _WEED), scale=0.45),
    ]
