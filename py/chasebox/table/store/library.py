"""All the games of this device, saved and deleted, and the one way in for a copy of one."""

import json
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from enum import StrEnum, auto
from types import MappingProxyType
from typing import NamedTuple

from chasebox.core.errors import ChaseboxError
from chasebox.core.game import Tags
from chasebox.core.match import Match
from chasebox.table.players import announcements
from chasebox.table.players.announcements import Announcement
from chasebox.table.players.rematch import FORERUNNER_TAG
from chasebox.table.store import merge, results, sealed
from chasebox.table.store import save as save_format
from chasebox.table.store.facts import Facts
from chasebox.table.store.merge import Copy, Relation, family_in, family_of, seed_of
from chasebox.table.store.save import LinkPart, Save
from chasebox.table.store.storage import PAINT_KEY, Store

GAME_PREFIX = "chasebox:game:"
BIN_PREFIX = "chasebox:bin:"
RECENT_KEY = "chasebox:recent"
RECENT_COUNT = 12
BIN_DAYS = 30
DAY = 24 * 60 * 60

# localStorage has no lock, so a tab may overwrite a save that it has not heard of yet. Each write
# therefore leaves a receipt under a key of its own, and removes the receipt of the text that it
# builds on. A receipt that differs from its game was overwritten unseen, and any tab merges it.
RECEIPT_PREFIX = "chasebox:receipt:"
RECEIPT_SECONDS = 60

_BIN_KEY = re.compile(f"{BIN_PREFIX}([0-9]{{1,14}}):(.+)")


class StoredGame(NamedTuple):
    """What lies under one key: a save, or the reason why it cannot be read."""

    key: str
    text: str
    save: Save | None
    fault: ChaseboxError | None = None
    deleted_at: int | None = None  # in the bin: milliseconds since 1970

    @property
    def name(self) -> str:
        """Unlike its key, this tells it from every other game in the bin."""
        return self.key if self.deleted_at is None else f"{self.deleted_at}:{self.key}"

    @property
    def storage_key(self) -> str:
        return (GAME_PREFIX if self.deleted_at is None else BIN_PREFIX) + self.name

    def seconds_left(self, now: float) -> float:
        return (self.deleted_at or 0) / 1000 + BIN_DAYS * DAY - now


class Change(StrEnum):
    """What an arriving copy did to the saved games."""

    ADDED = auto()
    UPDATED = auto()
    KNOWN = auto()
    NO_ROOM = auto()


class Arrival(NamedTuple):
    change: Change
    relation: Relation
    copy: Copy  # the game as it now stands
    shared_steps: int = 0
    tags_not_taken: Tags = MappingProxyType({})  # as they arrived
    announced: Sequence[Announcement] = ()  # that this device had not heard of

    @property
    def key(self) -> str:
        return self.copy.key

    @property
    def match(self) -> Match:
        return self.copy.match


