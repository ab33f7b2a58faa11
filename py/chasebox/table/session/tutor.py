"""A tutor that looks at a move against the computer before it is made."""

from collections.abc import Sequence
from functools import partial

from chasebox.bots import Option
from chasebox.core.words import tr
from chasebox.table.jobs import Assess
from chasebox.table.players import seating
from chasebox.table.session.autoplay import Scheduler
from chasebox.table.session.driver import Doubted, Remark
from chasebox.table.session.referee import Referee

BLUNDER = 0.12  # of winning chance
_THINKING_SECONDS = 0.5
_PATIENCE_SECONDS = 8  # the worker may have to start first


class Tutor:
    def __init__(self, referee: Referee, scheduler: Scheduler) -> None:
        self._referee, self._scheduler = referee, scheduler
        self._held: tuple[int, str] | None = None  # a revision of the game, and a step in it
        self._doubted: set[tuple[int, str]] = set()  # it speaks once of each

    @property
    def is_possible(self) -> bool:
        """Only for one person against the computer, and only while the win is open."""
        match = self._referee.match
        is_fair = not seating.is_strict(match.tags) and not match.winners
        is_alone = seating.is_against_computer(match.tags, match.seat_count)
        return is_alone and is_fair

    def play(self, text: str) -> None:
        """At once, or when it has been found sound. Raises StepError."""
        referee, match = self._referee, self._referee.match
        move = referee.revision, match.try_step(match.state, text)[1]
        if move in self._doubted:
            self._held = None
            referee.play(move[1])
        elif move != self._held:
            self._held = move
            referee.news.add(Remark(tr("The tutor is looking at your move\u2026")))
            judged = partial(self._judged, move)
            job = Assess(match.to_packed(), _THINKING_SECONDS, [move[1]], sees_all=False)
            self._scheduler.think(job, lambda found: judged(found[1]), judged)
            self._scheduler.later(_PATIENCE_SECONDS, judged)

    def let_go(self) -> None:
        """The player has thought again, so a move that is being looked at is not made."""
        self._held = None

    def has_doubted(self, step: str) -> bool:
        return (self._referee.revision, step) in self._doubted

    def _judged(self, move: tuple[int, str], options: Sequence[Option] = ()) -> None:
        if move != self._held or move[0] != self._referee.revision:
            return
        self._held, step = None, move[1]
        own = next((option for option in options if option.step == step), None)
        if own and options[0].chance - own.chance >= BLUNDER:
            self._doubted.add(move)
            self._referee.news.add(Doubted(own, options[0]))
        else:
            self._referee.play(step)
