"""What a feature keeps besides games: small named texts in a section, which backups hold.

A feature needs only `library.facts("its-section")`. A backup may be restored while the feature is
not even loaded, so how two copies of a fact meet is told by the fact itself:

- One that is `put` is added where it is missing, and never changed by a backup.
- One that is `revise`d carries its date, and the latest stands. To remove it in a way that an older
  backup does not undo, revise it to a value that says so.
"""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any

from chasebox.table.store.storage import Store, read_json

FACT_PREFIX = "chasebox:kept:"
MAX_FACT_LENGTH = 10_000

_SECTION_AND_NAME = re.compile("[a-z-]{1,20}:[!-~]{1,100}")


class Facts:
    def __init__(self, store: Store, section: str, now: Callable[[], float]) -> None:
        self._store, self._prefix, self._now = store, f"{FACT_PREFIX}{section}:", now

    def get(self, name: str) -> str | None:
        return self._store.get(self._prefix + name)

    def items(self) -> list[tuple[str, str]]:
        return list(_texts(self._store, self._prefix).items())

    def put(self, name: str, text: str, replacing: Iterable[str] = (), waits: bool = True) -> bool:
        """As `Store.write`. Raises ValueError for what no backup could bring back."""
        key = self._prefix + name
        if not is_fact(key.removeprefix(FACT_PREFIX), text):
            raise ValueError(f"{key} is not a fact's name, or its text is too long")
        old = [self._prefix + each for each in replacing if each != name]
        return self._store.write(key, text, replacing=old, waits=waits)

    def remove(self, name: str) -> None:
        self._store.remove(self._prefix + name)

    def revise(self, name: str, value: Any) -> bool:
        """`value` is JSON. The revision is later than the last, whatever the clock says."""
        date = max(int(self._now() * 1000), _revision(self.get(name))[0] + 1)
        return self.put(name, json.dumps({"revised": date, "value": value}))

    def revisions(self) -> dict[str, Any]:
        """The latest value of each name. It may have come from a file, so check its shape."""
        found = ((name, *_revision(text)) for name, text in self.items())
        return {name: value for name, date, value in found if date}


def everything(store: Store) -> dict[str, str]:
    """By "section:name", also of sections that only a later version knows."""
    return _texts(store, FACT_PREFIX)


def is_fact(section_and_name: str, text: object) -> bool:
    is_short_text = isinstance(text, str) and len(text) <= MAX_FACT_LENGTH
    return is_short_text and bool(_SECTION_AND_NAME.fullmatch(section_and_name))


def supersedes(text: str, held: str | None) -> bool:
    date = _revision(text)[0]
    return held is None or (date > 0 and (date, text) > (_revision(held)[0], held))


def _revision(text: str | None) -> tuple[int, Any]:
    match read_json(text or ""):
        case {"revised": int(date), "value": value} if date > 0:
            return date, value
    return 0, None


def _texts(store: Store, prefix: str) -> dict[str, str]:
    return {key.removeprefix(prefix): store.get(key) or "" for key in store.keys_from(prefix)}
