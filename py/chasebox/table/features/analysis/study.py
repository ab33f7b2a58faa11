"""The panel beside an analysed board, with its three tabs."""

from collections.abc import Sequence

from chasebox.core.tree import Node as Place
from chasebox.core.words import percent, sentences, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.scene import ViewContext
from chasebox.table.features.analysis.analyst import Analyst
from chasebox.table.features.analysis.best_moves import BestMoves
from chasebox.table.features.analysis.lines import Lines
from chasebox.table.features.analysis.replay import ReplaySession
from chasebox.table.features.analysis.summary import Summary
from chasebox.table.features.analysis.transport import Transport
from chasebox.table.ui.controls import button, progress_bar
from chasebox.table.ui.shell import Shell


class StudyPanel:
    def __init__(
        self, shell: Shell, session: ReplaySession, analyst: Analyst, transport: Transport
    ) -> None:
        self._shell, self._session = shell, session
        self._analyst, self._transport = analyst, transport
        self._moves, self._lines = BestMoves(session, analyst), Lines(shell, session)
        self._summary: Summary | None = None
        self._told: tuple[Place, str] | None = None  # a caption, and the place that it is for
        self._tab = "game" if session.outcome.decided else "moves"
        if session.notebook.save.notes:
            self._tab = "lines"

    def handlers(self) -> Sequence[object]:
        return self, self._moves, self._lines

    def prepare(self) -> None:
        session, study = self._session, self._analyst.study
        if self._tab == "game" and not session.is_on_main_line:
            self._tab = "moves"  # a move of one's own asks how good it was
        if study and not (self._summary and self._summary.study is study):
            self._shell.say(tr("The review is ready."))
            self._summary = Summary(session, study)
        elif not study:
            self._summary = None
        if self._told and self._told[0] is not session.node:
            self._told = None
        is_watching = self._transport.is_playing
        self._moves.prepare(self._shown_tab == "moves" and not is_watching)
        self._analyst.go_on(wants_study=self._shown_tab == "game")

    def drawings(self) -> list[Node]:
        return self._moves.drawings()

    def caption(self) -> str:
        return self._told[1] if self._told and self._session.analysing else ""

    def render(self, names: Sequence[str]) -> Node:
        session, tab = self._session, self._shown_tab
        labels = {"game": tr("Summary"), "moves": tr("Best moves"), "lines": tr("Side lines")}
        tabs = [
            button(label, f"tab:{name}", style="segment", aria_pressed=str(name == tab).lower())
            for name, label in labels.items()
        ]
        retry = button(tr("The analysis stopped. Try again"), "retry")
        comment = session.node.comment if session.can_move and tab == "moves" else ""
        return h(
            "section",
            h("div", tabs, class_="segments") if session.can_move else None,
            h(
                "div",
                retry if self._analyst.has_failed else None,
                h("q", comment, dir="auto") if comment else None,
                self._body(names),
                id=f"study-{tab}",
                class_="study-body",
                tabindex="0",
            ),
            id="study",
            aria_label=tr("Analysis"),
        )

    def on_tab(self, name: str) -> None:
        self._tab = name
        if name == "game" and not self._session.is_on_main_line:
            self._session.show(self._session.main_node())

    def on_retry(self, _: str) -> None:
        self._analyst.has_failed = False

    def on_point_at(self, number: str) -> None:
        """The board after a turning point."""
        if summary := self._summary:
            self._tell(summary.points[int(number)].last_index + 1, summary.stories[int(number)])

    def on_better(self, number: str) -> None:
        """The board before it, with the better move drawn."""
        session = self._session
        point = self._summary.points[int(number)] if self._summary else None
        if point and point.better:
            match, place = session.tree.match, session.tree.main_line[point.index]
            context = ViewContext(session.viewpoint_of(match).names, match.tags, point.seat)
            view = match.game.view(place.state, point.seat)
            why = session.presenter.explain(view, point.better, context)
            chance = tr("The better move, at {chance}.", chance=percent(point.expected))
            self._tell(point.index, sentences(chance, why))
            self._moves.pick(place, point.better)

    @property
    def _shown_tab(self) -> str:
        return self._tab if self._session.can_move else "moves"

    def _tell(self, step_count: int, caption: str) -> None:
        self._transport.pause()
        self._session.show(self._session.tree.main_line[step_count])
        self._told = self._session.node, caption
        self._shell.say(caption)

    def _body(self, names: Sequence[str]) -> Child:
        if self._shown_tab == "moves":
            return self._moves.render(names)
        if self._shown_tab == "lines":
            return self._lines.render()
        if self._summary:
            return self._summary.render(names, self._transport)
        label = tr("Reviewing the game\u2026")
        waiting = h("p", label), progress_bar(label, self._analyst.progress)
        return None if self._analyst.has_failed else waiting
