"""Merging a backup's saves into the library. Nothing already there is lost or rolled back."""

import re
from collections import Counter, defaultdict
from enum import Enum, auto

from chasebox.core.errors import ChaseboxError, LimitError, NewerVersionError
from chasebox.table.store import save as save_format
from chasebox.table.store.arrival import closest, merged, without_seats
from chasebox.table.store.bin import Binned
from chasebox.table.store.library import Library
from chasebox.table.store.merge import Relation, family_in, family_of, short_hash
from chasebox.table.store.notes import joined
from chasebox.table.store.save import Save

_KEY = re.compile("[0-9a-f]{10}(-[0-9]{1,6})?")


class Outcome(Enum):
    ADDED = auto()
    UPDATED = auto()
    KNOWN = auto()
    NO_ROOM = auto()
    UNREADABLE = auto()  # damaged or newer, and kept as it is
    JUNK = auto()


def restore_saves(library: Library, texts: dict[str, str]) -> Counter[Outcome]:
    merge = _Merge(library)
    outcomes: Counter[Outcome] = Counter()
    readable, unreadable = [], []
    for key, text in texts.items():
        try:
            save = save_format.read(text)
            save.tags()
            readable.append((key if _KEY.fullmatch(key) else family_of(save.to_match()), save))
        except ChaseboxError as fault:
            if _KEY.fullmatch(key) or isinstance(fault, NewerVersionError) or '"packed"' in text:
                unreadable.append((key, text))
            else:
                outcomes[Outcome.JUNK] += 1
    # The latest first, in case not all of them fit.
    for key, save in sorted(readable, key=lambda pair: -pair[1].updated):
        try:
            outcomes[merge.take(key, save)] += 1
        except ChaseboxError:
            unreadable.append((key, save.to_text()))
    outcomes.update(merge.keep_unread(key, text) for key, text in unreadable)
    library.rebuild_recent()
    return outcomes


class _Merge:
    """Lists the storage once, so that each save costs only a few calls."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._full = False
        self._taken: set[str] = set()
        self._last_number: Counter[str] = Counter()
        self._held: defaultdict[str, dict[str, Save]] = defaultdict(dict)  # before this merge
        self._key_of: dict[tuple[str, str], str] = {}  # by family, and packed match or raw text
        for item in library.everything():
            family = family_in(item.key)
            self._taken.add(item.key)
            self._key_of[family, item.save.packed if item.save else item.text] = item.key
            self._key_of[family, item.text] = item.key
            if item.save:
                self._held[family][item.key] = item.save
        self._binned: defaultdict[str, list[Binned]] = defaultdict(list)
        for entry in library.bin.entries():
            self._binned[entry.key].append(entry)

    def take(self, key: str, save: Save) -> Outcome:
        try:
            return self._take(key, save)
        except LimitError:  # the notes of the two copies do not fit into one
            return self._add(key, without_seats(save), save)

    def _take(self, key: str, save: Save) -> Outcome:
        family = family_in(key)
        held = self._held[family]
        if twin := self._key_of.get((family, save.packed)):
            if twin not in held:
                return Outcome.KNOWN
            result = held[twin]._replace(title=held[twin].title or save.title)
            if save.notes not in ("", result.notes):
                result = result._replace(notes=joined(save.to_match(), result.notes, save.notes))
            return Outcome.KNOWN if result == held[twin] else self._change(twin, result)
        match = save.to_match() if held else None
        relative = closest(match, held) if match else None
        if match is None or relative is None:
            return self._add(key, without_seats(save), save)
        _, result, _ = merged(relative, match, self._library.now(), save)
        if relative.relation is Relation.DIVERGES:
            return self._add(key, result, save)
        if result == relative.save:
            return Outcome.KNOWN
        return self._change(relative.key, result)

    def keep_unread(self, key: str, text: str) -> Outcome:
        key = key if _KEY.fullmatch(key) else short_hash(key.encode(errors="replace"))
        if (family_in(key), text) not in self._key_of:
            key = self._free_key(key)
            if not self._write(key, text):
                return Outcome.NO_ROOM
            self._key_of[family_in(key), text] = key
        return Outcome.UNREADABLE

    def _add(self, key: str, save: Save, as_it_came: Save) -> Outcome:
        free = self._free_key(key)
        if not self._write(free, save.to_text()):
            return Outcome.NO_ROOM
        self._key_of[family_in(key), as_it_came.packed] = free
        for entry in self._binned.pop(key, ()):
            if f'"{as_it_came.packed}"' in (self._library.bin.text(entry) or ""):
                self._library.bin.erase(entry)
        return Outcome.ADDED

    def _change(self, key: str, save: Save) -> Outcome:
        if not self._write(key, save.to_text()):
            return Outcome.NO_ROOM
        held = self._held[family_in(key)]
        self._key_of.pop((family_in(key), held[key].packed), None)
        held[key] = save
        return Outcome.UPDATED

    def _free_key(self, key: str) -> str:
        family = family_in(key)
        while key in self._taken:
            self._last_number[family] += 1
            key = f"{family}-{self._last_number[family] + 1}"
        self._taken.add(key)
        return key

    def _write(self, key: str, text: str) -> bool:
        self._full = self._full or not self._library.try_put_text(key, text)
        return not self._full
