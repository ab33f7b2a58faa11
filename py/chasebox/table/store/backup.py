"""Every saved game, and all else that is kept, in one file, and back."""

import json
import re
from typing import Any, NamedTuple

from chasebox.core.errors import ChaseboxError, LimitError, NewerVersionError
from chasebox.core.limits import MAX_FILE_BYTES
from chasebox.core.words import phrase
from chasebox.table.store import kept
from chasebox.table.store.library import Library
from chasebox.table.store.restore import Outcome, restore_saves
from chasebox.table.store.storage import read_json

FORMAT = "chasebox-backup"
VERSION = 1
MAX_BACKUP_LENGTH = MAX_FILE_BYTES
MAX_BACKUP_GAMES = 20_000


class Restored(NamedTuple):
    added: int
    updated: int
    known: int
    no_room: int = 0
    unreadable: int = 0
    junk: int = 0
    kept: int = 0  # entries that were added besides games


def write(library: Library) -> str:
    saves = {item.key: item.text for item in library.everything()}
    backup = {"format": FORMAT, "version": VERSION, "saves": saves}
    if entries := kept.everything(library.store):
        backup["kept"] = entries  # which an older copy passes over
    return json.dumps(backup, indent=0)


def is_json_object(text: str) -> bool:
    """By its start alone, so also when it is cut short. A record may start with a {comment}."""
    return re.match(r'\s*\{\s*"[^"]*"\s*:', text) is not None


def is_backup(text: str) -> bool:
    mark = rf'"format"\s*:\s*"{FORMAT}"|"saves"\s*:\s*\{{'
    return is_json_object(text) and re.search(mark, text) is not None


def restore(library: Library, text: str) -> Restored:
    """Merge a backup into the library, and tell what is really stored."""
    backup = _read(text)
    added, no_room, junk = kept.restore(library.store, backup.get("kept", {}))
    outcomes = restore_saves(library, backup["saves"])
    outcomes.update({Outcome.NO_ROOM: no_room, Outcome.JUNK: junk})
    return Restored(**{outcome.name.lower(): outcomes[outcome] for outcome in Outcome}, kept=added)


def _read(text: str) -> dict[str, Any]:
    if len(text) > MAX_BACKUP_LENGTH:
        raise LimitError(
            phrase("A backup can have at most {most} characters.", most=f"{MAX_BACKUP_LENGTH:,}")
        )
    backup = read_json(text)
    if not isinstance(backup, dict):
        raise ChaseboxError(phrase("This backup is cut short, damaged or nested too deeply."))
    if backup.get("format") != FORMAT:
        raise ChaseboxError(phrase("This file is not a Chasebox backup."))
    version = backup.get("version")
    if isinstance(version, int) and version > VERSION:
        raise NewerVersionError(
            phrase("This backup was made by a newer Chasebox. Update, then open it.")
        )
    saves = backup.get("saves") if version == VERSION else None
    if not isinstance(saves, dict) or not all(isinstance(save, str) for save in saves.values()):
        raise ChaseboxError(phrase("This backup is damaged: its list of games is missing."))
    if len(saves) > MAX_BACKUP_GAMES:
        raise LimitError(
            phrase("A backup can have at most {most} games.", most=f"{MAX_BACKUP_GAMES:,}")
        )
    return backup
