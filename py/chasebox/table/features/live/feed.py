"""What one phone is told of a match. Everything about a game that leaves the table passes here."""

from collections.abc import Iterator, Sequence

from chasebox.core.game import Entry, Seat
from chasebox.core.match import Match
from chasebox.table.features.live.wire.messages import Begin, Seen, Standing, Update
from chasebox.table.session.viewpoint import Viewpoint

_STEPS_IN_A_MESSAGE = 50


class Feed:
    def __init__(self) -> None:
        self._begun: object = None
        self._told: Sequence[Entry] = ()
        self._tags: dict[str, str] = {}
        self._standing: Standing | None = None

    def news(
        self, game: int, match: Match, seat: Seat | None, standing: Standing
    ) -> Iterator[Begin | Update]:
        """Since the last call. When nothing is secret any more, the game is told again, whole."""
        viewpoint, history = Viewpoint(match, seat), match.history
        tags = viewpoint.tags()
        if self._begun != (game, seat, viewpoint.hides):
            self._begun = game, seat, viewpoint.hides
            self._told, self._tags, self._standing = (), tags, None
            yield Begin(game, seat, tags, viewpoint.view(0) if viewpoint.hides else None)
        kept = min(len(self._told), len(history))
        while kept and self._told[kept - 1] is not history[kept - 1]:
            kept -= 1
        now = dict.fromkeys(self._tags, "") | tags
        changed = {name: value for name, value in now.items() if value != self._tags.get(name, "")}
        if kept == len(self._told) == len(history) and not changed and standing == self._standing:
            return
        self._told, self._tags, self._standing = list(history), tags, standing
        for first in range(kept, max(len(history), kept + 1), _STEPS_IN_A_MESSAGE):
            last = min(first + _STEPS_IN_A_MESSAGE, len(history))
            steps = tuple(
                _seen(viewpoint, n) if viewpoint.hides else history[n - 1].step
                for n in range(first + 1, last + 1)
            )
            is_last = last == len(history)
            yield Update(first, steps, changed if is_last else {}, standing if is_last else None)


def _seen(viewpoint: Viewpoint, number: int) -> Seen:
    seen = viewpoint.seen(number)
    return Seen(seen.step, seen.seat, seen.events, seen.after)
