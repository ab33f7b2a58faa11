"""Deleted games, kept for a while in the room that nothing else needs."""

import re
from collections.abc import Callable
from typing import NamedTuple

from chasebox.table.store.storage import Store

BIN_PREFIX = "chasebox:bin:"
BIN_DAYS = 30
DAY = 24 * 60 * 60

_NAME = re.compile("([0-9]{1,14}):(.+)")


class Binned(NamedTuple):
    deleted_at: int  # milliseconds since 1970
    key: str  # where it lay

    @property
    def name(self) -> str:
        return f"{self.deleted_at}:{self.key}"

    def seconds_left(self, now: float) -> float:
        return self.deleted_at / 1000 + BIN_DAYS * DAY - now


class Bin:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now
        store.expendable = lambda: [BIN_PREFIX + entry.name for entry in self._all()]

    def entries(self) -> list[Binned]:
        """The latest first. Those whose time is up are erased on the way."""
        kept = []
        for entry in reversed(self._all()):
            if entry.seconds_left(self._now()) > 0:
                kept.append(entry)
            else:
                self.erase(entry)
        return kept

    def text(self, entry: Binned) -> str | None:
        return self._store.get(BIN_PREFIX + entry.name)

    def add(self, key: str, text: str) -> Binned | None:
        """None if there is no room."""
        entry = Binned(int(self._now() * 1000), key)
        while self.text(entry) is not None:
            entry = Binned(entry.deleted_at + 1, key)
        return entry if self._store.try_set(BIN_PREFIX + entry.name, text) else None

    def erase(self, entry: Binned) -> None:
        self._store.remove(BIN_PREFIX + entry.name)

    def _all(self) -> list[Binned]:
        names = (_NAME.fullmatch(key, len(BIN_PREFIX)) for key in self._store.keys_from(BIN_PREFIX))
        return sorted(Binned(int(name[1]), name[2]) for name in names if name)
