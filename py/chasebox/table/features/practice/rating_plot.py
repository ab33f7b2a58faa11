"""A person's rating, game by game, among those of the opponents."""

from chasebox.core.words import tr, tr_plural
from chasebox.draw.art import line_through
from chasebox.draw.markup import Node, h
from chasebox.draw.opponents import portrait
from chasebox.draw.shapes import at
from chasebox.table.store.climb import Climb

_LEFT, _RIGHT, _HEIGHT, _MARGIN = 36, 270, 170, 12
_FACE_SIZE, _WIDTH = 20, 320
_MOST_POINTS = 120


def rating_plot(name: str, climb: Climb) -> Node | None:
    """Nothing before the first rated game."""
    ratings = climb.ratings()
    games, now = len(ratings) - 1, ratings[-1]
    if not games:
        return None
    marks = {rung.level: rung.rating for rung in climb.rungs if rung.rating}
    shown = [*marks.values(), *(rating.value for rating in ratings)]
    low, high = min(shown), max(shown)

    def y(value: float) -> float:
        return _MARGIN + (_HEIGHT - 2 * _MARGIN) * (high - value) / (high - low)

    counts = [*range(0, games, games // _MOST_POINTS + 1), games]
    points = [(_LEFT + (_RIGHT - _LEFT) * n / games, y(ratings[n].value)) for n in counts]
    rungs, above, column = [], -_HEIGHT * 1.0, 0
    for level, rating in reversed(marks.items()):
        # Where two are close, the lower's face steps aside.
        is_close = y(rating) - above < _FACE_SIZE
        above, column = y(rating), (1 - column) * is_close
        x = _RIGHT + (column + 1) * _FACE_SIZE - 4
        rungs += [
            h("path", d=f"M{_LEFT} {above:.1f}H{x}", class_="plot-grid"),
            at((x, above), portrait(level), scale=_FACE_SIZE / 100),
        ]
    figures = [
        h("text", str(n), x=_LEFT - 5, y=y(n) + 4) for n in _apart([*marks.values()], high - low)
    ]
    about = tr_plural(
        "{name}: rating {rating} \u00b1 {doubt}, after {count} game",
        "{name}: rating {rating} \u00b1 {doubt}, after {count} games",
        games,
        name=name,
        rating=round(now.value),
        doubt=round(now.deviation),
    )
    plot = h(
        "svg",
        rungs,
        figures,
        line_through(points, "rating-curve"),
        h("circle", cx=points[-1][0], cy=points[-1][1], r=4),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=tr("The rating after each game, beside those of the opponents"),
    )
    return h("figure", h("figcaption", about), plot, class_="rating")


def _apart(ratings: list[int], span: float) -> list[int]:
    """Those whose figures have room, from the lowest up."""
    kept = ratings[:1]
    for rating in ratings:
        if rating - kept[-1] > span / 14:
            kept.append(rating)
    return kept
