"""What a backup holds besides games: small entries in sections, such as house rules.

Restoring adds the entries that are missing and changes none. So an entry is one fact, named after
that fact, and then two devices merge with no loss and no duplicate.
"""

import re

from chasebox.table.store.storage import Store

KEPT_PREFIX = "chasebox:kept:"
MAX_ENTRY_LENGTH = 10_000

_SECTION_AND_NAME = re.compile("[a-z-]{1,20}:[!-~]{1,100}")


class Kept:
    def __init__(self, store: Store, section: str) -> None:
        self._store, self._prefix = store, f"{KEPT_PREFIX}{section}:"

    def get(self, name: str) -> str | None:
        return self._store.get(self._prefix + name)

    def put(self, name: str, text: str) -> bool:
        """False if storage is full or blocked: it then lasts only while the page is open."""
        self._store.set(self._prefix + name, text)
        return self._prefix + name not in self._store.unsaved

    def remove(self, name: str) -> None:
        self._store.remove(self._prefix + name)

    def items(self) -> list[tuple[str, str]]:
        return list(_entries(self._store, self._prefix).items())


def everything(store: Store) -> dict[str, str]:
    """By "section:name", also of sections that only a later version knows."""
    return _entries(store, KEPT_PREFIX)


def restore(store: Store, entries: object) -> tuple[int, int, int]:
    """How many of a backup's entries were added, did not fit, and were no entries at all."""
    if not isinstance(entries, dict):
        return 0, 0, 1
    valid = {KEPT_PREFIX + key: text for key, text in entries.items() if _is_entry(key, text)}
    missing = [key for key in valid if store.get(key) is None]
    added = sum(store.try_set(key, valid[key]) for key in missing)
    return added, len(missing) - added, len(entries) - len(valid)


def _is_entry(key: str, text: object) -> bool:
    is_short_text = isinstance(text, str) and len(text) <= MAX_ENTRY_LENGTH
    return is_short_text and bool(_SECTION_AND_NAME.fullmatch(key))


def _entries(store: Store, prefix: str) -> dict[str, str]:
    return {key.removeprefix(prefix): store.get(key) or "" for key in store.keys_from(prefix)}
