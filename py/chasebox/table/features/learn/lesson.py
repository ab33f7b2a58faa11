"""The session of one lesson: a position on the real engine, with dice to roll or a move to make."""

from chasebox.core.errors import StepError
from chasebox.core.match import Match
from chasebox.core.registry import Listing
from chasebox.core.typed import tidy_step
from chasebox.core.words import phrase
from chasebox.draw.offer import Lesson
from chasebox.table.session.log import Log
from chasebox.table.session.session import Jumped, LogEntry, Moment, News, Stepped, Turn, Wait
from chasebox.table.session.viewpoint import Viewpoint


class LessonSession:
    def __init__(self, lesson: Lesson) -> None:
        self._news: list[News] = []
        self.begin(lesson)

    def begin(self, lesson: Lesson, shows_solution: bool = False) -> None:
        self.lesson = lesson
        self.passed: bool | None = None
        self._shows_solution = shows_solution
        self._match = match = Match.from_record(lesson.record)
        self._script = list(lesson.script)
        self._learner = match.game.turn_of(match.state)
        self._news.append(Jumped())

    @property
    def listing(self) -> Listing:
        return self._match.listing

    @property
    def is_under_way(self) -> bool:
        return len(self._script) < len(self.lesson.script)

    @property
    def is_won(self) -> bool:
        return self._learner in self._match.winners

    def moment(self) -> Moment:
        viewpoint, count = Viewpoint(self._match, self._learner), len(self._match.history)
        turn = self._turn()
        hint = self.lesson.solution if self._shows_solution and turn.wait is Wait.MOVE else None
        context = viewpoint.context(count, acting=turn.wait in (Wait.MOVE, Wait.ROLL), hint=hint)
        return Moment(count, viewpoint.view(count), context, turn)

    def take_news(self) -> list[News]:
        news, self._news = self._news, []
        return news

    def log(self, most: int) -> list[LogEntry]:
        return []

    def play(self, text: str) -> None:
        wait = self._turn().wait
        if wait is Wait.NOTHING:
            raise StepError(phrase("The move of this lesson has been made."))
        if wait is Wait.MOVE:
            self._step(text)
        elif wait is not Wait.ROLL:
            raise StepError(phrase("It is not your move now. What you typed stays in the box."))
        elif tidy_step(text) in ("", "roll"):
            self._step(self._script.pop(0))
        else:
            raise StepError(phrase("Roll first: tap the die, or type roll."))

    def hurry(self) -> None:
        if self._turn().is_automatic:
            self._step(self._script.pop(0))

    def _turn(self) -> Turn:
        if self.passed is not None:
            return Turn(Wait.NOTHING)
        if not self._script:
            return Turn(Wait.MOVE, self._learner)
        game, state = self._match.game, self._match.state
        seat = game.turn_of(state)
        rolls = seat == self._learner and game.waits_for_roll(state)
        return Turn(Wait.ROLL if rolls else Wait.FORCED, seat)

    def _step(self, step: str) -> None:
        self._match.play(step)
        viewpoint, number = Viewpoint(self._match, self._learner), len(self._match.history)
        if not self._script:
            self.passed = self.lesson.goal(viewpoint.seen(number))
        self._news.append(Stepped(number, Log(self._match).of_step(viewpoint, number)))
