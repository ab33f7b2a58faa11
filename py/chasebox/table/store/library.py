"""All the saved games of this device, each under a key of its own."""

import json
from collections.abc import Callable
from typing import NamedTuple

from chasebox.core.errors import ChaseboxError
from chasebox.core.match import Match
from chasebox.table.store import results
from chasebox.table.store import save as save_format
from chasebox.table.store.bin import Bin, Binned
from chasebox.table.store.kept import Kept
from chasebox.table.store.merge import family_in, family_of, seed_of
from chasebox.table.store.save import Save
from chasebox.table.store.storage import Store

GAME_PREFIX = "chasebox:game:"
RECENT_KEY = "chasebox:recent"
RECENT_COUNT = 12

DAY = 24 * 60 * 60


class StoredGame(NamedTuple):
    """What lies under one key: a save, or the reason why it cannot be read."""

    key: str
    text: str
    save: Save | None
    fault: ChaseboxError | None = None


def shelved(key: str, text: str) -> StoredGame:
    try:
        return StoredGame(key, text, save_format.read(text))
    except ChaseboxError as fault:
        return StoredGame(key, text, None, fault)


class Library:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self.store = store
        self.now = now
        self.bin = Bin(store, now)
        store.spare_key = self._spare_key

    def facts(self, section: str) -> Kept:
        return Kept(self.store, section)

    def text(self, key: str) -> str | None:
        return self.store.get(GAME_PREFIX + key)

    def get(self, key: str) -> StoredGame | None:
        text = self.text(key)
        return None if text is None else shelved(key, text)

    def is_deleted(self, key: str) -> bool:
        return self.store.is_gone(GAME_PREFIX + key)

    def is_unsaved(self, key: str) -> bool:
        return GAME_PREFIX + key in self.store.unsaved

    def keys_of(self, family: str = "") -> list[str]:
        return [key[len(GAME_PREFIX) :] for key in self.store.keys_from(GAME_PREFIX + family)]

    def everything(self) -> list[StoredGame]:
        """What cannot be read, then the saves from the latest back."""
        found = filter(None, map(self.get, self.keys_of()))
        return sorted(found, key=lambda item: -item.save.updated if item.save else -float("inf"))

    def unfinished(self) -> list[StoredGame]:
        """The latest games to go on with, found without reading the others."""
        found = filter(None, map(self.get, self._recent_keys()))
        return [item for item in found if item.save and item.save.is_current]

    def put(self, key: str, save: Save) -> str:
        text = save.to_text()
        self.put_text(key, text)
        self._note_result(key, save)
        recent = self._recent_keys()
        others = [other for other in recent if other != key]
        wanted = [key, *others] if save.is_current else others
        if wanted != recent:
            self.store.set(RECENT_KEY, json.dumps(wanted[:RECENT_COUNT]))
        return text

    def put_text(self, key: str, text: str) -> None:
        self.store.set(GAME_PREFIX + key, text)

    def try_put_text(self, key: str, text: str) -> bool:
        return self.store.try_set(GAME_PREFIX + key, text)

    def add(self, match: Match, save: Save | None = None) -> str:
        """Save a match under a new key, and return that."""
        key = self.free_key(family_of(match))
        self.put(key, (save or Save(seed_of(match))).holding(match, self.now()))
        return key

    def free_key(self, key: str) -> str:
        """An unused key in the same family as `key`."""
        family = free = family_in(key)
        number = 1
        while self.text(free) is not None:
            number += 1
            free = f"{family}-{number}"
        return free

    def remove(self, key: str) -> None:
        item = self.get(key)
        self.store.remove(GAME_PREFIX + key)
        self._note_result(key, item and item.save)

    def all_results(self) -> list[results.Result]:
        """Of all games that have ended here. Those restored or saved earlier are taken in now."""
        for item in reversed(self.everything()):
            self._note_result(item.key, item.save)
        return results.read(self.facts(results.SECTION))

    def move_to_bin(self, key: str) -> Binned | None:
        """None, and the game stays, if the bin has no room for it."""
        text = self.text(key)
        if text is None:
            return None
        self.remove(key)  # first, so that full storage need not hold it twice
        entry = self.bin.add(key, text)
        if entry is None:
            self.put_text(key, text)
        self.rebuild_recent()
        return entry

    def take_from_bin(self, entry: Binned) -> str | None:
        """The key that the game has now, or None if it is no longer in the bin."""
        text = self.bin.text(entry)
        if text is None:
            return None
        key = entry.key if self.text(entry.key) in (None, text) else self.free_key(entry.key)
        self.bin.erase(entry)
        self.put_text(key, text)
        self.rebuild_recent()
        return key

    def rebuild_recent(self) -> list[str]:
        keys = [item.key for item in self.everything() if item.save and item.save.is_current]
        self.store.set(RECENT_KEY, json.dumps(keys[:RECENT_COUNT]))
        return keys[:RECENT_COUNT]

    @property
    def has_unsaved_games(self) -> bool:
        return any(key.startswith(GAME_PREFIX) for key in self.store.unsaved)

    def _note_result(self, key: str, save: Save | None) -> None:
        if save:
            results.note(self.facts(results.SECTION), family_in(key), save)

    def _spare_key(self, storage_key: str) -> str | None:
        key = storage_key.removeprefix(GAME_PREFIX)
        return GAME_PREFIX + self.free_key(key) if key != storage_key else None

    def _recent_keys(self) -> list[str]:
        keys = self.store.get_json(RECENT_KEY)
        if isinstance(keys, list):
            return [key for key in keys if isinstance(key, str)]
        return self.rebuild_recent() if self.keys_of() else []
