"""The screen on which any puzzle is solved. Its subclasses say where the puzzle comes from."""

from collections.abc import Sequence

from chasebox.core.match import Match
from chasebox.core.words import sentences, tr
from chasebox.draw.markup import Child, Node
from chasebox.draw.reasons import Mark, drawn
from chasebox.table.features.practice.driver import PuzzleDriver
from chasebox.table.features.practice.verdicts import Verdict
from chasebox.table.host import Cancel
from chasebox.table.session.session import Session
from chasebox.table.ui.actions import Action
from chasebox.table.ui.board import layout
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.sheets import position_button, rules_button
from chasebox.table.ui.board.why import Told, praise, way_of
from chasebox.table.ui.controls import button
from chasebox.table.ui.screen import Screen, Surface
from chasebox.table.ui.services import Services

_PAUSE_SECONDS = 0.7  # before each part of a reply


class Solving(Screen):
    keeps_awake = True
    back = "practice"

    def __init__(self, services: Services, match: Match) -> None:
        self._services, self._shell, self._outbox = services, services.shell, services.outbox
        self._timer: Cancel | None = None
        self._verdict: Verdict | None = None
        self._is_judged = False
        self._set(match)

    # What a subclass gives

    def task(self) -> str:
        raise NotImplementedError

    def judge(self, step: str) -> None:
        """Calls `decide`, now or later."""
        raise NotImplementedError

    def give_nudge(self) -> None:
        """Calls `nudge`, now or later."""
        raise NotImplementedError

    def show_solution(self) -> None:
        """Calls `reveal`, now or later."""
        raise NotImplementedError

    def onward(self, is_done: bool) -> Child:
        """The buttons that lead away."""
        raise NotImplementedError

    def praise(self, verdict: Verdict) -> str:
        return verdict.text

    # What it may call

    def _set(self, match: Match) -> None:
        self.match = match
        self._driver = PuzzleDriver(match)
        self.board = BoardController(self._services, Session(self._driver))
        self._spoken = ""
        self._nudge: Told | None = None
        self._solution = Told("")
        self._begin(None)

    @property
    def is_revealed(self) -> bool:
        return self._driver.solution is not None

    def decide(self, verdict: Verdict) -> None:
        self._verdict = verdict
        rest = max(0, self.board.rest_until - self._shell.now())
        if verdict.passed:
            self.board.sound("score", rest)
        elif verdict.reply:
            *dice, move = verdict.reply
            self._later(rest, [dice, [move]])

    def nudge(self, solution: str, text: str) -> None:
        """It costs nothing. Where several pieces can move, it rings the right one."""
        self._begin(None)
        steps, context = self.match.legal_steps(), self.board.moment.context
        ways = (way_of(self.match, step, context) for step in (solution, steps[0], steps[-1]))
        starts = [way[0].points[0] for way in ways if way and len(way[0].points) > 1]
        if len(set(starts)) > 1:
            self._nudge = Told(sentences(text, tr("Move the ringed piece.")), [Mark(starts[:1])])
        else:
            self._nudge = Told(text)

    def reveal(self, solution: str, reason: str = "") -> None:
        self._begin(solution)
        text, marks = praise(self.match, solution, self.board.moment.context)
        self._solution = Told(text if reason in text else sentences(text, reason), marks)
        self._shell.say(solution, aloud=False)

    # The screen

    @property
    def spoken(self) -> str:
        return self._text()

    def follow_up(self) -> None:
        self.board.update()
        if self._driver.tried and not self._is_judged:
            self._is_judged = True
            self.judge(self._driver.tried)
        self.board.decorations = drawn(self._marks(), self.board.scene.size)
        if self._spoken != (text := self._text()):
            self._spoken = text
            self._shell.say(text)

    def render(self) -> Node:
        board, verdict = self.board, self._verdict
        tools = (
            button(tr("Solution"), Action("solution", self.show_solution), "eye", "tool")
            if self._nudge
            else button(tr("Hint"), Action("nudge", self.give_nudge), "hint", "tool"),
            rules_button(board),
            position_button(board, "tool bare"),
        )
        return layout.stage(
            board,
            self.title,
            tools,
            layout.dock(board, self._text(), board.scene.tray, self._buttons()),
            layout.move_box(board),
            back=self.back,
            style="lesson puzzle",
            id="stage-Puzzle",
            data_passed=str(verdict and verdict.passed).lower(),
        )

    @property
    def surface(self) -> Surface:
        return self.board

    def record(self) -> str:
        return self.match.to_record()

    def try_again(self) -> None:
        self._begin(self._driver.solution)

    def _begin(self, solution: str | None) -> None:
        if self._timer:
            self._timer()
        self._driver.begin(solution)
        self._verdict = None
        self._is_judged = False

    def _later(self, seconds: float, parts: list[list[str]]) -> None:
        def act_out() -> None:
            for step in parts[0]:
                self._driver.go_on(step)
            if parts[1:]:
                self._later(0, parts[1:])

        self._timer = self._shell.later(seconds + _PAUSE_SECONDS, act_out)

    def _text(self) -> str:
        board, driver, verdict = self.board, self._driver, self._verdict
        if verdict:
            return self.praise(verdict) if verdict.passed else verdict.text
        if driver.tried:
            return tr("Thinking\u2026")
        if board.scene.asks:
            return board.scene.prompt
        if driver.solution:
            return self._solution.text
        if board.has_draft:
            return sentences(self.task(), board.scene.prompt)
        return sentences(self.task(), self._nudge.text if self._nudge else "")

    def _marks(self) -> Sequence[Mark]:
        if self._verdict:
            return self._verdict.marks
        if self._driver.tried or self.board.has_draft:
            return ()
        told = self._solution if self.is_revealed else self._nudge
        return told.marks if told else ()

    def _buttons(self) -> Child:
        if not self._driver.tried:
            if self.is_revealed and not self.board.has_draft:
                return self.onward(True)
            return layout.scene_buttons(self.board)
        if self._verdict is None:
            return None
        if self._verdict.passed:
            return self.onward(True)
        return self.onward(False), button(
            tr("Try again"), Action("again", self.try_again), "undo", "primary"
        )
