"""A match as one viewer may see it. Nothing else hands a position to a presenter."""

from collections.abc import Sequence
from typing import Any

from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.draw.scene import SeenStep, ViewContext
from chasebox.table.players import seating
from chasebox.table.players.outcome import outcome_of


class Viewpoint:
    """It is made for one moment: after a step or a change of tags, make another."""

    def __init__(self, match: Match, viewer: Seat | None = None, hides: bool | None = None) -> None:
        self._match = match
        self.viewer = viewer
        self.names = seating.shown_names(seating.full_names(match))
        if hides is None:
            hides = seating.has_secrets(match) and not outcome_of(match).over
        self.hides = hides

    def view(self, step_count: int) -> Any:
        state = self._match.state_after(step_count)
        return self._match.game.view(state, self.viewer) if self.hides else state

    def seen(self, number: int) -> SeenStep:
        entry = self._match.history[number - 1]
        events = entry.events
        if self.hides:
            events = self._match.game.view_events(events, self.viewer)
        step = "" if entry.seat is None else entry.step
        return SeenStep(number, self.view(number - 1), self.view(number), events, entry.seat, step)

    def context(self, step_count: int, **more: Any) -> ViewContext:
        history = self._match.history
        moved = next((n for n in range(step_count, 0, -1) if history[n - 1].seat is not None), 0)
        return ViewContext(
            self.names,
            self.tags(),
            self.viewer,
            latest=self.seen(step_count) if step_count else None,
            last_move=self.seen(moved) if moved else None,
            **more,
        )

    def story(self) -> Sequence[str]:
        """Of a game that is decided. While hands are still secret, there is none."""
        match, count = self._match, len(self._match.history)
        if self.hides:
            return ()
        happened = [event for entry in match.history for event in entry.events]
        presenter = seating.presenter_of(match.listing)
        return presenter.story(self.view(count), happened, self.context(count))

    def tags(self) -> dict[str, str]:
        """A set-up position names every hand."""
        tags = dict(self._match.tags)
        if self.hides:
            tags.pop("Position", None)
        return tags
