"""The session of one puzzle: a position, one move to try in it, and what would follow."""

from chasebox.core.errors import StepError
from chasebox.core.match import Match
from chasebox.core.registry import Listing
from chasebox.core.words import phrase
from chasebox.draw.scene import NO_ANSWERS
from chasebox.table.players import seating
from chasebox.table.session.log import Log
from chasebox.table.session.session import Jumped, LogEntry, Moment, News, Stepped, Turn, Wait
from chasebox.table.session.viewpoint import Viewpoint


class PuzzleSession:
    def __init__(self, start: Match) -> None:
        assert start.to_act is not None
        self.start, self.solver = start, start.to_act
        self._options = frozenset(seating.facing(start, [NO_ANSWERS], [self.solver]))
        self._news: list[News] = []
        self.begin()

    def begin(self, solution: str | None = None) -> None:
        """Back to the position, with the solution drawn if one is given."""
        self._match = self.start.copy()
        self.solution = solution
        self.tried: str | None = None
        self._news.append(Jumped())

    @property
    def listing(self) -> Listing:
        return self.start.listing

    def moment(self) -> Moment:
        viewpoint, count = Viewpoint(self._match, self.solver), len(self._match.history)
        acting = self.tried is None
        hint = self.solution if acting else None
        context = viewpoint.context(count, acting=acting, hint=hint, options=self._options)
        turn = Turn(Wait.MOVE, self.solver) if acting else Turn(Wait.NOTHING)
        return Moment(count, viewpoint.view(count), context, turn)

    def take_news(self) -> list[News]:
        news, self._news = self._news, []
        return news

    def log(self, most: int) -> list[LogEntry]:
        return []

    def play(self, text: str) -> None:
        if self.tried is not None:
            raise StepError(phrase("A puzzle is one move, and that has been made."))
        self.go_on(text)
        self.tried = self._match.history[-1].step

    def go_on(self, step: str) -> None:
        self._match.play(step)
        viewpoint, number = Viewpoint(self._match, self.solver), len(self._match.history)
        self._news.append(Stepped(number, Log(self._match).of_step(viewpoint, number)))

    def hurry(self) -> None:
        """Nothing goes on by itself here."""
