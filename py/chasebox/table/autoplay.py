"""The steps that need nobody: dice, cards, forced moves and the computer's, at a human pace."""

import zlib
from collections.abc import Callable
from typing import TYPE_CHECKING

from chasebox.core import chance
from chasebox.table import seating, thinking
from chasebox.table.host import Cancel
from chasebox.table.saves.open_game import OpenGame
from chasebox.table.turns import AUTOMATIC, Turn, Wait

if TYPE_CHECKING:
    from chasebox.table.app import App

_COMPUTER_PAUSE = 0.35  # on top of the last step's own rest


class Autoplay:
    def __init__(self, app: "App", game: OpenGame, play: Callable[[str], None]) -> None:
        self._app, self._game, self._play = app, game, play
        self._turn: Turn | None = None  # the one being seen to
        self._cancel_timer: Cancel | None = None
        self._question: object | None = None
        self._answer: str | None = None
        self._rested = False
        self._not_before = 0.0

    def go_on(self, turn: Turn, rest_until: float) -> None:
        """See to `turn`, unless that is under way or it needs a person."""
        if self._turn or turn.wait not in AUTOMATIC:
            return
        self._turn = turn
        pause = _COMPUTER_PAUSE if turn.wait is Wait.COMPUTER else 0
        if turn.wait is Wait.FORCED:
            pause = seating.presenter_of(self._game.match.listing).forced_pause
        now = self._app.host.now()
        due = max(max(rest_until, now) + pause * self._app.settings.pace, self._not_before)
        self._cancel_timer = self._app.later(due - now, self._step)
        if self._level() == "hard" and self._not_before <= now:
            self.think(self._answered)

    def hurry(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
            self._step()

    def hold(self, seconds: float) -> None:
        self._not_before = self._app.host.now() + seconds

    def stop(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
        if self._question:
            self._app.host.thinker.cancel()
        self._turn = self._cancel_timer = self._question = self._answer = None
        self._rested, self._not_before = False, 0

    def draw(self) -> str:
        match = self._game.match
        save, chances = self._game.save, match.game.chances(match.state)
        if save.undone and dict(chances).get(save.undone[0]):
            return save.undone[0]
        return chance.draw(chances, self._app.settings.secret, save.seed, match.chance_count)

    def think(self, use: Callable[[str], None]) -> None:
        """Search for the seat to act in the worker. If that fails, a quick move will do."""
        if self._question:
            return
        self._question = question = object()

        def answered(step: str | None = None) -> None:
            if self._question is question:
                self._question = None
                use(step or self._quick_move("normal"))

        request = thinking.move_request(self._game.match, "hard")
        callback = self._app.callback(answered)
        self._app.host.thinker.ask(request, callback, callback, lambda _: None)

    def _level(self) -> str | None:
        turn = self._turn
        if turn and turn.seat and turn.wait is Wait.COMPUTER:
            return seating.computer_level(self._game.match.tags, turn.seat)
        return None

    def _answered(self, step: str) -> None:
        self._answer = step
        if self._rested:
            self._play(step)

    def _step(self) -> None:
        self._cancel_timer, self._rested = None, True
        level = self._level()
        if self._turn is None:
            return
        if level is None:
            self._play(self._turn.forced_step or self.draw())
        elif level != "hard":
            self._play(self._quick_move(level))
        elif self._answer:
            self._play(self._answer)
        else:
            self.think(self._answered)

    def _quick_move(self, level: str) -> str:
        salt = zlib.crc32(self._game.save.seed.encode())
        return thinking.quick_move(self._game.match, level, salt)
