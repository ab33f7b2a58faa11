"""Storage that never fails: what cannot be written is kept in memory, and tried again."""

import json
from contextlib import suppress
from typing import Any

from chasebox.table.host import Storage

PAINT_KEY = "chasebox:paint"


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.unsaved: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        if key in self.unsaved:
            return self.unsaved[key]
        try:
            return self._storage.get(key)
        except OSError:
            return None

    def get_json(self, key: str) -> Any:
        """The parsed value, or None if it is missing or damaged."""
        try:
            return json.loads(self.get(key) or "null")
        except (ValueError, RecursionError):
            return None

    def set(self, key: str, value: str) -> None:
        self.unsaved[key] = value
        if not self._write(key):
            self.remove(PAINT_KEY)  # only a cache, and large
            self._write(key)
        else:
            self._retry()

    def set_if_room(self, key: str, value: str) -> None:
        try:
            self._storage.set(key, value)
        except OSError:
            self.remove(key)

    def remove(self, key: str) -> None:
        self.unsaved.pop(key, None)
        with suppress(OSError):
            self._storage.remove(key)
        self._retry()

    def keys_from(self, prefix: str) -> list[str]:
        try:
            stored = self._storage.keys()
        except OSError:
            stored = []
        return [key for key in dict.fromkeys([*stored, *self.unsaved]) if key.startswith(prefix)]

    def _retry(self) -> None:
        for key in list(self.unsaved):
            if not self._write(key):
                break

    def _write(self, key: str) -> bool:
        if key in self.unsaved:
            try:
                self._storage.set(key, self.unsaved[key])
            except OSError:
                return False
            del self.unsaved[key]
        return True
