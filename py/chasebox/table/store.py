"""Storage that never fails: what cannot be written is kept in memory, and tried again."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from chasebox.table.host import Storage

PAINT_KEY = "chasebox:paint"


class Unsaved(NamedTuple):
    value: str
    replaces: str | None  # what was stored when the writing first failed


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.unsaved: dict[str, Unsaved] = {}
        #: Where an unsaved value goes when another tab has written its key. None drops it.
        self.spare_key: Callable[[str], str | None] = lambda _: None

    def get(self, key: str) -> str | None:
        self._give_way(key)
        return self.unsaved[key].value if key in self.unsaved else self._stored(key)

    def get_json(self, key: str) -> Any:
        """The parsed value, or None if it is missing or damaged."""
        try:
            return json.loads(self.get(key) or "null")
        except (ValueError, RecursionError):
            return None

    def set(self, key: str, value: str) -> None:
        self.unsaved.pop(key, None)
        if self._write(key, value):
            self.retry()
        else:
            self.unsaved[key] = Unsaved(value, self._stored(key))
            self.remove(PAINT_KEY)  # only a cache, and large

    def set_if_room(self, key: str, value: str) -> None:
        self.retry()
        if self.unsaved or not self._write(key, value):
            self.remove(key)

    def remove(self, key: str) -> None:
        self.unsaved.pop(key, None)
        with suppress(OSError):
            self._storage.remove(key)
        self.retry()

    def keys_from(self, prefix: str) -> list[str]:
        try:
            stored = self._storage.keys()
        except OSError:
            stored = []
        return [key for key in dict.fromkeys([*stored, *self.unsaved]) if key.startswith(prefix)]

    def retry(self) -> None:
        """Write what is waiting, oldest first, for as long as there is room."""
        while self.unsaved:
            key = next(iter(self.unsaved))
            if not self._give_way(key):
                if not self._write(key, self.unsaved[key].value):
                    return
                del self.unsaved[key]

    def _give_way(self, key: str) -> bool:
        if key not in self.unsaved or self._stored(key) in (self.unsaved[key].replaces, None):
            return False
        ours = self.unsaved.pop(key)
        if spare := self.spare_key(key):
            self.unsaved[spare] = Unsaved(ours.value, None)
        return True

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.get(key)
        except OSError:
            return None

    def _write(self, key: str, value: str) -> bool:
        try:
            self._storage.set(key, value)
        except OSError:
            return False
        return True
