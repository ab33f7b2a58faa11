"""The result of each game, kept apart from its save so that it outlasts it.

A game has one entry, named after the game. So its copies, its other endings and its backups all
count once: as it first ended in play, or by link as it last stood. One that has only arrived
finished counts as its saves have it, in whatever order they came.
"""

import json
from binascii import a2b_base64
from collections.abc import Iterable
from contextlib import suppress
from math import inf
from typing import NamedTuple

from chasebox.bots.opponents import NAMES
from chasebox.core.errors import ChaseboxError, LinkError
from chasebox.core.formats import packing
from chasebox.core.registry import LISTINGS
from chasebox.table.players import seating
from chasebox.table.store.facts import Facts
from chasebox.table.store.save import Save
from chasebox.table.store.storage import read_json

SECTION = "results"


class Player(NamedTuple):
    name: str
    level: str  # empty for a person
    won: bool
    is_named: bool = True  # if not, the name is the seat's own, in the language of that day


class Result(NamedTuple):
    game: str
    is_draw: bool
    players: list[Player]
    rated_at: int = 0  # when it ended, in milliseconds since 1970; 0 if it was unrated

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if not player.level]

    @property
    def level(self) -> str:
        """Of the strongest computer at the table, if there is one."""
        return max((p.level for p in self.players if p.level), key=[*NAMES].index, default="")


def note(results: Facts, family: str, save: Save, is_played: bool = False) -> None:
    """Keep a save's result, unless its game has one. Once it `is_played` here, that stands."""
    if not (ending := _ending(results, family, save)):
        return
    name, result = ending
    text = results.get(name)
    held, rank = _read(text or ""), _rank(text)
    if _may_change(save):
        if held != result:
            results.put(name, _written(result, min(-save.updated, rank - 1)))
    elif is_played or result.rated_at:
        if rank == inf:
            results.put(name, _written(held if held and is_played else result, save.updated))
    elif text is None:
        results.put(name, _written(result, None))


def note_all(results: Facts, saves: Iterable[tuple[str, Save]]) -> None:
    """Each comes with its family."""
    endings: dict[str, list[str]] = {}
    for family, save in saves:
        if ending := _ending(results, family, save):
            endings.setdefault(ending[0], []).append(_written(ending[1], None))
            note(results, family, save)
    for name, texts in endings.items():
        if _rank(held := results.get(name)) == inf and held != min(texts):
            results.put(name, min(texts))


def supersedes(text: str, held: str | None) -> bool:
    """Of two entries for one game, the same stands whichever was here first."""
    if held is None:
        return True
    return _read(text) is not None and (_rank(text), text) < (_rank(held), held)


def read(results: Facts) -> list[Result]:
    """What is damaged, or of a game that this version lacks, is passed over."""
    return [result for _, text in results.items() if (result := _read(text))]


def of_game(results: Facts, family: str) -> Result | None:
    return _read(results.get(family) or "")


def _may_change(save: Save) -> bool:
    """By link, a resignation may still be on its way."""
    return bool(save.link.here) and not save.side_line


def _ending(results: Facts, family: str, save: Save) -> tuple[str, Result] | None:
    """With its entry's name. Not of a branch or a set-up position: it may begin all but won."""
    outcome = save.summary.outcome
    if not outcome.decided or outcome.unfinished or save.play.branched_at:
        return None
    if not _may_change(save) and (save.summary.sealed or _rank(results.get(family)) < inf):
        return None
    with suppress(ChaseboxError):
        tags, result = save.tags(), _result_of(save)
        # A record with no Id shares its family with every other of the same players.
        has_own_id = not tags.get("Id", "tags-").startswith("tags-")
        if result.people and not seating.starts_from_position(tags):
            return family if has_own_id else f"{family}-{_opening(save)}", result
    return None


def _written(result: Result, rank: float | None) -> str:
    return json.dumps([*result, rank], separators=(",", ":"), ensure_ascii=False)


def _rank(text: str | None) -> float:
    """The lower stands. It is the time of the ending, negative by link."""
    match read_json(text or ""):
        case [_, _, _, _, int(rank), *_]:
            return rank
        case [_, _, _] | [_, _, _, _]:  # from before there were ranks
            return 0
    return inf


def _opening(save: Save) -> str:
    """The bits of about the first three turns."""
    with suppress(LinkError):
        return f"{packing.unpack(a2b_base64(save.packed))[2].read(2**48):x}"
    return "short"


def _result_of(save: Save) -> Result:
    tags, resigned = save.tags(), save.summary.resigned
    winners = set(save.summary.winners).difference(resigned)
    if save.summary.cut_short and len(winners) > 1:  # the last person gave up, and nobody won
        winners = set()
    players = []
    for seat, name in enumerate(save.summary.names, 1):
        level = None if seat in resigned else seating.computer_level(tags, seat)
        is_named = bool(tags.get(f"Player{seat}", "").strip())
        players.append(Player(name, level or "", seat in winners, is_named))
    rated_at = save.updated if save.play.rated else 0
    return Result(save.summary.game, not save.summary.winners, players, rated_at)


def _read(text: str) -> Result | None:
    match read_json(text):
        case [str(game), bool(is_draw), list(rows), *more] if game in LISTINGS:
            rated_at = more[0] if more and type(more[0]) is int else 0
            players = [player for row in rows[: seating.MOST_SEATS] if (player := _player(row))]
            if 0 < len(players) == len(rows):
                return Result(game, is_draw, players, rated_at)
    return None


def _player(row: object) -> Player | None:
    match row:
        case [str(name), str(level), bool(won), *more] if level in ("", *NAMES):
            return Player(name.encode(errors="replace").decode(), level, won, more[:1] != [False])
    return None
