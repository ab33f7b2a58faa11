"""A tutor that looks at a move against the computer before it is made."""

import json
from functools import partial
from typing import NamedTuple

from chasebox.bots import Option
from chasebox.core.words import tr
from chasebox.table import thinking
from chasebox.table.host import Thinker
from chasebox.table.players import seating
from chasebox.table.session.autoplay import Scheduler
from chasebox.table.session.referee import Referee
from chasebox.table.session.session import Remark
from chasebox.table.store.settings import Settings

BLUNDER = 0.12  # of winning chance
_THINKING_SECONDS = 0.5
_PATIENCE_SECONDS = 8  # the worker may have to start first


class Doubt(NamedTuple):
    move: Option
    better: Option


class Tutor:
    def __init__(
        self, referee: Referee, scheduler: Scheduler, thinker: Thinker, settings: Settings
    ) -> None:
        self._referee, self._scheduler = referee, scheduler
        self._thinker, self._settings = thinker, settings
        self._held: tuple[int, str] | None = None  # a revision of the game, and a step in it
        self._doubted: set[tuple[int, str]] = set()  # it speaks once of each
        self._doubt: Doubt | None = None
        self.has_listener = False  # a screen that takes its doubts

    @property
    def is_wanted(self) -> bool:
        """Only for one person against the computer, and only while the win is open."""
        match = self._referee.match
        is_fair = not seating.is_strict(match.tags) and not match.winners
        is_alone = seating.is_against_computer(match.tags, match.seat_count)
        return self.has_listener and self._settings["tutor"] and is_alone and is_fair

    def play(self, text: str) -> None:
        """At once, or when it has been found sound. Raises StepError."""
        referee, match = self._referee, self._referee.match
        move = referee.revision, match.try_step(match.state, text)[1]
        if move in self._doubted:
            self._held = None
            referee.play(move[1])
        elif move != self._held:
            self._held = move
            referee.news.append(Remark(tr("The tutor is looking at your move\u2026")))
            judged = partial(self._judged, move)
            call = self._scheduler.callback(judged)
            request = thinking.position_request(match, _THINKING_SECONDS, [move[1]], sees_all=False)
            self._thinker.ask(request, call, call, lambda _: None)
            self._scheduler.later(_PATIENCE_SECONDS, judged)

    def let_go(self) -> None:
        """The player has thought again, so a move that is being looked at is not made."""
        self._held = None

    def has_doubted(self, step: str) -> bool:
        return (self._referee.revision, step) in self._doubted

    def take_doubt(self) -> Doubt | None:
        doubt, self._doubt = self._doubt, None
        return doubt

    def _judged(self, move: tuple[int, str], answer: str | None = None) -> None:
        if move != self._held or move[0] != self._referee.revision:
            return
        self._held, step = None, move[1]
        options = [Option(*pair) for pair in json.loads(answer)[1]] if answer else []
        own = next((option for option in options if option.step == step), None)
        if own and options[0].chance - own.chance >= BLUNDER:
            self._doubted.add(move)
            self._doubt = Doubt(own, options[0])
        else:
            self._referee.play(step)
