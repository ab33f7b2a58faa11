"""The driver of one lesson: a position on the real engine, with dice to roll or a move to make."""

from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.words import phrase
from chasebox.draw.offer import Lesson
from chasebox.table.session.driver import (
    Driver,
    Inbox,
    Jumped,
    May,
    Stepped,
    Turn,
    Wait,
    those_that_hold,
)
from chasebox.table.session.viewpoint import Viewpoint


class LessonDriver(Driver):
    def __init__(self, lesson: Lesson, shows_solution: bool = False) -> None:
        self.news = Inbox()
        self.lesson, self._shows_solution = lesson, shows_solution
        self.passed: bool | None = None
        self._match = match = Match.from_record(lesson.record)
        self._script = list(lesson.script)
        self._learner = match.to_act or match.game.turn_of(match.state)
        self.news.add(Jumped())

    @property
    def match(self) -> Match:
        return self._match

    @property
    def viewer(self) -> Seat | None:
        return self._learner

    @property
    def turn(self) -> Turn:
        if self.passed is not None:
            return Turn(Wait.NOTHING)
        if not self._script:
            return Turn(Wait.MOVE, self._learner)
        game, state = self._match.game, self._match.state
        seat = game.turn_of(state)
        rolls = seat == self._learner and game.waits_for_roll(state)
        return Turn(Wait.ROLL if rolls else Wait.FORCED, seat)

    @property
    def hint(self) -> str | None:
        is_due = self._shows_solution and self.turn.wait is Wait.MOVE
        return self.lesson.solution if is_due else None

    @property
    def why_not_now(self) -> str:
        if self.passed is None:
            return super().why_not_now
        return phrase("The move of this lesson has been made.")

    @property
    def is_under_way(self) -> bool:
        return len(self._script) < len(self.lesson.script)

    @property
    def is_won(self) -> bool:
        return self._learner in self._match.winners

    def may(self) -> set[May]:
        return those_that_hold({May.HINT: not (self.passed or self.lesson.script)})

    def play(self, step: str) -> None:
        self._match.play(step)
        if not self._script:
            seen = Viewpoint(self._match, self._learner).seen(self.step_count)
            self.passed = self.lesson.goal(seen)
        self.news.add(Stepped(self.step_count))

    def roll(self) -> None:
        self.play(self._script.pop(0))

    def hurry(self) -> None:
        if self.turn.is_automatic:
            self.roll()
