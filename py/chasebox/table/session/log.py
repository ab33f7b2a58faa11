"""The log of a match: steps and announcements in words, under the number of their turn."""

from typing import NamedTuple

from chasebox.core.game import Seat
from chasebox.core.match import Entry, Match
from chasebox.draw.scene import Line, ViewContext
from chasebox.table.players import announcements, seating
from chasebox.table.session.viewpoint import Viewpoint


class LogEntry(NamedTuple):
    key: str  # stays the same while the step stands
    turn_number: int
    line: Line


class _Counted(NamedTuple):
    entry: Entry | None
    turn_number: int
    seat: Seat | None  # whose turn that is


class Log:
    def __init__(self, match: Match) -> None:
        self.match = match
        self._presenter = seating.presenter_of(match.listing)
        self._counted = [_Counted(None, 0, None)]  # by step number, as far as has been asked

    def of_step(self, viewpoint: Viewpoint, number: int) -> list[LogEntry]:
        """The latest line first."""
        context = ViewContext(viewpoint.names, viewpoint.tags(), viewpoint.viewer)
        lines = self._presenter.narrate(viewpoint.seen(number), context)
        turn = self.turn_number(number)
        return [LogEntry(f"{number}-{n}", turn, line) for n, line in enumerate(lines)][::-1]

    def latest(self, viewpoint: Viewpoint, most: int, until: int, since: int = 0) -> list[LogEntry]:
        """Of the steps after `since` up to `until`, and what was announced between them."""
        announced = announcements.read(self.match)
        last = len(self.match.history)
        found: list[LogEntry] = []
        for number in range(until, since - 1, -1):
            for index, each in reversed([*enumerate(announced)]):
                if min(each.step_count, last) == number:
                    line = Line(announcements.in_words(each, viewpoint.names), each.seat)
                    found.append(LogEntry(f"said-{index}", self.turn_number(number), line))
            if number > since:
                found += self.of_step(viewpoint, number)
            if len(found) >= most:
                break
        return found[:most]

    def turn_number(self, step_number: int) -> int:
        """A turn begins when another seat rolls or chooses. The deal counts for the first."""
        history, counted = self.match.history, self._counted
        del counted[len(history) + 1 :]
        while len(counted) > 1 and counted[-1].entry is not history[len(counted) - 2]:
            counted.pop()  # taken back
        for index in range(len(counted) - 1, step_number):
            _, turn, seat = counted[-1]
            actor = history[index].seat or self._roller(index) or seat
            counted.append(_Counted(history[index], turn + (actor != seat), actor))
        return max(1, counted[step_number].turn_number)

    def _roller(self, step_count: int) -> Seat | None:
        game, state = self.match.game, self.match.state_after(step_count)
        return game.turn_of(state) if game.waits_for_roll(state) else None


def step_in_words(match: Match, step: str) -> str:
    """What an onlooker's log would say first of a legal step."""
    after = match.copy()
    after.play(step)
    entries = Log(after).of_step(Viewpoint(after), len(after.history))
    return entries[-1].line.text if entries else ""