class Library:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self.store = store
        self.now = now
        store.caches, store.expendable = self._caches, self._bin_keys
        store.on_displaced = self._take_displaced

    # Looking

    def facts(self, section: str) -> Facts:
        return Facts(self.store, section, self.now)

    def text(self, key: str) -> str | None:
        return self.store.get(GAME_PREFIX + key)

    def get(self, key: str) -> StoredGame | None:
        return self.at(GAME_PREFIX + key)

    def at(self, storage_key: str) -> StoredGame | None:
        text, in_bin = self.store.get(storage_key), _BIN_KEY.fullmatch(storage_key)
        if text is None or not (in_bin or storage_key.startswith(GAME_PREFIX)):
            return None
        key = in_bin[2] if in_bin else storage_key.removeprefix(GAME_PREFIX)
        deleted_at = int(in_bin[1]) if in_bin else None
        try:
            return StoredGame(key, text, save_format.read(text), None, deleted_at)
        except ChaseboxError as fault:
            return StoredGame(key, text, None, fault, deleted_at)

    def is_deleted(self, key: str) -> bool:
        return self.store.is_gone(GAME_PREFIX + key)

    def keys_of(self, family: str = "") -> list[str]:
        return [key.removeprefix(GAME_PREFIX) for key in self.store.keys_from(GAME_PREFIX + family)]

    def everything(self, family: str = "") -> list[StoredGame]:
        """What cannot be read, then the saves from the latest back."""
        return _latest_first(self.get(key) for key in self.keys_of(family))

    def unfinished(self) -> list[StoredGame]:
        """Each game by link that is going on, and the latest others, without reading the rest."""
        lists = self._recent()
        if lists is None:
            saves = [(g.key, g.save) for g in self.everything() if g.save and g.save.is_current]
            by_link = [key for key, save in saves if _is_by_link(save)]
            others = [key for key, save in saves if not _is_by_link(save)]
            lists = {"by_link": by_link, "others": others[:RECENT_COUNT]}
            if saves:
                self.store.cache(RECENT_KEY, json.dumps(lists))
        found = _latest_first(self.get(key) for keys in lists.values() for key in keys)
        return [game for game in found if game.save and game.save.is_current]

    def binned(self) -> list[StoredGame]:
        """The latest first. Those whose time is up are erased on the way."""
        kept = []
        for game in filter(None, map(self.at, reversed(self._bin_keys()))):
            if game.seconds_left(self.now()) > 0:
                kept.append(game)
            else:
                self.erase(game)
        return kept

    def all_results(self) -> list[results.Result]:
        """Of all games that have ended here. Those restored or saved earlier are taken in now."""
        saves = [(family_in(game.key), game.save) for game in self.everything() if game.save]
        results.note_all(self.facts(results.SECTION), reversed(saves))
        return results.read(self.facts(results.SECTION))

    # Writing

    def add(self, match: Match, save: Save | None = None) -> str:
        """Save a game that begins here under a new key, and return that."""
        key = _free_key(family_of(match), lambda key: self.text(key) is not None)
        self.put(key, (save or Save(seed_of(match))).holding(match, self.now()))
        return key

    def put(self, key: str, save: Save) -> None:
        """For a save that builds on the one that is stored. Any other goes through an Intake."""
        self.write(key, save.to_text())
        self._note_result(key, save, is_played=True)
        self._list(key, save, self._recent())

    def _list(self, key: str, save: Save, lists: dict[str, list[str]] | None) -> None:
        if lists is None:
            self.store.remove(RECENT_KEY)
        else:
            wanted = {name: [k for k in keys if k != key] for name, keys in lists.items()}
            if save.is_current and _is_by_link(save):
                wanted["by_link"].insert(0, key)
            elif save.is_current:
                wanted["others"] = [key, *wanted["others"]][:RECENT_COUNT]
            if wanted != self._recent():
                self.store.cache(RECENT_KEY, json.dumps(wanted))

    def write(self, key: str, text: str, replacing: Sequence[str] = (), waits: bool = True) -> bool:
        """As `Store.write`, with a receipt wherever another tab may be writing too."""
        before = self.text(key)
        self._drop_receipt(key, before)  # first, or another tab would take it for a lost write
        is_stored = self.store.write(GAME_PREFIX + key, text, replacing=replacing, waits=waits)
        if is_stored and (before is not None or key != family_in(key)):
            self.store.cache(_receipt_key(key, text), f"{int(self.now())} {text}")
        return is_stored

    def admit(self, match: Match, notes: str = "") -> Arrival:
        """A game that came by link or as a record."""
        return self.take(self.copy_of(match, notes))

    def copy_of(self, match: Match, notes: str = "") -> Copy:
        save = self._as_rematch(match) or Save(seed_of(match))
        save = save._replace(notes=notes).holding(match, self.now())
        return Copy(family_of(match), save, match, is_bare=True)

    def take(self, copy: Copy, replacing: Sequence[str] = ()) -> Arrival:
        """A copy that is nowhere else, so that it waits in memory if there is no room."""
        intake, lists = Intake(self, waits=True), self._recent()
        arrival = intake.take(copy, replacing)
        self._note_result(arrival.key, arrival.copy.save, is_played=not copy.is_bare)
        if arrival.change is not Change.KNOWN:
            self._list(arrival.key, arrival.copy.save, lists)
        return arrival

    def rename(self, key: str, title: str) -> None:
        if (game := self.get(key)) and game.save:
            self.write(key, game.save.renamed(title).to_text())

    # Deleting

    def move_to_bin(self, key: str) -> StoredGame | None:
        """None, and nothing changes, if there is no room for it there."""
        game = self.get(key)
        if game is None:
            return None
        date = int(self.now() * 1000)
        while self.store.get(game._replace(deleted_at=date).storage_key) is not None:
            date += 1
        binned = game._replace(deleted_at=date)
        self._note_result(key, game.save)
        if not self.store.write(binned.storage_key, game.text, waits=False):
            return None
        self.erase(game)
        return binned

    def take_from_bin(self, game: StoredGame) -> bool:
        """False, and it stays there, if there is no room."""
        intake, old = Intake(self), [game.storage_key]
        with suppress(ChaseboxError):
            if game.save:
                return intake.take(Copy(game.key, game.save), old).change is not Change.NO_ROOM
        return intake.take_unread(game.key, game.text, old)

    def erase(self, game: StoredGame) -> None:
        """For good, whether it is saved or in the bin. Its result stays."""
        if game.deleted_at is None:
            self._note_result(game.key, game.save)
            self._drop_receipt(game.key, self.text(game.key))
            self.store.remove(RECENT_KEY)
        self.store.remove(game.storage_key)

    # Other tabs, and room that has come free

    def is_news(self, storage_key: str) -> bool:
        """Whether this tab should catch up now that another has written that key."""
        if storage_key.startswith(RECEIPT_PREFIX):
            return self._overwritten(storage_key) is not None
        return storage_key not in (PAINT_KEY, RECENT_KEY)

    def retry(self) -> None:
        if self.store.has_unsaved:
            self.store.retry()
            self.store.remove(RECENT_KEY)  # another tab may have made it meanwhile

    def catch_up(self) -> None:
        """Write what waits, and merge what was overwritten, also in tabs that have closed."""
        self.retry()
        for receipt in self.store.keys_from(RECEIPT_PREFIX):
            date = (self.store.get(receipt) or "").partition(" ")[0]
            if text := self._overwritten(receipt):
                self._take_text(_key_in(receipt), text, [receipt])
            elif not date.isdecimal() or abs(self.now() - float(date)) > RECEIPT_SECONDS:
                self.store.remove(receipt)

    def _overwritten(self, receipt: str) -> str | None:
        text = (self.store.get(receipt) or "").partition(" ")[2]
        return text if text and text != self.text(_key_in(receipt)) else None

    def _take_displaced(self, storage_key: str, text: str) -> None:
        if storage_key.startswith(GAME_PREFIX):
            self._take_text(storage_key.removeprefix(GAME_PREFIX), text)

    def _take_text(self, key: str, text: str, replacing: Sequence[str] = ()) -> None:
        try:
            self.take(Copy(key, save_format.read(text)), replacing)
        except ChaseboxError:
            Intake(self, waits=True).take_unread(key, text, replacing)

    def _drop_receipt(self, key: str, text: str | None) -> None:
        if text is not None:
            self.store.remove(_receipt_key(key, text))

    def _caches(self) -> list[str]:
        receipts = self.store.keys_from(RECEIPT_PREFIX)
        return [PAINT_KEY, *(key for key in receipts if not self._overwritten(key))]

    def _bin_keys(self) -> list[str]:
        found = filter(None, map(_BIN_KEY.fullmatch, self.store.keys_from(BIN_PREFIX)))
        return [key[0] for key in sorted(found, key=lambda key: int(key[1]))]

    def _recent(self) -> dict[str, list[str]] | None:
        match None if self.store.has_unsaved else self.store.get_json(RECENT_KEY):
            case {"by_link": list(by_link), "others": list(others)}:
                return {"by_link": [*map(str, by_link)], "others": [*map(str, others)]}
        return None

    def _note_result(self, key: str, save: Save | None, is_played: bool = False) -> None:
        if save:
            results.note(self.facts(results.SECTION), family_in(key), save, is_played)

    def _as_rematch(self, match: Match) -> Save | None:
        if {"Id", "ByLink", FORERUNNER_TAG} <= match.tags.keys():
            family = merge.family_of_id(match.listing.id, match.tags[FORERUNNER_TAG])
            for before in (game.save for game in self.everything(family) if game.save):
                if before.link.here and len(before.summary.names) == match.seat_count:
                    return merge.save_for_rematch(match, before)
        return None


