"""A game's lessons, on the real engine: first its rules, and then how to win."""

from collections.abc import Sequence

from chasebox.core.errors import ChaseboxError
from chasebox.core.registry import Listing
from chasebox.core.words import phrase, tr
from chasebox.draw.course import themes_of
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.offer import Lesson
from chasebox.table.features.learn.lesson import LessonDriver
from chasebox.table.host import Cancel
from chasebox.table.players import seating
from chasebox.table.session.driver import May, Stepped
from chasebox.table.session.session import Session
from chasebox.table.ui.actions import Action
from chasebox.table.ui.board import layout
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.sheets import rules_button
from chasebox.table.ui.celebration import celebration
from chasebox.table.ui.controls import button, link
from chasebox.table.ui.screen import Screen, Surface
from chasebox.table.ui.services import Services

_STEP_PAUSE = 0.6  # a learner needs longer to see what the others do


class Lessons(Screen):
    keeps_awake = True

    def __init__(
        self, services: Services, listing: Listing, lessons: Sequence[Lesson], index: int, back: str
    ) -> None:
        if not lessons:
            raise ChaseboxError(phrase("{game} has no tutorial.", game=listing.title))
        self._services, self._shell = services, services.shell
        self._listing, self._lessons, self._back = listing, lessons, back
        self._index = index if 0 <= index < len(lessons) else 0
        self._cancel_step: Cancel | None = None
        self._begin()

    def _remember(self, index: int) -> None:
        raise NotImplementedError

    def _onward(self) -> Child:
        """The buttons after the last lesson. That of `next` does what Skip does there."""
        raise NotImplementedError

    def _finish(self) -> None:
        self._shell.go(self._back, replace=True)

    def _begin(self, shows_solution: bool = False) -> None:
        self._driver = LessonDriver(self._lessons[self._index], shows_solution)
        self.board = BoardController(self._services, Session(self._driver))

    @property
    def spoken(self) -> str:
        return self._text()

    def follow_up(self) -> None:
        self.title = tr(
            "{number} of {count}: {title}",
            number=self._index + 1,
            count=len(self._lessons),
            title=self._driver.lesson.title,
        )
        shell, board = self._shell, self.board
        if not (news := board.update()):
            return
        if self._cancel_step:
            self._cancel_step()
        rest = max(0, board.rest_until - shell.now())
        if board.moment.turn.is_automatic:
            self._cancel_step = shell.later(rest + _STEP_PAUSE * shell.pace, self._driver.hurry)
            return
        shell.say(self._text())
        if self._driver.is_won and isinstance(news[-1], Stepped):
            self.board.sound("win", rest)

    def render(self) -> Node:
        board, driver = self.board, self._driver
        has_won = driver.passed and driver.is_won
        tools = (
            button(tr("Hint"), Action("hint", self._hint), "hint", "tool")
            if May.HINT in board.moment.may
            else None,
            rules_button(board),
            button(tr("Skip"), Action("next", self._next), "next", "tool", id="skip"),
        )
        return layout.stage(
            board,
            self.title,
            tools,
            layout.dock(board, self._text(), board.scene.tray, self._buttons()),
            self._progress(),
            layout.move_box(board),
            celebration(board.presenter.confetti) if has_won else None,
            back=self._back,
            style="lesson",
            id="stage-Tutorial",
            data_passed=str(self._driver.passed).lower(),
        )

    @property
    def surface(self) -> Surface:
        return self.board

    def _progress(self) -> Node:
        previous = button(
            tr("Previous lesson"),
            Action("previous", self._open, self._index - 1),
            "first",
            "tool bare",
        )
        dots = [h("i", class_="done" * (n <= self._index)) for n in range(len(self._lessons))]
        return h(
            "div",
            previous if self._index else layout.SLOT,
            h("span", dots, class_="dots"),
            layout.typing_button(self.board),
            class_="ticker",
        )

    def _text(self) -> str:
        lesson, passed = self._driver.lesson, self._driver.passed
        if passed is None:
            scene = self.board.scene
            return scene.prompt if scene.asks or self._driver.is_under_way else lesson.text
        if passed:
            return lesson.praise
        return tr(
            "A legal move, but not the one for this lesson. Try again, with a hint on the board."
        )

    def _buttons(self) -> Child:
        if self._driver.passed is None:
            return layout.scene_buttons(self.board)
        if not self._driver.passed:
            return button(tr("Try again"), Action("again", self._hint), "undo", "primary")
        if self._index + 1 < len(self._lessons):
            return button(tr("Next"), Action("next", self._next), "next", "primary")
        return self._onward()

    def _hint(self) -> None:
        self._begin(shows_solution=True)
        self._shell.say(tr("Try {step}.", step=self._driver.lesson.solution), aloud=False)

    def _next(self) -> None:
        if self._index + 1 < len(self._lessons):
            self._open(self._index + 1)
        else:
            self._finish()

    def _open(self, index: int) -> None:
        self._index = index
        self._shell.hush()
        was_typing = self.board.is_typing
        self._begin()
        self.board.is_typing = was_typing
        self._remember(index)


class Tutorial(Lessons):
    """The rules. Only the place among the lessons is saved."""

    def __init__(self, services: Services, listing: Listing, from_game: str = "") -> None:
        """`from_game` is the key of a saved game to go back to."""
        self._settings, self._from_game = services.settings, from_game
        place = self._settings["lessons"].get(listing.id)
        back = f"play/{from_game}" if from_game else f"new/{listing.id}"
        lessons = seating.presenter_of(listing).lessons()
        super().__init__(services, listing, lessons, place if type(place) is int else 0, back)

    def _remember(self, index: int) -> None:
        self._settings["lessons"] = {**self._settings["lessons"], self._listing.id: index}

    def _onward(self) -> Child:
        label = tr("Back to the game") if self._from_game else tr("Set up a game")
        strategy = Action("strategy", self._finish, f"lessons/{self._listing.id}")
        has_more = not self._from_game and themes_of(self._listing)
        return (
            button(tr("How to win"), strategy, "learn") if has_more else None,
            button(label, Action("next", self._next), "play", "primary"),
        )

    def _finish(self, address: str = "") -> None:
        self._remember(0)
        self._settings.mark_taught(self._listing.id)
        self._shell.go(address or self._back, replace=True)


class Strategy(Lessons):
    """The ideas that the reasons name. The address keeps the place."""

    def __init__(self, services: Services, listing: Listing, theme: str) -> None:
        lessons = {name: each.lesson for name, each in themes_of(listing).items() if each.lesson}
        self._themes = [*lessons]
        index = self._themes.index(theme) if theme in lessons else 0
        super().__init__(services, listing, [*lessons.values()], index, "practice")

    def _remember(self, index: int) -> None:
        self._shell.correct_address(f"lessons/{self._listing.id}/{self._themes[index]}")

    def _onward(self) -> Child:
        return (
            button(tr("Puzzles"), Action("next", self._next), "hint"),
            link(tr("Set up a game"), f"new/{self._listing.id}", "play", "primary"),
        )
