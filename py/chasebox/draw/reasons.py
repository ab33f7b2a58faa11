"""Why one move is better than another: facts that the rules give for each, set side by side."""

from collections.abc import Iterable, Mapping, Sequence
from math import atan2, degrees
from typing import NamedTuple, TypeAlias

from chasebox.draw.art import line_through
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Point
from chasebox.draw.shapes import at

_LEAST_GAIN = 1  # a smaller difference is no reason


class Mark(NamedTuple):
    """A ring round one point, or an arrow along several."""

    points: Sequence[Point]
    harms: bool = False
    is_played: bool = False  # the way of the move itself


class Fact(NamedTuple):
    """One thing that is true of a move, by what its player can see."""

    theme: str
    amount: float  # what was counted
    weight: float  # of each one, for the mover. It only chooses which fact is told
    text: str
    marks: Sequence[Mark] = ()

    @property
    def worth(self) -> float:
        return self.amount * self.weight


class Reason(NamedTuple):
    """One count, for two moves."""

    worse: Fact
    better: Fact


#: By what is counted. A game leaves out those that say nothing of a move.
Facts: TypeAlias = Mapping[str, Fact]


def gains(facts: Facts, others: Facts) -> list[str]:
    """The counts by which one move clearly beats another, the weightiest first."""
    gain = {name: facts[name].worth - others[name].worth for name in facts if name in others}
    clear = (name for name in gain if round(gain[name], 9) >= _LEAST_GAIN)
    return sorted(clear, key=lambda name: -round(gain[name], 9))


def middling(moves: Sequence[Facts]) -> Facts:
    """For each count, its middle among these moves."""
    names = dict.fromkeys(name for facts in moves for name in facts)
    ranked = {
        name: sorted((facts[name] for facts in moves if name in facts), key=lambda f: f.worth)
        for name in names
    }
    return {name: facts[(len(facts) - 1) // 2] for name, facts in ranked.items()}


def drawn(marks: Iterable[Mark], size: Point) -> list[Node]:
    """For a board of this size."""
    scale = min(size) / 640
    return [_drawn(mark, scale) for mark in marks]


def _drawn(mark: Mark, scale: float) -> Node:
    *way, (x, y) = mark.points
    kind = "why played" if mark.is_played else "why harms" if mark.harms else "why helps"
    if not way:
        rings = [h("circle", r=31, class_=name) for name in ("why-edge", "why-line")]
        return at((x, y), rings, scale=scale, class_=kind)
    turn = degrees(atan2(y - way[-1][1], x - way[-1][0]))
    head = h("path", d="M4 0l-24-13v26z", class_="why-head", transform=f"rotate({turn:.0f})")
    lines = [line_through(mark.points, name) for name in ("why-edge", "why-line")]
    return h("g", lines, at((x, y), head, scale=scale), class_=kind)
