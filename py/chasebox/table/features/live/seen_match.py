"""A match as a phone knows it."""

from importlib import import_module
from typing import Any, Self

from chasebox.core import limits
from chasebox.core.game import Entry
from chasebox.core.match import Match
from chasebox.table.features.live.wire.messages import Begin, Seen, Update
from chasebox.table.features.live.wire.values import Reader, require
from chasebox.table.players import seating


class SeenMatch(Match):
    """Where nothing is secret, the true match: each step passes the rules here too.

    Otherwise its states are one seat's views, and its cards have no text. Whatever reads a
    match's history works on either. Bad data raises MalformedError or ChaseboxError.
    """

    is_whole = True

    @classmethod
    def begin(cls, message: Begin) -> Self:
        match = cls(message.tags)
        require(message.seat is None or message.seat in seating.seats(match))
        if message.first_view is not None:
            require(seating.has_secrets(match))
            match.is_whole = False
            match._first_state = match._view(message.first_view)
        return match

    def after(self, update: Update) -> Self:
        require(update.kept <= len(self.history))
        require(update.kept + len(update.steps) <= limits.MAX_STEPS)
        match = self.copy(update.kept)
        for name, value in update.tags.items():
            match.set_tag(name, value)
        for step in update.steps:
            require(isinstance(step, str) == self.is_whole)
            if isinstance(step, str):
                match.play(step)
            else:
                match._add(step)
        return match

    def _add(self, seen: Seen) -> None:
        require(seen.seat == self.to_act and len(seen.step) <= limits.MAX_STEP_LENGTH)
        module = import_module(f"{self.listing.package}.rules.events")
        kinds = [kind for kind in vars(module).values() if _is_defined_in(kind, module.__name__)]
        reader = self._reader()
        events = tuple(reader.one_of(kinds, e) for e in reader.read(tuple[Any, ...], seen.events))
        chance_count = self.chance_count + (seen.seat is None)
        self._history.append(
            Entry(seen.step, seen.seat, events, self._view(seen.view), chance_count)
        )

    def _view(self, data: Any) -> Any:
        return self._reader().one_of([type(self._first_state)], data)

    def _reader(self) -> Reader:
        return Reader(largest=999, longest=500, variant=self._first_state.variant)


def _is_defined_in(kind: object, module: str) -> bool:
    return isinstance(kind, type) and issubclass(kind, tuple) and kind.__module__ == module
