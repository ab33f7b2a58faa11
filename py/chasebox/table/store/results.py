"""The result of each game, kept apart from its save so that it outlasts it.

A game has one entry, named after the game and never changed. So its copies, its other endings and
its backups all count once, as it first ended here. Only by link can that still change.
"""

import json
from binascii import a2b_base64
from contextlib import suppress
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


def note(results: Facts, family: str, save: Save) -> None:
    """Keep a save's result. Not that of a branch or a set-up position: it may begin all but won."""
    outcome = save.summary.outcome
    may_change = save.link.here and not save.side_line  # by a resignation that was on its way
    if not outcome.decided or outcome.unfinished or save.play.branched_at:
        return
    if (results.get(family) and not may_change) or (save.summary.sealed and not may_change):
        return
    with suppress(ChaseboxError):
        tags = save.tags()
        # A record with no Id shares its family with every other of the same players.
        has_own_id = not tags.get("Id", "tags-").startswith("tags-")
        name = family if has_own_id else f"{family}-{_opening(save)}"
        result = _result_of(save)
        text = json.dumps(result, separators=(",", ":"), ensure_ascii=False)
        is_new = results.get(name) != text if may_change else not results.get(name)
        if result.people and not seating.starts_from_position(tags) and is_new:
            results.put(name, text)


def read(results: Facts) -> list[Result]:
    """What is damaged, or of a game that this version lacks, is passed over."""
    return [result for _, text in results.items() if (result := _read(text))]


def of_game(results: Facts, family: str) -> Result | None:
    return _read(results.get(family) or "")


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
        players.append(Player(name, level or "", seat in winners))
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
        case [str(name), str(level), bool(won), *_] if level in ("", *NAMES):
            return Player(name.encode(errors="replace").decode(), level, won)
    return None
