"""The pawns, flags and signs, each drawn around (0, 0) to fit a square of 60."""

from collections.abc import Iterable
from functools import lru_cache

from chasebox.core.game import Seat
from chasebox.draw.markup import Node, classes, h, number
from chasebox.draw.scene import Point
from chasebox.draw.shapes import at, discs
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import Pawn, number_of, seat_of

TOP_POWER = 10

# Blue are round bears and Yellow are square foxes, so the teams differ without colour.
_BODIES = {
    1: "M-21.5-9a9 9 0 1 1 13-12.5a25 25 0 0 1 17 0a9 9 0 1 1 13 12.5a24.3 24.3 0 1 1-43 0z",
    2: "M-22-28l14 9h16l14-9v45q0 9-9 9h-26q-9 0-9-9z",
}
_EARS = {
    1: "M-20-18a3.5 3.5 0 1 1 7 0a3.5 3.5 0 1 1-7 0M13-18a3.5 3.5 0 1 1 7 0a3.5 3.5 0 1 1-7 0",
    2: "M-18.5-21.5l7 4.5l-7 4zM18.5-21.5l-7 4.5l7 4z",
}
BOLT = "m1.6-6.5l-5.6 7.7h3.6l-1.2 5.3l5.6-7.7h-3.6z"
STAR = "M0-17l5 10.5l11.5 1.5l-8.5 8l2.2 11.5l-10.2-5.7l-10.2 5.7l2.2-11.5l-8.5-8l11.5-1.5z"
HOUSE = "M0-15l17 15h-5v14h-8v-9h-8v9h-8v-14h-5z"
_BURST = (
    "M0-31l7 10l11-4l1 12l12 3l-7 10l7 10l-12 3l-1 12l-11-4l-7 10"
    "l-7-10l-11 4l-1-12l-12-3l7-10l-7-10l12-3l1-12l11 4z"
)
_PAD = (
    "m-16-31h32a15 15 0 0 1 15 15v32a15 15 0 0 1-15 15h-32a15 15 0 0 1-15-15v-32a15 15 0 0 1 15-15z"
)
KEY = "m-3 0a5.5 5.5 0 1 1-11 0a5.5 5.5 0 1 1 11 0h16v6m-6-6v5"


def shape(outline: str, name: str) -> Node:
    return h("path", d=outline, class_=f"db-{name}")


def stamped(outline: str, points: Iterable[Point], name: str) -> Node:
    """A relative outline at each point, all in one element."""
    return shape("".join(f"M{number(x)} {number(y)}{outline}" for x, y in points), name)


def mascot(seat: Seat, label: str = "", glum: bool = False) -> Node:
    gaze = -6.5 if glum else -9
    return h(
        "g",
        shape(_BODIES[seat], "body"),
        shape(_EARS[seat], "ears"),
        shape(discs((-7.5, -9, 5), (7.5, -9, 5)), "eyes"),
        shape(discs((-6.8, gaze, 2.5), (6.8, gaze, 2.5)), "pupils"),
        h("text", label, y=20.5, class_="db-number") if label else shape("M-8 6q8 9 16 0", "smile"),
        class_=f"seat-{seat}",
    )


def figure(pawn: Pawn, glum: bool = False) -> Node:
    return mascot(seat_of(pawn), str(number_of(pawn)), glum)


def flag(points: tuple[Point, ...] = ((0, 0),), scale: float = 1) -> Node:
    feet = [(x / scale, y / scale) for x, y in points]
    return h(
        "g",
        stamped("m-9-20v40", feet, "pole-edge"),
        stamped("m-9-20v40", feet, "pole"),
        stamped("m-8-20q7-3 13 0t14-1l-5 10l5 10q-8 4-14 1t-13 0z", feet, "cloth"),
        transform=None if scale == 1 else f"scale({scale})",
        class_="upright" if scale == 1 else None,
    )


def fallen_flag() -> Node:
    """A flag on the ground at a pawn's feet, lying flat so that it does not look carried."""
    return h("g", flag(), transform="translate(11 19) rotate(90) scale(-.7 .85)")


