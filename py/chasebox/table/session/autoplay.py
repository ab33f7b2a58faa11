"""The steps that need nobody: dice, cards, forced moves and the computer's, at a human pace."""

import zlib
from collections.abc import Callable
from functools import partial
from typing import Protocol

from chasebox.table.host import Cancel
from chasebox.table.jobs import Answer, ChooseMove, Job, quick_move
from chasebox.table.players import seating
from chasebox.table.session.driver import Wait
from chasebox.table.session.referee import Referee
from chasebox.table.store.settings import Settings

_COMPUTER_PAUSE = 0.35  # on top of the last step's own rest


class Scheduler(Protocol):
    """Whatever it runs is drawn afterwards, and lapses when the screen is left."""

    def now(self) -> float: ...

    def later(self, seconds: float, work: Callable[[], object]) -> Cancel: ...

    def think(
        self, job: Job[Answer], answered: Callable[[Answer], object], failed: Callable[[], object]
    ) -> None: ...

    def stop_thinking(self) -> None: ...


class Autoplay:
    def __init__(self, referee: Referee, scheduler: Scheduler, settings: Settings) -> None:
        self._referee, self._scheduler = referee, scheduler
        self._settings = settings
        self._revision = referee.revision  # of the game, that the rest is about
        self._cancel_timer: Cancel | None = None
        self._is_thinking = self._is_due = False
        self._answer: str | None = None
        self._not_before = 0.0

    def go_on(self, rest_until: float) -> None:
        """See to the turn, unless that is under way or it needs a person."""
        self._drop_stale_work()
        referee, now = self._referee, self._scheduler.now()
        if self._cancel_timer or self._is_due or not referee.turn.is_automatic:
            return
        due = max(max(rest_until, now) + self._pause() * self._settings.pace, self._not_before)
        self._cancel_timer = self._scheduler.later(due - now, self._step)
        if self._level() == "hard" and self._not_before <= now:
            self.think(self._answered)

    def hurry(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
            self._step()

    def rush(self) -> None:
        """Make at once all the steps that need neither a person nor a search."""
        while self._referee.turn.is_automatic and self._level() != "hard":
            self._play_quick_step()

    def hold(self, seconds: float) -> None:
        self._drop_stale_work()
        self._not_before = self._scheduler.now() + seconds

    def stop(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
        if self._is_thinking:
            self._scheduler.stop_thinking()
        self._cancel_timer = self._answer = None
        self._is_thinking = self._is_due = False
        self._not_before = 0

    def think(self, use: Callable[[str], None]) -> None:
        """Search for the seat to act in the worker. If that fails, a quick move will do."""
        self._drop_stale_work()
        if not self._is_thinking:
            self._is_thinking = True
            thought = partial(self._thought, self._revision, use)
            job = ChooseMove(self._referee.match.to_packed(), "hard")
            self._scheduler.think(job, thought, thought)

    def _thought(self, revision: int, use: Callable[[str], None], step: str | None = None) -> None:
        if self._is_thinking and revision == self._referee.revision:
            self._is_thinking = False
            use(step or self._quick_move("normal"))

    def _drop_stale_work(self) -> None:
        if self._revision != self._referee.revision:
            self._revision = self._referee.revision
            self.stop()

    def _pause(self) -> float:
        referee = self._referee
        if referee.turn.wait is Wait.FORCED and not referee.unwatched:
            return seating.presenter_of(referee.match.listing).forced_pause
        return _COMPUTER_PAUSE if referee.turn.wait is Wait.COMPUTER else 0

    def _level(self) -> str | None:
        wait, seat = self._referee.turn
        if seat and wait is Wait.COMPUTER:
            return seating.computer_level(self._referee.match.tags, seat) or "normal"
        return None

    def _answered(self, step: str) -> None:
        self._answer = step
        if self._is_due:
            self._referee.play(step)

    def _step(self) -> None:
        self._cancel_timer, self._is_due = None, True
        if self._level() != "hard":
            self._play_quick_step()
        elif self._answer:
            self._referee.play(self._answer)
        else:
            self.think(self._answered)

    def _play_quick_step(self) -> None:
        referee, match = self._referee, self._referee.match
        if referee.unwatched:
            referee.watch_next()
        elif level := self._level():
            referee.play(self._quick_move(level))
        elif referee.turn.wait is Wait.FORCED:
            referee.play(match.game.forced(match.state) or "")
        else:
            referee.roll()

    def _quick_move(self, level: str) -> str:
        salt = zlib.crc32(self._referee.save.seed.encode())
        return quick_move(self._referee.match, level, salt)
