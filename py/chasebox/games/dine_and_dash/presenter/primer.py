"""The rules in five pictures."""

from chasebox.core.words import sentences, tr
from chasebox.draw.art import die
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.offer import Picture
from chasebox.draw.shapes import at
from chasebox.games.dine_and_dash.presenter.art.backdrop import house
from chasebox.games.dine_and_dash.presenter.art.diagrams import (
    FULL_WHALE,
    TRACK_Y,
    hops,
    on,
    pawn,
    prey,
    stones,
)
from chasebox.games.dine_and_dash.presenter.art.shapes import paint
from chasebox.games.dine_and_dash.presenter.words.prompts import roll_out
from chasebox.games.dine_and_dash.rules.variant import Variant

_BOX = (124, -46, 360, 240)


def primer(variant: Variant) -> list[Picture]:
    swim = sentences(
        tr("Roll the die and swim round the ring."),
        tr("With no meal, you may add up to 1 to your roll for each lap."),
    )
    pounce = tr("Land on a rival to swallow them.")
    slow = tr("Each meal takes 1 off your roll.")
    out = sentences(tr("Swallowed?"), roll_out(variant))
    win = tr("Carry a rival home to win!")
    leap = paint("arrow", "M250 70q60-70 130-6m-17-3 17 3-2-17")
    escape = at((215, TRACK_Y - 16), FULL_WHALE, scale=1.2), leap, on(3, pawn(2))
    return [
        _picture(swim, 3, stones(4), hops(3), on(0, pawn(1))),
        _picture(pounce, 2, stones(4), hops(2), on(0, pawn(1)), on(2, prey())),
        _picture(slow, 3, stones(4), hops(2), on(0, FULL_WHALE), _minus_one()),
        _picture(out, variant.escape, stones(4), escape),
        _picture(win, 4, stones(4, home=3), hops(3), on(0, FULL_WHALE), on(3, house(1))),
    ]


def _picture(line: str, face: int, *art: Child) -> Picture:
    x, y, width, height = _BOX
    water = h("rect", x=x, y=y, width=width, height=height, class_="dd-lagoon")
    return Picture(line, _BOX, h("g", water, at((180, 2), die(face), scale=0.72), art))


def _minus_one() -> Node:
    return at((268, 20), h("text", "\u22121", class_="dd-caption"), scale=2.2)
