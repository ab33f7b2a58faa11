"""One saved game as text. docs/saves.md has the layout."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from typing import Any, NamedTuple

from chasebox.core.errors import ChaseboxError, LinkError, NewerVersionError
from chasebox.core.formats import packing
from chasebox.core.game import Tags
from chasebox.core.match import Match
from chasebox.core.registry import LISTINGS
from chasebox.core.words import phrase, translated
from chasebox.table.players import seating
from chasebox.table.players.outcome import Outcome, outcome_of
from chasebox.table.store.storage import read_json

VERSION = 1
MAX_SAVE_LENGTH = 400_000

_to_json = json.JSONEncoder(separators=(",", ":")).encode


class DamagedSaveError(ChaseboxError):
    def __init__(self) -> None:
        super().__init__(phrase("This save is damaged."))


class Save(NamedTuple):
    seed: str  # with the device's secret, it fixes the dice and cards
    title: str = ""
    here: list[int] | None = None  # in play by link, the seats played on this device
    phones: list[int] | None = None  # at a live table, the seats played on their own phones
    floor: int = 0  # steps that came by link, which undo leaves alone
    plays_through: bool = False  # it makes the steps of others in which they have no choice
    unsent: bool = False  # it has something that the others have not been sent
    shared: int = 0  # how many steps there were when the game last left this device
    played_on: bool = False  # for the places behind the winner
    options: list[str] | None = None
    undone: list[str] | None = None  # dice and cards that were taken back, and come again
    undone_seen_by: list[str] | None = None  # for each such card, the seats that saw it
    reported: int = 0  # steps that a copied report has covered
    side_line: bool = False  # the game has split, and goes on under another key
    branched_at: int = 0  # steps that were copied from another game
    writes: list[str] | None = None  # the last write of each tab that this one builds on
    notes: str = ""  # side lines, comments and marks, as the steps of a record
    # The match, and what a list shows without replaying it:
    packed: str = ""
    updated: int = 0
    game: str = ""
    names: list[str] | None = None
    people: list[int] | None = None
    turn: int | None = None
    over: bool = False
    winners: list[int] | None = None
    resigned: list[int] | None = None
    cut_short: bool = False

    @property
    def finished(self) -> bool:
        return self.over or (bool(self.winners) and not self.played_on)

    @property
    def is_current(self) -> bool:
        """Whether anything is left to do, if only to send the last move."""
        return self.unsent or not self.finished

    @property
    def step_count(self) -> int:
        return packing.step_count(a2b_base64(self.packed[:4]))

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.over, self.winners or (), self.resigned or (), self.cut_short)

    @property
    def shown_title(self) -> str:
        return self.title or translated(LISTINGS[self.game].title)

    def holding(self, match: Match, now: float, packer: packing.Packer | None = None) -> "Save":
        """A `packer` that is kept between steps packs only the new ones."""
        outcome = outcome_of(match)
        return self._replace(
            packed=b2a_base64((packer or packing.Packer()).pack(match), newline=False).decode(),
            updated=int(now * 1000),
            game=match.listing.id,
            names=seating.full_names(match),
            people=seating.people(match),
            turn=match.game.rolls_for(match.state) or match.game.turn_of(match.state),
            over=outcome.over,
            winners=[*outcome.winners],
            resigned=[*outcome.resigned],
            cut_short=outcome.cut_short,
        )

    def to_match(self) -> Match:
        try:
            return Match.from_packed(a2b_base64(self.packed))
        except NewerVersionError:
            raise
        except (LinkError, ValueError) as error:
            raise DamagedSaveError from error

    def tags(self) -> Tags:
        """Without replaying the game."""
        try:
            return packing.unpack(a2b_base64(self.packed))[0]
        except ValueError as error:
            raise DamagedSaveError from error

    def to_text(self) -> str:
        fields = {name: value for name, value in self._asdict().items() if value}
        fields |= {"v": VERSION, "check": _checksum(self.packed)}
        return _to_json(fields)


_TYPES: dict[str, type | list[type]] = {
    **dict.fromkeys(("seed", "title", "notes", "packed", "game"), str),
    **dict.fromkeys(("floor", "shared", "reported", "branched_at", "updated", "turn"), int),
    **dict.fromkeys(
        ("plays_through", "unsent", "played_on", "side_line", "over", "cut_short"), bool
    ),
    **{name: [int] for name in ("here", "phones", "people", "winners", "resigned")},
    **{name: [str] for name in ("options", "undone", "undone_seen_by", "writes", "names")},
}
_YEAR_3000_IN_MILLISECONDS = 32_503_680_000_000


def read(text: str) -> Save:
    """Raises DamagedSaveError or NewerVersionError."""
    fields = read_json(text) if len(text) <= MAX_SAVE_LENGTH else None
    if not isinstance(fields, dict) or not isinstance(fields.get("v"), int):
        raise DamagedSaveError
    if fields["v"] > VERSION:
        raise NewerVersionError(phrase("This game was saved by a newer Chasebox."))
    known = {name: value for name, value in fields.items() if name in _TYPES}
    if not all(_is_a(value, _TYPES[name]) for name, value in known.items()):
        raise DamagedSaveError
    save = Save(**{"seed": "", **known})
    seats = range(1, len(save.names or ()) + 1)
    lists = save.here, save.phones, save.people, save.winners, save.resigned, [save.turn or 1]
    named = [seat for each in lists for seat in each or ()]
    if (
        fields.get("check") != _checksum(save.packed)
        or any(seat not in seats for seat in named)
        or not 0 <= save.updated < _YEAR_3000_IN_MILLISECONDS
        or min(save.floor, save.reported, save.branched_at) < 0
        or (save.cut_short and save.winners and not save.resigned)
    ):
        raise DamagedSaveError
    if save.game not in LISTINGS:
        raise NewerVersionError(phrase("This save is of a game that this Chasebox does not have."))
    return save


def _is_a(value: Any, kind: type | list[type]) -> bool:
    if isinstance(kind, list):
        return isinstance(value, list) and all(_is_a(item, kind[0]) for item in value)
    # JSON can spell half a surrogate pair, which is not text.
    is_text = not isinstance(value, str) or value == _encoded(value).decode()
    return type(value) is kind and is_text


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")


def _checksum(packed: str) -> int:
    return zlib.crc32(_encoded(packed))
