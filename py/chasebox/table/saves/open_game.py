"""A saved game that this tab has open, kept in step with other tabs."""

from typing import Any

from chasebox.core.errors import ChaseboxError
from chasebox.core.match import Match
from chasebox.table.saves.arrival import Relation, branch_title, compare
from chasebox.table.saves.library import Library


class OpenGame:
    def __init__(self, library: Library, key: str, match: Match | None = None) -> None:
        """`match` spares a replay, where the caller has just saved it under `key`."""
        shelved = library.get(key)
        if shelved is None:
            raise ChaseboxError(
                "That game is not saved in this browser. To send a game to another, use Share."
            )
        if shelved.save is None:
            raise shelved.fault or ChaseboxError()
        self._library = library
        self._text = shelved.text
        self.key = key
        self.save = shelved.save
        self.match = match or shelved.save.to_match()

    def play(self, step: str) -> None:
        was_chance = self.match.to_act is None
        self.match.play(step)
        if was_chance and self.save.undone:
            self.save = self.save._replace(undone=self.save.undone[1:])

    def take_back_to(self, step_count: int) -> None:
        """Dice and cards are remembered, since some may have come from another device."""
        undone = [entry.step for entry in self.match.history[step_count:] if entry.seat is None]
        while len(self.match.history) > step_count:
            self.match.undo()
        self.save = self.save._replace(
            undone=undone + (self.save.undone or []),
            played_on=self.save.played_on and bool(self.match.winners),
        )

    def store(self, **changes: Any) -> Relation | None:
        """Save the match. If another tab was first, tell how ours related to theirs."""
        library = self._library
        self.save = self.save._replace(**changes)
        relation = None
        if library.text(self.key) not in (self._text, None):
            theirs = self._reopened()
            relation, shared = compare(self.match, theirs.match) if theirs else (Relation.NEW, 0)
            if theirs and relation is Relation.OLDER:
                self._become(theirs)
                return relation
            if theirs and relation < Relation.OLDER:
                self.save = self.save._replace(title=theirs.save.title)
            else:
                self.key = library.free_key(self.key)
                self.save = self.save._replace(title=branch_title(self.match, shared))
        self.save = self.save.holding(self.match, library.now())
        self._text = library.put(self.key, self.save)
        return relation

    def follow(self) -> bool:
        """Take over what another tab has saved, if anything."""
        changed = self._library.text(self.key) not in (self._text, None)
        theirs = self._reopened() if changed else None
        if theirs:
            self._become(theirs)
        return theirs is not None

    def _reopened(self) -> "OpenGame | None":
        try:
            return OpenGame(self._library, self.key)
        except ChaseboxError:
            return None

    def _become(self, other: "OpenGame") -> None:
        self._text, self.save, self.match = other._text, other.save, other.match
