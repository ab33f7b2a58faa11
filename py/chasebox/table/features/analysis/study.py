"""The panel beside an analysed board, with its three tabs."""

from collections.abc import Sequence

from chasebox.bots.review import TurningPoint
from chasebox.core.tree import Node as Place
from chasebox.core.words import percent, sentences, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.scene import ViewContext
from chasebox.table.features.analysis.analyst import Analyst
from chasebox.table.features.analysis.best_moves import BestMoves
from chasebox.table.features.analysis.lines import Lines
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.features.analysis.summary import Summary
from chasebox.table.features.analysis.transport import Transport
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button, progress_bar
from chasebox.table.ui.shell import Shell


class StudyPanel:
    def __init__(
        self, shell: Shell, replay: ReplayDriver, analyst: Analyst, transport: Transport
    ) -> None:
        self._shell, self._replay = shell, replay
        self._analyst, self._transport = analyst, transport
        self._moves, self._lines = BestMoves(replay, analyst), Lines(shell, replay)
        self._summary: Summary | None = None
        self._told: tuple[Place, str] | None = None  # a caption, and the place that it is for
        self._tab = "game" if replay.outcome.decided else "moves"
        if replay.notebook.save.notes:
            self._tab = "lines"

    def follow_up(self) -> None:
        replay, study = self._replay, self._analyst.study
        if self._tab == "game" and not replay.is_on_main_line:
            self._tab = "moves"  # a move of one's own asks how good it was
        if study and not (self._summary and self._summary.study is study):
            self._shell.say(tr("The review is ready."))
            self._summary = Summary(replay, study)
        elif not study:
            self._summary = None
        if self._told and self._told[0] is not replay.node:
            self._told = None
        is_watching = self._transport.is_playing
        self._moves.follow_up(self._shown_tab == "moves" and not is_watching)
        self._analyst.go_on(wants_study=self._shown_tab == "game")

    def drawings(self) -> list[Node]:
        return self._moves.drawings()

    def caption(self) -> str:
        return self._told[1] if self._told and self._replay.analysing else ""

    def render(self, names: Sequence[str]) -> Node:
        replay, tab = self._replay, self._shown_tab
        labels = {"game": tr("Summary"), "moves": tr("Best moves"), "lines": tr("Side lines")}
        tabs = [
            button(
                label,
                Action(f"tab:{name}", self._open_tab, name),
                style="segment",
                aria_pressed=str(name == tab).lower(),
            )
            for name, label in labels.items()
        ]
        retry = button(tr("The analysis stopped. Try again"), Action("retry", self._retry))
        comment = replay.node.comment if replay.can_move and tab == "moves" else ""
        return h(
            "section",
            h("div", tabs, class_="segments") if replay.can_move else None,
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

    def _open_tab(self, name: str) -> None:
        self._tab = name
        if name == "game" and not self._replay.is_on_main_line:
            self._replay.show(self._replay.main_node())

    def _retry(self) -> None:
        self._analyst.has_failed = False

    def _show_better(self, point: TurningPoint) -> None:
        """The board before a turning point, with the better move drawn."""
        replay = self._replay
        if point.better:
            match, place = replay.tree.match, replay.tree.main_line[point.index]
            context = ViewContext(replay.viewpoint_of(match).names, match.tags, point.seat)
            view = match.game.view(place.state, point.seat)
            why = replay.presenter.explain(view, point.better, context)
            chance = tr("The better move, at {chance}.", chance=percent(point.expected))
            self._tell(point.index, sentences(chance, why))
            self._moves.pick(place, point.better)

    @property
    def _shown_tab(self) -> str:
        return self._tab if self._replay.can_move else "moves"

    def _tell(self, step_count: int, caption: str) -> None:
        self._transport.pause()
        self._replay.show(self._replay.tree.main_line[step_count])
        self._told = self._replay.node, caption
        self._shell.say(caption)

    def _body(self, names: Sequence[str]) -> Child:
        if self._shown_tab == "moves":
            return self._moves.render(names)
        if self._shown_tab == "lines":
            return self._lines.render()
        if self._summary:
            return self._summary.render(names, self._transport, self._tell, self._show_better)
        label = tr("Reviewing the game\u2026")
        waiting = h("p", label), progress_bar(label, self._analyst.progress)
        return None if self._analyst.has_failed else waiting
