"""The review of the whole game: the plot, each player's errors and luck, and the turning points."""

from collections.abc import Callable, Sequence

from chasebox.bots.review import Study
from chasebox.core.words import decimal, listed, sentences, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.features.analysis.transport import Transport
from chasebox.table.features.analysis.turning_points import luck_in_words, story_of
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button
from chasebox.table.ui.plot import chance_plot, curve_sample


class Summary:
    """The words of one study, which are worked out once."""

    def __init__(self, replay: ReplayDriver, study: Study) -> None:
        self._replay, self.study = replay, study
        self.points = study.review.turning_points
        self.stories = [story_of(point, replay) for point in self.points]
        self._chances = _until_decided(replay, study.review.chances)

    def render(
        self,
        names: Sequence[str],
        transport: Transport,
        tell: Callable[[int, str], None],
        explain: Callable[[int], None],
    ) -> Child:
        """`tell` shows the board after so many steps, with a caption, and `explain` a decision."""
        replay, last = self._replay, len(self._chances) - 1
        ends = [
            tr("Turn {number}", number=replay.main_log.turn_number(count)) for count in (0, last)
        ]
        marked = [point.last_index + 1 for point in self.points]
        points = [
            button(story, Action(f"better:{n}", explain, point.index), "", "finding")
            if point.better
            else button(story, Action(f"point-at:{n}", tell, marked[n], story), "", "finding")
            for n, (point, story) in enumerate(zip(self.points, self.stories, strict=True))
        ]
        items = [h("li", point) for point in points]
        key = tr(
            "Error rate: the share of the winning chance that is lost in an average move. "
            "Luck: how much winning chance the dice or cards gave or took in the whole game, "
            "in percentage points."
        )
        luck = luck_in_words(self.study.review, names)
        at = replay.main_node().depth
        return (
            chance_plot(self._chances, marked, at, ends, transport.slider(last)),
            self._table(names),
            self._unknown_hands(names),
            h("h2", tr("Turning points")) if points else None,
            h("ol", items, class_="turning-points") if points else None,
            h("p", sentences(luck, key, tr("All these chances are estimates.")), class_="aside"),
        )

    def _unknown_hands(self, names: Sequence[str]) -> Child:
        match = self._replay.tree.match
        unknown = [names[seat - 1] for seat in match.game.unknown_hands(match.state)]
        text = sentences(
            tr("Hands not known here: {names}.", names=listed(unknown)),
            tr("Their cards and moves are not judged."),
        )
        return h("p", text, class_="aside") if unknown else None

    def _table(self, names: Sequence[str]) -> Node:
        """It is the plot's legend too."""
        heads = tr("Player"), tr("Error rate"), tr("Luck")
        figures = zip(names, self.study.error_rates, self.study.review.luck, strict=True)
        rows = [
            h(
                "tr",
                h("th", curve_sample(seat), h("span", name, dir="auto"), scope="row"),
                h(
                    "td",
                    "\u2013" if rate is None else tr("{number}%", number=decimal(100 * rate, 1)),
                ),
                h("td", _signed(round(100 * luck))),
            )
            for seat, (name, rate, luck) in enumerate(figures, 1)
        ]
        head = h("tr", [h("th", text, scope="col") for text in heads])
        return h("table", h("thead", head), h("tbody", rows), id="players")


def _until_decided(replay: ReplayDriver, chances: Sequence[list[float]]) -> list[list[float]]:
    """Up to the win, without any play for the places behind. A resignation counts as one."""
    game, line, outcome = replay.tree.match.game, replay.tree.main_line, replay.outcome
    won = next((place.depth for place in line if game.winners(place.state)), line[-1].depth)
    shown = [*chances[: won + 1]]
    if outcome.cut_short:
        seats = range(1, len(shown[0]) + 1)
        winners = outcome.winners or seats
        shown[-1] = [(seat in winners) / len(winners) for seat in seats]
    return shown


def _signed(number: int) -> str:
    return f"{number:+d}".replace("-", "\u2212") if number else "0"
