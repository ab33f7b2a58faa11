"""A game on its way out: as a link, a message, a record or a report. Its words hold no secret."""

from chasebox.core.words import sentences, tr
from chasebox.table.players import seating
from chasebox.table.players.outcome import headline
from chasebox.table.session import turns
from chasebox.table.session.driver import Wait
from chasebox.table.session.log import Log
from chasebox.table.session.referee import Referee
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.store.open_game import record_with

_MESSAGE_LINES = 4
_REPORT_LINES = 30
_SEARCHED_LINES = 400


class Sharing:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    def link(self, base_url: str) -> str:
        return self._referee.match.to_link(base_url)

    def file_words(self) -> list[str]:
        return [self._referee.match.listing.id, *seating.full_names(self._referee.match)]

    def record(self) -> str:
        return record_with(self._referee.match, self._referee.save.notes)

    def message(self, base_url: str) -> str:
        """Who did what, whose turn it is, and the link."""
        referee = self._referee
        lines = self._lines_since(self._last_choice())
        if len(lines) > _MESSAGE_LINES:
            lines = [*lines[: _MESSAGE_LINES - 2], "\u2026", lines[-1]]
        onward = self._what_next()
        news = sentences(*[line for line in lines if line not in onward], onward)
        words = tr("{game}: {news}", game=referee.match.listing.title, news=news)
        return f"{words}\n{self.link(base_url)}"

    def position(self) -> str:
        match = self._referee.match
        onlooker, count = Viewpoint(match), len(match.history)
        presenter = seating.presenter_of(match.listing)
        return presenter.describe(onlooker.view(count), onlooker.context(count))

    def report(self) -> str:
        """What has happened since the last report, and how things stand."""
        lines = self._lines_since(self._referee.save.play.reported)[-_REPORT_LINES:]
        return "\n".join([*lines, "", self.position()]).strip()

    def note_reported(self) -> None:
        referee = self._referee
        referee.note(referee.save.play._replace(reported=len(referee.match.history)))

    def _lines_since(self, step_count: int) -> list[str]:
        match = self._referee.match
        until = len(match.history)
        since = min(step_count, until)
        entries = Log(match).latest(Viewpoint(match), _SEARCHED_LINES, until, since)
        return [entry.line.text for entry in reversed(entries)]

    def _last_choice(self) -> int:
        """The count of steps before it."""
        match, here = self._referee.match, self._referee.here
        counts = reversed(range(len(match.history)))
        return next((n for n in counts if turns.turn_after(match, n, here).wait is Wait.MOVE), 0)

    def _what_next(self) -> str:
        referee = self._referee
        names, turn = Viewpoint(referee.match).names, turns.next_turn(referee.match, referee.save)
        if turn.wait is Wait.NOTHING:
            return headline(referee.outcome, names)
        return tr("Next to play: {name}.", name=names[turn.seat - 1]) if turn.seat else ""
