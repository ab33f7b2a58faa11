"""Storage that never fails: what cannot be written is kept in memory, and tried again."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from chasebox.table.host import Storage

PAINT_KEY = "chasebox:paint"
MAX_NESTING = 20

_STRING_OR_BRACKET = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|([\[{])|([\]}])', re.DOTALL)


def read_json(text: str) -> Any:
    """None if it is damaged or nested too deeply, which in Pyodide would kill the interpreter."""
    if text.count("[") + text.count("{") > MAX_NESTING:
        depth = 0
        for token in _STRING_OR_BRACKET.finditer(text):
            depth += bool(token[1]) - bool(token[2])
            if depth > MAX_NESTING:
                return None
    try:
        return json.loads(text)
    except ValueError:
        return None


class Unsaved(NamedTuple):
    value: str
    replaces: str | None  # what was stored when the writing first failed


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.unsaved: dict[str, Unsaved] = {}
        #: Where an unsaved value goes when another tab has written its key. None drops it.
        self.spare_key: Callable[[str], str | None] = lambda _: None
        #: The keys to give up, in this order, when storage is short.
        self.expendable: Callable[[], list[str]] = list

    def get(self, key: str) -> str | None:
        self._give_way(key)
        return self.unsaved[key].value if key in self.unsaved else self._stored(key)

    def get_json(self, key: str) -> Any:
        """The parsed value, or None if it is missing or damaged."""
        return read_json(self.get(key) or "null")

    def is_gone(self, key: str) -> bool:
        """Known to be absent, which blocked storage cannot tell."""
        self._give_way(key)
        return key not in self.unsaved and self._is_absent(key)

    def set(self, key: str, value: str) -> None:
        self.unsaved.pop(key, None)
        if self.try_set(key, value):
            self.retry()
        else:
            self.unsaved[key] = Unsaved(value, self._stored(key))

    def try_set(self, key: str, value: str) -> bool:
        """Write it now, making room if need be, or else not at all."""
        written = self._write(key, value) or self._write_making_room(key, value)
        if written:
            self.unsaved.pop(key, None)
        return written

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
            if not self._give_way(key) and not self.try_set(key, self.unsaved[key].value):
                return

    def _write_making_room(self, key: str, value: str) -> bool:
        for spare in (PAINT_KEY, *self.expendable()):
            with suppress(OSError):
                self._storage.remove(spare)
            if self._write(key, value):
                return True
        return False

    def _give_way(self, key: str) -> bool:
        """Drop or move a waiting value, if another tab has deleted or written its key."""
        if key not in self.unsaved:
            return False
        if self.unsaved[key].replaces is not None and self._is_absent(key):
            del self.unsaved[key]
            return True
        if self._stored(key) in (self.unsaved[key].replaces, None):
            return False
        ours = self.unsaved.pop(key)
        if spare := self.spare_key(key):
            self.unsaved[spare] = Unsaved(ours.value, None)
        return True

    def _is_absent(self, key: str) -> bool:
        try:
            return self._storage.get(key) is None
        except OSError:
            return False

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
