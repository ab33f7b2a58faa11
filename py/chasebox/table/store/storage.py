"""The one way to write. Nothing is removed until what takes its place is stored."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from chasebox.table.host import Storage

PAINT_KEY = "chasebox:paint"
DRAFT_PREFIX = "chasebox:draft:"  # the workshop's, one for each game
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


class _Waiting(NamedTuple):
    value: str
    over: str | None  # what was stored when the writing first failed


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._waiting: dict[str, _Waiting] = {}
        #: The keys of what any write may have the room of.
        self.caches: Callable[[], list[str]] = list
        #: The keys to give up, in this order, for a value that would otherwise have to wait.
        self.expendable: Callable[[], list[str]] = list
        #: Is handed a key and its waiting value when another tab has changed that key.
        self.on_displaced: Callable[[str, str], None] = lambda _key, _value: None

    def get(self, key: str) -> str | None:
        self._give_way(key)
        return self._waiting[key].value if key in self._waiting else self._stored(key)

    def get_json(self, key: str) -> Any:
        """The parsed value, or None if it is missing or damaged."""
        return read_json(self.get(key) or "null")

    def is_gone(self, key: str) -> bool:
        """Known to be absent, which blocked storage cannot tell."""
        return self.get(key) is None and self._differs(key, "")

    def keys_from(self, *prefixes: str) -> list[str]:
        try:
            stored = self._storage.keys()
        except OSError:
            stored = []
        return [key for key in dict.fromkeys([*stored, *self._waiting]) if key.startswith(prefixes)]

    @property
    def has_unsaved(self) -> bool:
        """Whether anything would be lost with this page. The page says so for as long as it is."""
        return bool(self._waiting)

    def write(
        self, key: str, value: str, *, replacing: Iterable[str] = (), waits: bool = True
    ) -> bool:
        """Whether it is stored. Only then are the keys that it is `replacing` removed.

        If it is not, it `waits` in memory, where it can be read and is tried again. What the user
        still has elsewhere need not wait: then nothing changes, and the caller must say so.
        """
        if self._put(key, value) or self._put_making_room(key, value, waits):
            self._waiting.pop(key, None)
            for old in replacing:
                self.remove(old)
            return True
        if waits:
            over = self._waiting[key].over if key in self._waiting else self._stored(key)
            self._waiting[key] = _Waiting(value, over)
        return False

    def cache(self, key: str, value: str) -> None:
        """For what can be done without. It takes nobody's room, and is never left stale."""
        if self._waiting or not self._put(key, value):
            self.remove(key)

    def remove(self, key: str) -> None:
        self._waiting.pop(key, None)
        with suppress(OSError):
            self._storage.remove(key)

    def retry(self) -> None:
        for key in list(self._waiting):
            self._give_way(key)
            if key in self._waiting:
                self.write(key, self._waiting[key].value)

    def _give_way(self, key: str) -> None:
        if key in self._waiting and self._differs(key, self._waiting[key].over):
            self.on_displaced(key, self._waiting.pop(key).value)

    def _put_making_room(self, key: str, value: str, may_evict: bool) -> bool:
        for each in self.caches():
            self.remove(each)
        if self._put(key, value):
            return True
        keys = self.expendable() if may_evict else ()
        spare = {each: text for each in keys if (text := self._stored(each))}
        growth = len(value) - len(old) if (old := self._stored(key)) else len(key + value)
        is_enough = spare and growth <= sum(len(each + text) for each, text in spare.items())
        # Storage that will not even take what it holds is short of more than room.
        if not (is_enough and self._put(*next(iter(spare.items())))):
            return False
        for each in spare:
            self.remove(each)
            if self._put(key, value):
                return True
        for each, text in spare.items():
            if not self._put(each, text):
                self._waiting[each] = _Waiting(text, None)
        return False

    def _differs(self, key: str, value: str | None) -> bool:
        try:
            return self._storage.get(key) != value
        except OSError:
            return False

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.get(key)
        except OSError:
            return None

    def _put(self, key: str, value: str) -> bool:
        try:
            self._storage.set(key, value)
        except OSError:
            return False
        return True