def numeral(value: int, **place: float) -> Node:
    """Face to face, a 6 or a 9 is underlined, as on a die: upside down, each is the other."""
    return h("text", str(value), class_="db-six-nine" if value in (6, 9) else None, **place)


def power_badge(power: int) -> Node:
    wide = 8 * (power == TOP_POWER)
    return h(
        "g",
        h("rect", x=-14 - wide / 2, y=-10, width=28 + wide, height=20, rx=10),
        stamped(BOLT, [(-6 - wide / 2, 0)], "bolt"),
        numeral(power, x=5, y=6),
        class_="db-power",
    )


@lru_cache(maxsize=64)  # twenty are drawn on every tap, which would take twice as long
def pawn_art(pawn: Pawn, power: int, carrying: bool, turned: bool, style: str = "") -> Node:
    """A pawn with its flag and its power, which is 0 off the field.

    In the style `unloaded` it has an unseen flag, which an animation shows until it is dropped.
    """
    return h(
        "g",
        h("ellipse", cy=25, rx=21, ry=5.5, class_="db-shadow"),
        figure(pawn, glum=style == "jailed"),
        _held_flag(pawn, carrying, style) if carrying or style == "unloaded" else None,
        _worn_badge(power) if power else None,
        class_=classes("upright", style and f"db-{style}"),
        transform="rotate(180)" if turned else None,
    )


def belongings(pawn: Pawn, power: int, carrying: bool) -> Node:
    """A pawn's flag and power alone, to lie over a sign that would hide them."""
    return h("g", _held_flag(pawn, True, "stand-in") if carrying else None, _worn_badge(power))


def power_of(state: State, pawn: Pawn) -> int:
    return TOP_POWER - state.power.index(pawn) if pawn in state.power else 0


def _worn_badge(power: int) -> Node:
    return at((-11, -27), power_badge(power), scale=1.3)


def _held_flag(pawn: Pawn, seen: bool, style: str) -> Node:
    # It flies inwards, so that no neighbour hides it and it hides no neighbour's power.
    return h(
        "g",
        h("g", flag(), transform="translate(18 -15) scale(-.85 .95)"),
        h("circle", cx=23, cy=4, r=5.5, class_=f"db-body seat-{seat_of(pawn)}"),
        id=None if style == "stand-in" else f"held-{pawn}",
        class_="db-held",
        opacity=None if seen else 0,
    )


def base(seat: Seat) -> Node:
    """A base, in the colour and shape of the team that must bring it a flag."""
    return h(
        "g",
        h("rect", x=-30, y=-30, width=60, height=60, rx=5, class_="db-base"),
        h(
            "rect",
            x=-22,
            y=-22,
            width=44,
            height=44,
            rx=22 if seat == 1 else 5,
            class_="db-base-ring",
        ),
        shape("M-6 12v-24l17 7l-17 7", "base-flag"),
        class_=f"seat-{seat}",
    )


def tick() -> Node:
    """On the corner of a base whose flag counts."""
    return at((-22, 15), h("circle", r=11, class_="db-tick-disc"), shape("M-5 0l4 4l6-8", "tick"))


def ready(points: Iterable[Point]) -> Node:
    """Under the pawns that may move."""
    return stamped(_PAD, points, "ready")


def sign(name: str) -> Node:
    """Marks: a tag, a jailbreak, a win or a flag to fetch."""
    if name == "tag":
        return h("g", shape(_BURST, "burst-edge"), shape(_BURST, "burst"))
    if name == "jailbreak":
        return h("g", h("circle", r=20, class_="db-key-disc"), shape(KEY, "key"))
    if name == "win":
        return h("g", h("circle", r=24, class_="db-win-disc"), shape(STAR, "star"))
    return h("circle", r=26, class_="db-fetch")


def note(text: str) -> Node:
    width = 14 + 9 * len(text)
    label = h("rect", x=-width / 2, y=-12, width=width, height=24, rx=12)
    return h("g", label, h("text", text, y=5.5), class_="db-note")
