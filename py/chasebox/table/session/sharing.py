"""A game on its way out: as a link, a message, a record or a report. Its words hold no secret."""

from enum import Enum, auto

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


class Owed(Enum):
    """What this device owes the players who are away."""

    NOTHING = auto()
    MOVE = auto()
    GAME = auto()  # an invitation, or an announcement
    SENT = auto()


class Sharing:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    @property
    def has_players_away(self) -> bool:
        return turns.has_players_away(self._referee.match, self._referee.save)

    @property
    def is_ready(self) -> bool:
        """Sent before the automatic steps are made, each device would make them in its own way."""
        referee = self._referee
        return not (seating.is_by_link(referee.match.tags) and referee.turn.is_automatic)

    def owed(self) -> Owed:
        referee, save = self._referee, self._referee.save
        fresh = referee.match.history[save.link.received :]
        if not self.has_players_away:
            return Owed.NOTHING
        if not save.link.unsent:
            return Owed.SENT if fresh or save.link.shared else Owed.NOTHING
        if any(entry.seat in (save.link.here) for entry in fresh):
            return Owed.MOVE
        return Owed.GAME

    def link(self, base_url: str) -> str:
        return self._referee.match.to_link(base_url)

    def file_words(self) -> list[str]:
        return [self._referee.match.listing.id, *seating.full_names(self._referee.match)]

    def record(self) -> str:
        return record_with(self._referee.match, self._referee.save.notes)

    def message(self, base_url: str) -> str:
        """Who did what, whose turn it is, and the link."""
        referee = self._referee
        choices = self._choices()
        lines = self._lines_since(choices[0] if choices else referee.save.link.received)
        if len(lines) > _MESSAGE_LINES:
            lines = [*lines[: _MESSAGE_LINES - 2], "\u2026", lines[-1]]
        news = sentences(*lines, self._what_next())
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

    def note_exposed(self) -> None:
        """The game may leave the device now, so an undo has to ask."""
        if self.has_players_away:
            referee = self._referee
            referee.note(referee.save.link._replace(shared=max(1, len(referee.match.history))))

    def note_sent(self) -> None:
        if self.has_players_away:
            self._referee.note(self._referee.save.link._replace(unsent=False))

    def _lines_since(self, step_count: int) -> list[str]:
        match = self._referee.match
        until = len(match.history)
        since = min(step_count, until)
        entries = Log(match).latest(Viewpoint(match), _SEARCHED_LINES, until, since)
        return [entry.line.text for entry in reversed(entries)]

    def _choices(self) -> list[int]:
        """The step counts before the real choices that are news: made here since the last link."""
        referee, match = self._referee, self._referee.match
        counts = [
            count
            for count in range(referee.save.link.received, len(match.history))
            if turns.turn_after(match, count, referee.here, True).wait is Wait.MOVE
        ]
        return counts if self.has_players_away else counts[-1:]

    def _what_next(self) -> str:
        referee = self._referee
        names, turn = Viewpoint(referee.match).names, turns.next_turn(referee.match, referee.save)
        if turn.wait is Wait.NOTHING:
            return headline(referee.outcome, names)
        return tr("Next to play: {name}.", name=names[turn.seat - 1]) if turn.seat else ""
