"""The balance of house rules beside Classic's: how long games last, and who wins them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from chasebox.bots.balance import Balance
from chasebox.core.words import figure, percent, tr
from chasebox.draw.markup import Node, h

_BARS = 24
_LONGEST_SHOWN = 0.98  # of the games: one freak must not squeeze all the others into a corner


class Series(NamedTuple):
    name: str
    style: str
    balance: Balance


def length_plot(all_series: Sequence[Series]) -> Node | None:
    """Histograms on one axis. The last bar holds all longer games too."""
    ended = [series for series in all_series if series.balance["lengths"]]
    if not ended:
        return None
    longest = max(_quantile(series.balance["lengths"], _LONGEST_SHOWN) for series in ended)
    per_bar = longest // _BARS + 1
    ticks = [figure(per_bar * _BARS * quarter // 4) for quarter in range(5)]
    ticks[-1] += "+"
    return h(
        "figure",
        h("figcaption", tr("Length of a game, in decisions")),
        [_histogram(series, per_bar) for series in ended],
        h("div", [h("span", tick) for tick in ticks], class_="axis", aria_hidden="true"),
        id="lengths",
    )


def _histogram(series: Series, per_bar: int) -> Node:
    lengths = series.balance["lengths"]
    bars = Counter(min(length // per_bar, _BARS - 1) for length in lengths)
    tallest = max(bars.values())
    outline = "".join(f"M{bar} 1h.92v{-count / tallest:.3f}h-.92z" for bar, count in bars.items())
    spread = tr(
        "Typically {median}. Eight in ten take {low} to {high}.",
        median=figure(_quantile(lengths, 0.5)),
        low=figure(_quantile(lengths, 0.1)),
        high=figure(_quantile(lengths, 0.9)),
    )
    return h(
        "div",
        h("p", h("b", series.name), h("span", spread)),
        _stretched(f"0 0 {_BARS} 1", h("path", d=outline, class_="plot-bar")),
        class_=f"histogram {series.style}",
    )


def wins_plot(all_series: Sequence[Series], seat_names: Sequence[str]) -> Node | None:
    played = [series for series in all_series if series.balance["games"]]
    if not played:
        return None
    key = [h("li", series.name, class_=series.style) for series in played]
    seats = [
        h("li", h("b", name), [_win_bar(series, index) for series in played])
        for index, name in enumerate(seat_names)
    ]
    note = tr(
        "A thin line spans where the true share very likely lies (95%). "
        "The dashes mark an even share."
    )
    return h(
        "figure",
        h("figcaption", tr("Games won by each seat")),
        h("ul", key, class_="plot-key", aria_hidden="true"),
        h("ul", seats, class_="seat-wins"),
        h("p", note, class_="aside"),
        id="wins",
    )


def _win_bar(series: Series, seat_index: int) -> Node:
    seats = series.balance["wins"]
    share, low, high = (seats[seat_index][part] for part in ("share", "low", "high"))
    text = tr(
        "{share} ({low} to {high})", share=percent(share), low=percent(low), high=percent(high)
    )
    bar = _stretched(
        "0 0 1 10",
        h("path", d=f"M0 1H{share:.3f}V9H0z", class_="plot-bar"),
        h("path", d=f"M{1 / len(seats):.3f} 0V10", class_="plot-even"),
        h("path", d=f"M{low:.3f} 3V7V5H{high:.3f}V3V7", class_="plot-interval"),
    )
    name = h("span", series.name, class_="visually-hidden")
    return h("div", name, bar, h("span", text), class_=series.style)


def _stretched(view_box: str, *shapes: Node) -> Node:
    return h("svg", shapes, viewBox=view_box, preserveAspectRatio="none", aria_hidden="true")


def _quantile(ordered: Sequence[int], share: float) -> int:
    return ordered[round(share * (len(ordered) - 1))]
