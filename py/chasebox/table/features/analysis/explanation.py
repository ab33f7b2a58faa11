"""One decision on the board: the move that was played and the better one, each with its reason."""

from collections.abc import Callable, Sequence

from chasebox.bots.judge import Verdict
from chasebox.bots.review import is_mistake
from chasebox.core.words import percent, sentences, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.reasons import drawn
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.host import Cancel
from chasebox.table.session.session import Session
from chasebox.table.ui.actions import Action
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.why import Told, Why, praise, why
from chasebox.table.ui.controls import button

_PAUSE_SECONDS = 1.2  # before each part of a reply


class Explanation:
    def __init__(
        self,
        board: BoardController,
        replay: ReplayDriver,
        index: int,
        verdict: Verdict,
        leave: Callable[[], None],
    ) -> None:
        self._board, self._replay, self._leave = board, replay, leave
        self._place, entry = replay.tree.main_line[index], replay.tree.match.history[index]
        self._played, self._is_mistake = entry.step, is_mistake(verdict)
        self._better = verdict.advice if self._is_mistake else entry.step
        self._timer: Cancel | None = None
        replay.show(self._place)
        context, match = Session(replay).moment().context, replay.tree.match.copy(index)
        self.caption = tr("Turn {number}.", number=replay.main_log.turn_number(index + 1))
        if self._is_mistake:
            self._why = why(match, self._played, self._better, context)
            figures = tr(
                "{name} is then at {chance}; a better move gives {expected}.",
                name=context.name(entry.seat or 1),
                chance=percent(verdict.chance),
                expected=percent(verdict.best),
            )
            self.caption = sentences(self.caption, figures)
        else:
            self._why = Why(Told(""), praise(match, self._played, context))
            self.caption = sentences(self.caption, self._why.better.text)
        board.services.shell.say(self.caption)
        self._show(not self._is_mistake)

    @property
    def stands(self) -> bool:
        replay = self._replay
        return replay.analysing and replay.node is self._place

    def close(self) -> None:
        if self._timer:
            self._timer()
        if self.stands:
            self._replay.show(self._place)

    def drawings(self) -> list[Node]:
        told = self._why.better if self._shows_better else self._why.worse
        return drawn(told.marks, self._board.scene.size)

    def render(self) -> Child:
        back = button(tr("Back to the review"), Action("explained", self._leave), "back")
        if not self._is_mistake:
            return h("div", back, id="explanation")
        rows = (
            self._row("played", tr("Played"), self._why.worse, False),
            self._row("better", tr("Better"), self._why.better, True),
        )
        return h("div", rows, back, id="explanation")

    def _row(self, name: str, label: str, told: Told, is_better: bool) -> Node:
        return h(
            "button",
            h("b", label),
            h("span", told.text),
            type="button",
            id=f"why-{name}",
            class_="why-row",
            data_act=Action(f"why:{name}", self._show, is_better),
            aria_pressed=str(is_better == self._shows_better).lower(),
        )

    def _show(self, is_better: bool) -> None:
        self.close()
        self._shows_better = is_better
        self._replay.suggested = self._better if is_better else None
        if self._is_mistake:
            self._board.services.shell.say(
                (self._why.better if is_better else self._why.worse).text
            )
        if not is_better and self._why.reply:
            *luck, reply = self._why.reply
            self._act_out([[self._played], luck, [reply]])

    def _act_out(self, parts: Sequence[Sequence[str]]) -> None:
        def go_on() -> None:
            if not self._board.has_draft:
                for step in parts[0]:
                    self._replay.suppose(step)
                self._act_out(parts[1:])

        if parts:
            self._timer = self._board.services.shell.later(_PAUSE_SECONDS, go_on)
