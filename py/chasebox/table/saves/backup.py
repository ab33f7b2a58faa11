"""Every saved game in one file, and back."""

import json
import re
from collections import Counter
from typing import NamedTuple

from chasebox.core.errors import ChaseboxError, LimitError, NewerVersionError
from chasebox.table.saves import save as save_format
from chasebox.table.saves.arrival import Relation, admit
from chasebox.table.saves.library import Library, short_hash

FORMAT = "chasebox-backup"
VERSION = 1
MAX_BACKUP_LENGTH = 20_000_000
MAX_BACKUP_GAMES = 20_000

_KEY = re.compile("[0-9a-f]{10}(-[0-9]{1,6})?")


class Restored(NamedTuple):
    added: int
    updated: int
    known: int


def write(library: Library) -> str:
    saves = {item.key: item.text for item in library.everything()}
    return json.dumps({"format": FORMAT, "version": VERSION, "saves": saves}, indent=0)


def is_backup(text: str) -> bool:
    return re.match(rf'\s*\{{\s*"format"\s*:\s*"{FORMAT}"', text) is not None


def restore(library: Library, text: str) -> Restored:
    """Merge a backup into the library. Nothing already there is lost or rolled back."""
    relations = Counter(_restore_one(library, key, save) for key, save in _read(text).items())
    library.rebuild_recent()
    return Restored(
        added=relations[Relation.NEW] + relations[Relation.DIVERGES],
        updated=relations[Relation.EXTENDS],
        known=relations[Relation.SAME] + relations[Relation.OLDER],
    )


def _read(text: str) -> dict[str, str]:
    if len(text) > MAX_BACKUP_LENGTH:
        raise LimitError(f"A backup can have at most {MAX_BACKUP_LENGTH:,} characters.")
    try:
        backup = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ChaseboxError("This backup is cut short or damaged.") from error
    version = backup.get("version") if isinstance(backup, dict) else None
    if isinstance(version, int) and version > VERSION:
        raise NewerVersionError("This backup was made by a newer Chasebox. Update, then open it.")
    saves = backup.get("saves") if version == VERSION else None
    if not isinstance(saves, dict) or not all(isinstance(save, str) for save in saves.values()):
        raise ChaseboxError("This backup is damaged: its list of games is missing.")
    if len(saves) > MAX_BACKUP_GAMES:
        raise LimitError(f"A backup can have at most {MAX_BACKUP_GAMES:,} games.")
    return saves


def _restore_one(library: Library, key: str, text: str) -> Relation:
    key = key if _KEY.fullmatch(key) else short_hash(key.encode(errors="replace"))
    if library.text(key) is not None:
        if text == library.text(key):
            return Relation.SAME
        try:
            save = save_format.read(text)
            return admit(library, save.to_match(), save).relation
        except ChaseboxError:
            if text in map(library.text, library.keys_of(key.partition("-")[0])):
                return Relation.SAME
            key = library.free_key(key)  # kept as it is: a later version may read it
    library.put_text(key, text)
    return Relation.NEW
