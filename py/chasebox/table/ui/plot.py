"""Winning chances, as a bar and as a plot. Lines differ by their dashes as well as their colour."""

from collections.abc import Sequence

from chasebox.core.words import percent, series, tr
from chasebox.draw.art import line_through
from chasebox.draw.markup import Child, Node, h

_WIDTH, _HEIGHT = 600, 100
_MOST_POINTS = 300
_SCALE = (1, 0.75, 0.5, 0.25, 0)
_NARROWEST_FIGURE = 0.09


def chance_bar(names: Sequence[str], chances: Sequence[float], is_stale: bool) -> Node:
    """While the next chances are awaited, the last ones stay, faint and without figures."""
    parts, left = [], 0.0
    for seat, chance in enumerate(chances, 1):
        middle = f"{100 * (left + chance / 2):.1f}%"
        figure = h("text", percent(chance), x=middle, y="50%")
        block = h("rect", x=f"{100 * left:.1f}%", width=f"{100 * chance:.1f}%", height="100%")
        has_figure = chance >= _NARROWEST_FIGURE and not is_stale
        parts.append(h("g", block, figure if has_figure else None, class_=f"seat-{seat}"))
        left += chance
    figures = [
        tr("{name} {chance}", name=name, chance=percent(chance))
        for name, chance in zip(names, chances, strict=False)
    ]
    label = tr("Winning chances: {figures}", figures=series(figures))
    return h(
        "svg",
        parts,
        id="chances",
        role="img",
        class_="stale" if is_stale else None,
        aria_label=tr("Thinking\u2026") if is_stale else label,
    )


def chance_plot(
    chances: Sequence[Sequence[float]],
    marked: Sequence[int],
    at: int,
    ends: Sequence[str],
    over: Child,
) -> Node:
    """`marked` and `at` count steps. `ends` are written under its two ends."""
    last = len(chances) - 1
    counts = [*range(0, last, last // _MOST_POINTS + 1), last]

    def x(count: int) -> float:
        return _WIDTH * min(count, last) / max(last, 1)

    curves = [
        line_through(
            ((x(count), _HEIGHT * (1 - chances[count][seat - 1])) for count in counts),
            f"curve seat-{seat}",
        )
        for seat in range(len(chances[0]), 0, -1)
    ]
    plot = h(
        "svg",
        h("path", d="".join(f"M{x(n):.1f} 0V{_HEIGHT}" for n in marked), class_="plot-turns"),
        h("path", d="".join(f"M0 {_HEIGHT * y:g}H{_WIDTH}" for y in _SCALE), class_="plot-grid"),
        curves,
        h("path", d=f"M{x(at):.1f} 0V{_HEIGHT}", class_="plot-now"),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        preserveAspectRatio="none",
        id="plot",
        role="img",
        aria_label=tr("Each player's estimated chance of winning, from the first step to the last"),
    )
    return h(
        "div",
        h("div", [h("span", percent(y)) for y in _SCALE], class_="plot-scale"),
        h("div", plot, over, class_="plot-area"),
        h("div", [h("span", text) for text in ends], class_="plot-ends"),
        class_="plot-box",
    )


def curve_sample(seat: int) -> Node:
    sample = line_through(((2, 5), (30, 5)), f"curve seat-{seat}")
    return h("svg", sample, viewBox="0 0 32 10", class_="curve-sample", aria_hidden="true")
