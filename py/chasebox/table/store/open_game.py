"""A saved game that this tab has open, kept in step with other tabs."""

import os

from chasebox.core.errors import ChaseboxError
from chasebox.core.formats.packing import Packer
from chasebox.core.words import phrase
from chasebox.table.store.arrival import branch_title
from chasebox.table.store.library import Library
from chasebox.table.store.merge import Relation, compare

REMEMBERED_WRITERS = 4


class OpenGame:
    def __init__(self, library: Library, key: str) -> None:
        shelved = library.get(key)
        if shelved is None:
            raise ChaseboxError(
                phrase(
                    "That game is not saved in this browser. To send a game to another, use Share."
                )
            )
        if shelved.save is None:
            raise shelved.fault or ChaseboxError()
        self._library = library
        self._text = shelved.text
        self._packer = Packer()
        self._writer = os.urandom(3).hex()
        self._write_count = 0
        self._last_write: str | None = None  # ours, until another tab is seen to build on it
        self._played_while_deleted = False
        self.deleted = False  # in another tab: nothing is saved until `undelete`
        self.key = key
        self.save = shelved.save
        self.match = shelved.save.to_match()

    def store(self) -> Relation | None:
        """Save the match. If another tab was first, tell how ours related to theirs."""
        library = self._library
        self.deleted = self._played_while_deleted = library.is_deleted(self.key)
        if self.deleted:
            self.save = self.save.holding(self.match, library.now(), self._packer)
            return None
        relation = None
        if library.text(self.key) not in (self._text, None):
            theirs = self._reopened()
            relation, shared = compare(self.match, theirs.match) if theirs else (Relation.NEW, 0)
            if theirs and relation is Relation.OLDER:
                self._become(theirs)
                return relation
            if theirs and relation < Relation.OLDER:
                kept = theirs.save
                self.save = self.save._replace(
                    title=kept.title, notes=kept.notes, writes=kept.writes
                )
            else:
                self.key = library.free_key(self.key)
                self.save = self.save._replace(
                    title=branch_title(self.match, shared), side_line=True
                )
        self._write()
        return relation

    def follow(self) -> bool:
        """Take over what another tab has saved, if anything.

        If that has overwritten moves of ours unseen, they are saved again: under a new `key`,
        where the two games differ.
        """
        self.deleted = self._library.is_deleted(self.key)
        if self.deleted:
            return False
        if self._played_while_deleted:
            return self.store() is Relation.OLDER
        changed = self._library.text(self.key) not in (self._text, None)
        theirs = self._reopened() if changed else None
        if theirs is None:
            return False
        if self._was_overwritten_by(theirs):
            self.store()
            return False
        self._become(theirs)
        return True

    def undelete(self) -> None:
        """Save a deleted game again, as it stands in this tab."""
        library = self._library
        if library.is_deleted(self.key):
            entry = next((e for e in library.bin.entries() if e.key == self.key), None)
            if entry is None or library.take_from_bin(entry) is None:
                self._write()
        self.store()

    def _write(self) -> None:
        self._write_count += 1
        self._last_write = f"{self._writer}:{self._write_count}"
        others = [write for write in self.save.writes or () if not write.startswith(self._writer)]
        save = self.save._replace(writes=(self._last_write, *others)[:REMEMBERED_WRITERS])
        self.save = save.holding(self.match, self._library.now(), self._packer)
        self._text = self._library.put(self.key, self.save)

    def _was_overwritten_by(self, theirs: "OpenGame") -> bool:
        """By steps alone an undo looks the same, so a save names the writes that it builds on."""
        writes = theirs.save.writes  # an older Chasebox names none
        if not self._last_write or not writes or self._last_write in writes:
            return False
        return compare(self.match, theirs.match)[0] not in (Relation.SAME, Relation.OLDER)

    def _reopened(self) -> "OpenGame | None":
        try:
            return OpenGame(self._library, self.key)
        except ChaseboxError:
            return None

    def _become(self, other: "OpenGame") -> None:
        self._text, self.save, self.match = other._text, other.save, other.match
        self._last_write = None
