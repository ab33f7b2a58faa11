"""Files of many games: a backup, out and in, and records that have been joined."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from chasebox.core.errors import ChaseboxError, LimitError, NewerVersionError
from chasebox.core.limits import MAX_FILE_BYTES, MAX_TAGS
from chasebox.core.match import Match
from chasebox.core.words import phrase
from chasebox.table.store import facts, results, rule_sets
from chasebox.table.store import save as save_format
from chasebox.table.store.library import Change, Intake, Library
from chasebox.table.store.merge import Copy, family_of, short_hash
from chasebox.table.store.storage import DRAFT_PREFIX, Store, read_json

FORMAT = "chasebox-backup"
VERSION = 1
MAX_BACKUP_LENGTH = MAX_FILE_BYTES
MAX_BACKUP_GAMES = 20_000

_KEY = re.compile("[0-9a-f]{10}(-[0-9]{1,6})?")


class Report(NamedTuple):
    """What became of a file's games. Each is counted once, and only for what is really stored."""

    added: int = 0
    updated: int = 0
    known: int = 0
    no_room: int = 0
    unreadable: int = 0  # damaged or newer, and kept as they are
    junk: int = 0
    others: int = 0  # facts and drafts that were added or brought up to date


def write(library: Library) -> str:
    saves = {game.key: game.text for game in library.everything()}
    backup = {"format": FORMAT, "version": VERSION, "saves": saves}
    store = library.store
    if texts := facts.everything(store):
        backup["kept"] = texts
    if keys := store.keys_from(DRAFT_PREFIX):
        backup["drafts"] = {key.removeprefix(DRAFT_PREFIX): store.get(key) for key in keys}
    return json.dumps(backup, indent=0)


def is_json_object(text: str) -> bool:
    """By its start alone, so also when it is cut short. A record may start with a {comment}."""
    return re.match(r'\s*\{\s*"[^"]*"\s*:', text) is not None


def is_backup(text: str) -> bool:
    mark = rf'"format"\s*:\s*"{FORMAT}"|"saves"\s*:\s*\{{'
    return is_json_object(text) and re.search(mark, text) is not None


def restore(library: Library, text: str) -> Report:
    """Raises ChaseboxError, before it has changed anything."""
    backup, intake = _read(text), Intake(library)
    counts = Counter(_restore_texts(library.store, backup.get("kept", {}), _fact_key))
    counts.update(_restore_texts(library.store, backup.get("drafts", {}), _draft_key))
    copies, unread = [], []
    for key, stored in backup["saves"].items():
        try:
            save = save_format.read(stored)
            save.tags()
            own_key = key if _KEY.fullmatch(key) else family_of(save.to_match())
            if save.link.keys and not save.finished:
                save = save.having(save.link._replace(may_be_old=True))
            copies.append((Copy(own_key, save), stored))
        except ChaseboxError as fault:
            if _KEY.fullmatch(key) or isinstance(fault, NewerVersionError) or '"packed"' in stored:
                unread.append((key, stored))
            else:
                counts["junk"] += 1
    # The latest first, in case not all of them fit.
    for copy, stored in sorted(copies, key=lambda pair: -pair[0].save.updated):
        try:
            counts[intake.take(copy).change] += 1
        except ChaseboxError:
            unread.append((copy.key, stored))
    for key, stored in unread:
        own_key = key if _KEY.fullmatch(key) else short_hash(key.encode(errors="replace"))
        counts["unreadable" if intake.take_unread(own_key, stored) else Change.NO_ROOM] += 1
    return Report(**counts)


def take_records(library: Library, records: Iterable[tuple[Match, str]]) -> Report:
    """Each is a match with its notes: a game, or house rules."""
    intake, counts = Intake(library), Counter[str]()
    for match, notes in records:
        if rules := rule_sets.offered_by(match):
            change = rule_sets.adopt(library, match.listing, rules)
            counts["others" if change is Change.ADDED else change] += 1
            continue
        # Games with no Id would be one family, and one that begins like another its copy.
        if "Id" not in match.tags and len(match.tags) < MAX_TAGS:
            match.set_tag("Id", short_hash(match.to_packed()))
        counts[intake.take(library.copy_of(match, notes)).change] += 1
    return Report(**counts)


def _fact_key(name: str, text: object) -> str | None:
    return facts.FACT_PREFIX + name if facts.is_fact(name, text) else None


def _draft_key(game: str, text: object) -> str | None:
    is_short_text = isinstance(text, str) and len(text) <= facts.MAX_FACT_LENGTH
    return DRAFT_PREFIX + game if is_short_text and re.fullmatch("[a-z-]{1,40}", game) else None


def _restore_texts(
    store: Store, texts: object, key_of: Callable[[str, object], str | None]
) -> Iterable[str]:
    """The count that each adds to."""
    if not isinstance(texts, dict):
        yield "junk"
        return
    has_room = True
    for name, text in texts.items():
        keeper = results if name.startswith(f"{results.SECTION}:") else facts
        if not (key := key_of(name, text)):
            yield "junk"
        elif keeper.supersedes(text, store.get(key)):
            has_room = has_room and store.write(key, text, waits=False)
            yield "others" if has_room else Change.NO_ROOM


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
