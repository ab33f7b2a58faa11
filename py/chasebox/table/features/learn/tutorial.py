"""A game's lessons, on the real engine. Only the place among them is saved."""

from collections.abc import Sequence

from chasebox.core.errors import ChaseboxError
from chasebox.core.registry import find
from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, Node, classes, h
from chasebox.draw.scene import Spot
from chasebox.table.features.learn.lesson import LessonSession
from chasebox.table.host import Cancel
from chasebox.table.players import seating
from chasebox.table.session.session import Stepped
from chasebox.table.store.settings import Settings
from chasebox.table.ui.board import layout
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.sheets import BoardSheets
from chasebox.table.ui.celebration import celebration
from chasebox.table.ui.controls import button
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.shell import Shell

_STEP_PAUSE = 0.6  # a learner needs longer to see what the others do


class Tutorial(Screen):
    keeps_awake = True

    def __init__(self, shell: Shell, settings: Settings, game_id: str, from_game: str = "") -> None:
        """`from_game` is the key of a saved game to go back to."""
        self._shell, self._settings = shell, settings
        self._listing = listing = find(game_id)
        self._lessons = seating.presenter_of(listing).lessons()
        if not self._lessons:
            raise ChaseboxError(phrase("{game} has no tutorial.", game=listing.title))
        self._from_game = from_game
        self._back = f"play/{from_game}" if from_game else f"new/{listing.id}"
        place = settings["lessons"].get(listing.id)
        self._index = place if type(place) is int and 0 <= place < len(self._lessons) else 0
        self._session = LessonSession(self._lessons[self._index])
        self._cancel_step: Cancel | None = None
        self.board = BoardController(shell, self._session)
        self._sheets = BoardSheets(shell, self.board)

    def handlers(self) -> Sequence[object]:
        return self, self.board, self._sheets

    def prepare(self) -> None:
        self.title = tr(
            "{number} of {count}: {title}",
            number=self._index + 1,
            count=len(self._lessons),
            title=self._session.lesson.title,
        )
        shell, board = self._shell, self.board
        if not (news := board.update()):
            return
        if self._cancel_step:
            self._cancel_step()
        rest = max(0, board.rest_until - shell.now())
        if board.moment.turn.is_automatic:
            self._cancel_step = shell.later(rest + _STEP_PAUSE * shell.pace, self._session.hurry)
            return
        shell.say(self._text())
        if self._session.is_won and isinstance(news[-1], Stepped):
            shell.sound("win", rest)

    def render(self) -> Node:
        board, session, typing = self.board, self._session, self._settings["typing"]
        is_choosing = not (session.passed or session.lesson.script)
        has_won = session.passed and session.is_won
        tools = (
            button(tr("Hint"), "hint", "hint", "tool") if is_choosing else None,
            button(tr("Rules"), f"rules:{self._listing.id}", "rules", "tool"),
            button(tr("Skip"), "next", "next", "tool", id="skip"),
        )
        return layout.stage(
            board,
            self.title,
            tools,
            layout.dock(board, self._text(), board.scene.tray, self._buttons()),
            self._progress(typing),
            layout.move_box(board),
            celebration(board.presenter.confetti) if has_won else None,
            back=self._back,
            style=classes("lesson", typing and "typing"),
            id="stage-Tutorial",
            data_passed=str(self._session.passed).lower(),
        )

    def spots(self) -> Sequence[Spot]:
        return self.board.scene.spots

    def _progress(self, typing: bool) -> Node:
        previous = button(tr("Previous lesson"), "previous", "first", "tool bare")
        dots = [h("i", class_="done" * (n <= self._index)) for n in range(len(self._lessons))]
        return h(
            "div",
            previous if self._index else layout.SLOT,
            h("span", dots, class_="dots"),
            layout.typing_button(typing),
            class_="ticker",
        )

    def _text(self) -> str:
        lesson, passed = self._session.lesson, self._session.passed
        if passed is None:
            scene = self.board.scene
            return scene.prompt if scene.asks or self._session.is_under_way else lesson.text
        if passed:
            return lesson.praise
        return tr(
            "A legal move, but not the one for this lesson. Try again, with a hint on the board."
        )

    def _buttons(self) -> Child:
        if self._session.passed is None:
            return layout.scene_buttons(self.board)
        if not self._session.passed:
            return button(tr("Try again"), "again", "undo", "primary")
        if self._index + 1 < len(self._lessons):
            return button(tr("Next"), "next", "next", "primary")
        label = tr("Back to the game") if self._from_game else tr("Set up a game")
        return button(label, "next", "play", "primary")

    def on_hint(self, _: str) -> None:
        session = self._session
        if not session.passed:
            session.begin(session.lesson, shows_solution=True)
            self._shell.say(tr("Try {step}.", step=session.lesson.solution), aloud=False)

    on_again = on_hint

    def on_next(self, _: str) -> None:
        if self._index + 1 < len(self._lessons):
            self._open(self._index + 1)
        else:
            self._remember(0)
            self._settings.mark_taught(self._listing.id)
            self._shell.go(self._back, replace=True)

    def on_previous(self, _: str) -> None:
        self._open(max(0, self._index - 1))

    def _open(self, index: int) -> None:
        self._index = index
        self._shell.hush()
        self._session.begin(self._lessons[index])
        self._remember(index)

    def _remember(self, index: int) -> None:
        self._settings["lessons"] = {**self._settings["lessons"], self._listing.id: index}
