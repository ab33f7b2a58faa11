"""A shower of a game's own things, for a win. static/css/celebration.css sets it going."""

from collections.abc import Sequence
from itertools import cycle, islice

from chasebox.draw.markup import Node, h

_COUNT = 12


def celebration(confetti: Sequence[Node]) -> Node:
    things = (h("svg", art, viewBox="-54 -54 108 108") for art in islice(cycle(confetti), _COUNT))
    return h("div", things, class_="confetti", aria_hidden="true")
