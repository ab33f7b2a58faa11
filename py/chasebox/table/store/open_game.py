"""A saved game that this tab has open, to play or to write notes in, in step with other tabs."""

from contextlib import suppress

from chasebox.core import annotated
from chasebox.core.errors import ChaseboxError, LimitError
from chasebox.core.formats.packing import Packer
from chasebox.core.match import Match
from chasebox.core.tree import Tree
from chasebox.core.words import phrase
from chasebox.table.store import sealed
from chasebox.table.store.library import Library
from chasebox.table.store.merge import Copy, Relation, family_in, rebased
from chasebox.table.store.save import Save


class OpenGame:
    def __init__(self, library: Library, key: str) -> None:
        self._library, self._packer = library, Packer()
        self._played_while_deleted = False
        self.deleted = False  # in another tab: nothing is saved until `undelete`
        self.key = key
        self.save = self._stored = _save_at(library, key)
        self.match = self.save.to_match()

    def store(self) -> Relation | None:
        """Save the match. If another tab has changed it, tell how ours relates to theirs.

        After OLDER, this is their game. After DIVERGES, ours has another `key`.
        """
        library = self._library
        self.save = self.save.holding(self.match, library.now(), self._packer)
        self.deleted = self._played_while_deleted = library.is_deleted(self.key)
        if self.deleted:
            return None
        game = library.get(self.key)
        theirs = game.save if game else self._stored
        if theirs is None or theirs.packed != self._stored.packed:
            return self._merge()
        self.save = rebased(self._stored, self.save, theirs)
        if self.save.side_line and self.save.step_count > theirs.step_count:
            return self._merge()  # it may have overtaken the line that went on
        self._stored = self.save
        library.put(self.key, self.save)
        return None

    def follow(self) -> bool:
        """Take over what another tab has saved, and tell whether there was anything.

        If the game has split, this tab stays with its own line, under a new `key`.
        """
        self.deleted = self._library.is_deleted(self.key)
        if self._played_while_deleted:
            return not self.deleted and self.store() is Relation.OLDER
        game = self._library.get(self.key)
        if game is None or game.save is None or game.save == self._stored:
            return False
        theirs = Copy(self.key, game.save)
        if theirs.line is None:
            return False
        if theirs.match.steps[: len(self.match.history)] != self.match.steps:
            for other in self._library.everything(family_in(self.key)):
                if other.save and other.save.packed == self._stored.packed:
                    self._become(Copy(other.key, other.save, self.match))
                    return False
        self._become(theirs)
        return True

    def undelete(self) -> None:
        """Save a deleted game again, with what has been played in this tab since."""
        self._merge()

    def _merge(self) -> Relation:
        key, arrival = self.key, self._library.take(Copy(self.key, self.save, self.match))
        self._become(arrival.copy)
        is_elsewhere = arrival.key != key and arrival.relation is not Relation.OLDER
        return Relation.DIVERGES if is_elsewhere else arrival.relation

    def _become(self, copy: Copy) -> None:
        self.key, self.match = copy.key, copy.match
        self.save = self._stored = copy.save
        self.deleted = self._played_while_deleted = False


class Notebook:
    """It never writes a step of the game itself."""

    def __init__(self, library: Library, key: str) -> None:
        self._library, self.key, self.save = library, key, _save_at(library, key)
        self._read(self.save)

    def store(self) -> None:
        """Onto the latest save, whichever tab wrote it. Raises ChaseboxError."""
        game = self._library.get(self.key)
        if game is None or game.save is None:
            raise ChaseboxError(phrase("This game has been deleted, so nothing more is saved."))
        if game.save.notes != self.save.notes:
            self.tree.merge(_tree_of(self._match, game.save.notes))
        notes = annotated.write_notes(self.tree)
        self._library.write(self.key, game.save._replace(notes=notes).to_text())
        self.save = self.save._replace(notes=notes)

    def forget_changes(self) -> None:
        self._read(self.save)

    def follow(self) -> bool:
        """Take over what another tab has saved, and tell whether there was anything."""
        game = self._library.get(self.key)
        if game is None or game.save is None or game.save == self.save:
            return False
        self._read(game.save)
        return True

    def _read(self, save: Save) -> None:
        self._match = save.to_match()
        self.save, self.tree = save, _tree_of(self._match, save.notes)
        if save.summary.sealed and self._match.game.has_secrets:
            sealed.show_known_cards(self.tree, save)


def record_with(match: Match, notes: str) -> str:
    return annotated.write(_tree_of(match, notes)) if notes else match.to_record()


def _tree_of(match: Match, notes: str) -> Tree:
    tree = Tree(match)
    with suppress(LimitError):  # notes never keep a game from opening
        annotated.add_notes(tree, notes)
    return tree


def _save_at(library: Library, key: str) -> Save:
    game = library.get(key)
    if game is None:
        raise ChaseboxError(
            phrase("That game is not saved in this browser. To send a game to another, use Share.")
        )
    if game.save is None:
        raise game.fault or ChaseboxError()
    return game.save
