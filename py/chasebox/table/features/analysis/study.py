"""The panel beside an analysed board, with its three tabs."""

from collections.abc import Sequence

from chasebox.core.tree import Node as Place
from chasebox.core.words import tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.analysis.analyst import Analyst
from chasebox.table.features.analysis.best_moves import BestMoves
from chasebox.table.features.analysis.explanation import Explanation
from chasebox.table.features.analysis.highlights import highlights
from chasebox.table.features.analysis.lines import Lines
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.features.analysis.reviewing import Reviewing
from chasebox.table.features.analysis.summary import Summary
from chasebox.table.features.analysis.transport import Transport
from chasebox.table.ui.actions import Action
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.controls import button, progress_bar


class StudyPanel:
    def __init__(
        self,
        board: BoardController,
        replay: ReplayDriver,
        analyst: Analyst,
        reviewing: Reviewing,
        transport: Transport,
    ) -> None:
        self._board, self._shell, self._replay = board, board.services.shell, replay
        self._analyst, self._reviewing, self._transport = analyst, reviewing, transport
        self._moves, self._lines = BestMoves(replay, analyst), Lines(self._shell, replay)
        self._summary: Summary | None = None
        self._shows_summary = False
        self.explanation: Explanation | None = None
        self._told: tuple[Place, str] | None = None  # a caption, and the place that it is for
        self._tab = "game" if replay.outcome.decided else "moves"
        if replay.notebook.save.notes:
            self._tab = "lines"

    @property
    def is_reviewing(self) -> bool:
        return self._shown_tab == "game"

    def follow_up(self) -> None:
        replay = self._replay
        self._reviewing.follow_up()
        study = self._reviewing.study
        if self._tab == "game" and not replay.is_on_main_line:
            self._tab = "moves"  # a move of one's own asks how good it was
        if study and not (self._summary and self._summary.study is study):
            self._shell.say(tr("The review is ready."))
            self._summary = Summary(replay, study)
        elif not study:
            self._summary = None
        if self._told and self._told[0] is not replay.node:
            self._told = None
        if self.explanation and not (self.explanation.stands and self.is_reviewing):
            self._close()
        if not self.explanation:
            self._moves.follow_up(self._shown_tab == "moves" and not self._transport.is_playing)
        self._analyst.go_on(wants_review=self.is_reviewing)

    def drawings(self) -> list[Node]:
        return self.explanation.drawings() if self.explanation else self._moves.drawings()

    def caption(self) -> str:
        if self.explanation:
            return self.explanation.caption
        return self._told[1] if self._told and self._replay.analysing else ""

    def render(self, names: Sequence[str]) -> Node:
        replay, tab = self._replay, self._shown_tab
        labels = {"game": tr("Review"), "moves": tr("Best moves"), "lines": tr("Side lines")}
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

    def _explain(self, index: int) -> None:
        self._close()
        self._transport.pause()
        verdict = self._reviewing.game.verdicts()[index]
        self.explanation = Explanation(self._board, self._replay, index, verdict, self._close)

    def _close(self) -> None:
        if self.explanation:
            self.explanation.close()
        self.explanation = None

    def _toggle_summary(self) -> None:
        self._shows_summary = not self._shows_summary

    @property
    def _shown_tab(self) -> str:
        return self._tab if self._replay.can_move else "moves"

    def _tell(self, step_count: int, caption: str) -> None:
        self._close()
        self._transport.pause()
        self._replay.show(self._replay.tree.main_line[step_count])
        self._told = self._replay.node, caption
        self._shell.say(caption)

    def _body(self, names: Sequence[str]) -> Child:
        if self._shown_tab == "moves":
            return self._moves.render(names)
        if self._shown_tab == "lines":
            return self._lines.render()
        three = highlights(self._reviewing, self._replay, names, self._explain)
        if self._summary is None:
            label = tr("Reviewing the game\u2026")
            waiting = h("p", label, class_="aside"), progress_bar(label, self._reviewing.progress)
            return three, None if self._analyst.has_failed else waiting
        toggle, is_open = Action("summary", self._toggle_summary), self._shows_summary
        return (
            None if is_open else three,  # under them, it would open out of sight
            button(tr("The whole game"), toggle, "chart", aria_expanded=str(is_open).lower()),
            self._summary.render(names, self._transport, self._tell, self._explain)
            if is_open
            else None,
        )