class Intake:
    """Merges copies in. It lists the storage once, and reads and replays a held game once."""

    def __init__(self, library: Library, waits: bool = False) -> None:
        self._library, self._waits = library, waits
        self._unread: defaultdict[str, list[str]] = defaultdict(list)  # storage keys, by family
        self._copies: defaultdict[str, list[Copy]] = defaultdict(list)
        self._texts: dict[str, str] = {}  # of the saved games of the families that have been read
        self._is_full = False  # from then on nothing is tried, as each failure lists the storage
        library.retry()
        for storage_key in library.store.keys_from(GAME_PREFIX, BIN_PREFIX):
            self._unread[family_in(storage_key.rpartition(":")[2])].append(storage_key)

    def take(self, arriving: Copy, replacing: Sequence[str] = ()) -> Arrival:
        """Once it is stored, the keys that it is `replacing` go. Raises ChaseboxError."""
        family = self._family(arriving.key)
        relation, held, result, outranked, beside = sealed.merge(arriving, family)
        old = held if relation < Relation.DIVERGES else None
        is_saved = old is not None and not old.bin_key
        key = old.key if old and is_saved else self._free_key((old or arriving).key)
        copy = result.under(key)
        change = Change.UPDATED if is_saved else Change.ADDED
        if old and is_saved and result.save == old.save:
            change = Change.KNOWN
        if old and old.bin_key:
            replacing = [*replacing, old.bin_key]
        must_write = change is not Change.KNOWN or replacing
        if beside and change is not Change.ADDED:
            change = Change.UPDATED if beside.key in self._texts else Change.ADDED
        # A line that has lost is stored first, as it may be the one that is about to be replaced.
        if (beside and not self._put(beside)) or (must_write and not self._put(copy, replacing)):
            change = Change.NO_ROOM
        else:
            for each in outranked:
                self._put(each)
        arrival = Arrival(change, relation, copy)
        return (
            _with_news(arrival, arriving.match, held.match)
            if held and arriving.is_bare
            else arrival
        )

    def take_unread(self, key: str, text: str, replacing: Sequence[str] = ()) -> bool:
        """A damaged or newer save is kept as it is. False if there is no room."""
        self._family(key)
        same = (
            k for k, held in self._texts.items() if held == text and family_in(k) == family_in(key)
        )
        twin = next(same, None)
        return bool(twin and not replacing) or self._write(
            twin or self._free_key(key), text, replacing
        )

    def _family(self, key: str) -> list[Copy]:
        copies = self._copies[family_in(key)]
        for game in filter(None, map(self._library.at, self._unread.pop(family_in(key), ()))):
            if game.deleted_at is None:
                self._texts[game.key] = game.text
            if game.save:
                copies.append(Copy(game.key, game.save))
                copies[-1].bin_key = "" if game.deleted_at is None else game.storage_key
        return copies

    def _free_key(self, key: str) -> str:
        return _free_key(key, self._texts.__contains__)

    def _put(self, copy: Copy, replacing: Sequence[str] = ()) -> bool:
        is_stored = self._write(copy.key, copy.save.to_text(), replacing)
        family = self._family(copy.key)
        if is_stored:
            gone = {copy.key, *replacing}
            family[:] = [copy, *(each for each in family if (each.bin_key or each.key) not in gone)]
        return is_stored or self._waits

    def _write(self, key: str, text: str, replacing: Sequence[str]) -> bool:
        if self._is_full:
            return False
        self._library.store.remove(RECENT_KEY)
        is_stored = self._library.write(key, text, replacing, self._waits)
        self._is_full = not (is_stored or self._waits)
        if is_stored:
            self._texts[key] = text
        return is_stored


def _with_news(arrival: Arrival, arriving: Match, held: Match) -> Arrival:
    tags, unheard = arrival.match.tags, announcements.unheard(held.tags, arriving.tags)
    return arrival._replace(
        shared_steps=merge.shared_steps(arriving, held),
        tags_not_taken={
            name: text for name, text in arriving.tags.items() if tags.get(name) != text
        },
        announced=[each for each in unheard if each.seat <= arriving.seat_count],
    )


def _free_key(key: str, is_taken: Callable[[str], bool]) -> str:
    """That key, or else another of its family."""
    family, number = family_in(key), 1
    while is_taken(key):
        number += 1
        key = f"{family}-{number}"
    return key


def _latest_first(games: Iterable[StoredGame | None]) -> list[StoredGame]:
    return sorted(filter(None, games), key=lambda g: -g.save.updated if g.save else -float("inf"))


def _is_by_link(save: Save) -> bool:
    return save.link != LinkPart() and not save.side_line


def _receipt_key(key: str, text: str) -> str:
    return f"{RECEIPT_PREFIX}{key}:{zlib.crc32(text.encode(errors='replace')):x}"


def _key_in(receipt: str) -> str:
    return receipt.removeprefix(RECEIPT_PREFIX).rpartition(":")[0]
