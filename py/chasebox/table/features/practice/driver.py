"""The driver of one puzzle: a position, one move to try in it, and what would follow."""

from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.words import phrase
from chasebox.draw.scene import NO_ANSWERS
from chasebox.table.players import seating
from chasebox.table.session.driver import Driver, Inbox, Jumped, Stepped, Turn, Wait


class PuzzleDriver(Driver):
    def __init__(self, start: Match) -> None:
        assert start.to_act is not None
        self.news = Inbox()
        self.start, self.solver = start, start.to_act
        self.begin()

    def begin(self, solution: str | None = None) -> None:
        """Back to the position, with the solution drawn if one is given."""
        self._match = self.start.copy()
        self.solution = solution
        self.tried: str | None = None
        self.news.add(Jumped())

    @property
    def match(self) -> Match:
        return self._match

    @property
    def viewer(self) -> Seat:
        return self.solver

    @property
    def turn(self) -> Turn:
        return Turn(Wait.NOTHING) if self.tried else Turn(Wait.MOVE, self.solver)

    @property
    def options(self) -> frozenset[str]:
        return frozenset(seating.facing(self.start, [NO_ANSWERS], [self.solver]))

    @property
    def hint(self) -> str | None:
        return None if self.tried else self.solution

    @property
    def why_not_now(self) -> str:
        return phrase("A puzzle is one move, and that has been made.")

    def play(self, step: str) -> None:
        self.go_on(step)
        self.tried = self._match.history[-1].step

    def go_on(self, step: str) -> None:
        self._match.play(step)
        self.news.add(Stepped(self.step_count))
