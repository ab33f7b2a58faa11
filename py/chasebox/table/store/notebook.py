"""A saved game that is open for its notes. It never writes a step of the game itself."""

from chasebox.core import annotated
from chasebox.core.errors import ChaseboxError
from chasebox.core.words import phrase
from chasebox.table.store import notes
from chasebox.table.store.library import Library
from chasebox.table.store.open_game import OpenGame


class Notebook:
    def __init__(self, library: Library, key: str) -> None:
        game = OpenGame(library, key)
        self._library, self.key, self.save = library, key, game.save
        self.tree = notes.tree_of(game.match, game.save.notes)

    def store(self) -> None:
        """Onto the latest save, whichever tab wrote it. Raises ChaseboxError."""
        shelved = self._library.get(self.key)
        if shelved is None or shelved.save is None:
            raise ChaseboxError(phrase("This game has been deleted, so nothing more is saved."))
        if shelved.save.notes != self.save.notes:
            annotated.add_notes(self.tree, shelved.save.notes)
        text = notes.text_of(self.tree)
        self._library.put_text(self.key, shelved.save._replace(notes=text).to_text())
        self.save = self.save._replace(notes=text)

    def forget_changes(self) -> None:
        self.tree = notes.tree_of(self.tree.match, self.save.notes)

    def follow(self) -> bool:
        """Take over what another tab has saved, and tell whether there was anything."""
        shelved = self._library.get(self.key)
        if shelved is None or shelved.save is None or shelved.save == self.save:
            return False
        self.tree = notes.tree_of(shelved.save.to_match(), shelved.save.notes)
        self.save = shelved.save
        return True
