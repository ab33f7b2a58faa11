"""A game's mistakes, one after another, each as a puzzle. The worker judges the tries."""

from collections.abc import Callable

from chasebox.core.errors import ChaseboxError
from chasebox.core.match import Match
from chasebox.core.puzzles import outcome, wins
from chasebox.core.words import phrase, tr, translated
from chasebox.draw.markup import Child
from chasebox.draw.reasons import Reason
from chasebox.table.features.practice import verdicts
from chasebox.table.features.practice.solving import Solving
from chasebox.table.jobs import Weigh
from chasebox.table.players import announcements
from chasebox.table.session.driver import Remark
from chasebox.table.session.log import step_in_words
from chasebox.table.session.turns import Access, access_to
from chasebox.table.store.open_game import OpenGame
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button
from chasebox.table.ui.services import Services

MOST_MISTAKES = 8


class Mistakes(Solving):
    def __init__(self, services: Services, game: OpenGame, rest: str) -> None:
        """`rest` has the steps before each mistake, and which one is due: 12.40.77/2."""
        counts, _, number = rest.partition("/")
        if access_to(game.match, game.save) is not Access.FULL:
            raise ChaseboxError(phrase("Finish this game first. Then you can learn from it."))
        choices = {str(n): n for n, entry in enumerate(game.match.history) if entry.seat}
        wanted = counts.split(".", MOST_MISTAKES)
        if len(wanted) > MOST_MISTAKES or not all(word in choices for word in wanted):
            raise ChaseboxError(phrase("There is no such puzzle."))
        self._counts = [choices[word] for word in wanted]
        # A resignation would end each earlier position too, and uncover its hands.
        self._game = Match(announcements.without(game.match.tags), game.match.steps)
        self._index = next((n for n in range(len(wanted)) if str(n + 1) == number), 0)
        self._address = f"mistakes/{game.key}/{counts}"
        self.back = f"review/{game.key}"
        super().__init__(services, self._game.copy(self._counts[self._index]))

    @property
    def _mistake(self) -> str:
        return self._game.history[self._counts[self._index]].step

    def follow_up(self) -> None:
        number, count = self._index + 1, len(self._counts)
        self.title = tr("Mistake {number} of {count}", number=number, count=count)
        super().follow_up()

    def task(self) -> str:
        played = step_in_words(self.match, self._mistake)
        return tr("In the game: {move} Find a better move.", move=played)

    def judge(self, step: str) -> None:
        match, solution, context = self.match, self._driver.solution, self.board.moment.context
        if wins(match, step) or (solution and outcome(match, step) == outcome(match, solution)):
            self._shell.stop_thinking()
            self.decide(verdicts.right(match, step, context))
            return

        def weighed(chances: dict[str, float]) -> None:
            best = self._best_of(chances)
            self.decide(verdicts.on_mending(match, step, self._mistake, best, chances, context))

        self._weigh([step], weighed)

    def give_nudge(self) -> None:
        def found(chances: dict[str, float]) -> None:
            reason = self._reason_for(best := self._best_of(chances))
            played = reason and tr("After the move of the game: {fact}", fact=reason.worse.text)
            self.nudge(best, played or tr("Look at what your rivals can do next."))

        self._think_aloud(found)

    def show_solution(self) -> None:
        def found(chances: dict[str, float]) -> None:
            reason = self._reason_for(best := self._best_of(chances))
            self.reveal(best, translated(reason.better.text) if reason else "")

        self._think_aloud(found)

    def _reason_for(self, best: str) -> Reason | None:
        _, view, context, *_ = self.board.moment
        return self.board.presenter.reason(view, self._mistake, best, context)

    def _think_aloud(self, then: Callable[[dict[str, float]], None]) -> None:
        def found(chances: dict[str, float]) -> None:
            self.try_again()  # a move may have been begun meanwhile
            self.board.update()
            then(chances)

        self.try_again()
        self._weigh([], found)
        self._driver.news.add(Remark(tr("Thinking\u2026")))

    def _best_of(self, chances: dict[str, float]) -> str:
        played = outcome(self.match, self._mistake)
        others = [step for step in chances if outcome(self.match, step) != played]
        return max(others, key=chances.__getitem__, default=self._mistake)

    def onward(self, is_done: bool) -> Child:
        is_last = self._index + 1 == len(self._counts)
        label = tr("Back to the game") if is_last else tr("Next puzzle")
        return button(label, Action("next", self._next), style="primary" * is_done)

    def _next(self) -> None:
        self._shell.stop_thinking()
        if self._index + 1 == len(self._counts):
            self._shell.go(self.back, replace=True)
        else:
            self._index += 1
            self._shell.correct_address(f"{self._address}/{self._index + 1}")
            self._set(self._game.copy(self._counts[self._index]))

    def _weigh(self, steps: list[str], then: Callable[[dict[str, float]], None]) -> None:
        def failed() -> None:
            self.try_again()
            self._shell.notify(tr("The computer could not think about this. Try again."))

        self._shell.think(Weigh(self.match.to_packed(), steps), then, failed)
