"""The screens of the shipped puzzles: one of a grade, and the one of the day."""

import time
from collections.abc import Callable

from chasebox.core.puzzles import Puzzle
from chasebox.core.words import phrase, sentences, tr, translated
from chasebox.draw.course import themes_of
from chasebox.draw.markup import Child
from chasebox.table.features.practice import verdicts
from chasebox.table.features.practice.collection import Collection, next_of
from chasebox.table.features.practice.diary import Diary, day_at
from chasebox.table.features.practice.solving import Solving
from chasebox.table.store.library import DAY
from chasebox.table.ui.actions import CLOSE, Action
from chasebox.table.ui.controls import button, link, row
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Choices
from chasebox.table.ui.shell import Shell

_TITLES = {1: phrase("Easy puzzle"), 2: phrase("Medium puzzle"), 3: phrase("Hard puzzle")}


def address(game: str, puzzle: Puzzle, by_theme: bool = False) -> str:
    return f"puzzle/{game}/{puzzle.id}" + f"/{puzzle.theme}" * by_theme


def at_midnight(shell: Shell, work: Callable[[], None]) -> None:
    now = shell.now()
    shell.later(DAY - (now + time.localtime(now).tm_gmtoff) % DAY + 1, work)


class Graded(Solving):
    def __init__(
        self,
        services: Services,
        diary: Diary,
        collection: Collection,
        puzzle: Puzzle,
        theme: str = "",
    ) -> None:
        """With its `theme`, the next puzzle is of that theme, and otherwise of its grade."""
        super().__init__(services, puzzle.match())
        self._diary, self._collection, self._puzzle = diary, collection, puzzle
        self._game, self._by_theme = self.match.listing.id, theme == puzzle.theme
        self._theme = themes_of(self.match.listing)[puzzle.theme]
        self.title = translated(self._theme.name if self._by_theme else _TITLES[puzzle.grade])
        if self._by_theme:
            self._shell.correct_address(address(self._game, puzzle, by_theme=True))

    def give_nudge(self) -> None:
        self.nudge(self._puzzle.solutions[0], self._theme.nudge)

    def task(self) -> str:
        return verdicts.task_in_words(self._puzzle.goal, self.match)

    def judge(self, step: str) -> None:
        verdict = verdicts.on_puzzle(self._puzzle, self.match, step, self.board.moment.context)
        self._note(verdict.passed)
        self.decide(verdict)

    def _note(self, passed: bool) -> None:
        if passed and not self.is_revealed:
            self._diary.note_solved(self._game, self._puzzle.id)

    def show_solution(self) -> None:
        self.reveal(self._puzzle.solutions[0])

    def onward(self, is_done: bool) -> Child:
        return button(tr("Next puzzle"), Action("next", self._next), style="primary" * is_done)

    def _next(self) -> None:
        game, puzzle, collection = self._game, self._puzzle, self._collection
        alike = (
            collection.of_theme(game, puzzle.theme)
            if self._by_theme
            else collection.of_grade(game, puzzle.grade)
        )
        following = next_of(alike, self._diary.solved(game), puzzle.id)
        self._shell.go(address(game, following, self._by_theme), replace=True)


class Daily(Graded):
    """A new day brings its puzzle, unless a move for the old one is being built."""

    def __init__(self, services: Services, diary: Diary, collection: Collection) -> None:
        self._day = day_at(services.shell.now())
        super().__init__(services, diary, collection, collection.of_day(self._day))
        self.title = tr("Daily puzzle")
        at_midnight(self._shell, self.storage_changed)

    def storage_changed(self) -> None:
        if day_at(self._shell.now()) != self._day and not self.board.has_draft:
            self._shell.reopen()

    def _note(self, passed: bool) -> None:
        self._diary.note_try(self._day, passed)
        if not self._diary.was_shown(self._day):
            super()._note(passed)

    def praise(self, verdict: verdicts.Verdict) -> str:
        return sentences(verdict.text, self._diary.day_in_words(self._day))

    def show_solution(self, is_sure: bool = False) -> None:
        if self._diary.is_open(self._day) and not is_sure:
            buttons = row(
                button(tr("Keep trying"), CLOSE, style="primary", id="keep-trying"),
                button(
                    tr("Show the solution"),
                    Action("solution:sure", self.show_solution, True).closing(),
                ),
            )
            warning = tr("Then today's puzzle will not count for a streak.")
            self._shell.sheet = Choices(tr("Solution"), warning, buttons)
            return
        self._diary.note_shown(self._day)
        super().show_solution()

    def onward(self, is_done: bool) -> Child:
        if not is_done:
            return None
        share = button(tr("Share"), Action("share-daily", self._share), "share", "primary")
        return link(tr("More puzzles"), "practice"), share if self._diary.tries(self._day) else None

    def _share(self) -> None:
        self._outbox.send(self._diary.message(self._day, self._outbox.base_url))
