"""One saved game, with a part for each feature that keeps something in it, and its text.

The text is one flat JSON object. A field that is added to a part is written, read and checked by
its annotation, which may be `str`, `int`, `bool` or a tuple of one of them.
"""

import json
import re
import zlib
from binascii import a2b_base64, b2a_base64
from typing import Any, NamedTuple, TypeAlias, get_args

from chasebox.core.errors import ChaseboxError, LinkError, NewerVersionError
from chasebox.core.formats import link, packing
from chasebox.core.game import Seat, Tags
from chasebox.core.match import Match
from chasebox.core.registry import LISTINGS
from chasebox.core.words import phrase, tr, translated
from chasebox.table.players import seating
from chasebox.table.players.outcome import Outcome, outcome_of
from chasebox.table.store.storage import read_json

VERSION = 2  # a game with no seal is still written as version 1
MAX_SAVE_LENGTH = 400_000

_YEAR_3000_IN_MILLISECONDS = 32_503_680_000_000
_STORED_AS = {"received": "floor"}

_to_json = json.JSONEncoder(separators=(",", ":")).encode


class DamagedSaveError(ChaseboxError):
    def __init__(self) -> None:
        super().__init__(phrase("This save is damaged."))


class PlayPart(NamedTuple):
    options: tuple[str, ...] = ()  # of the display
    played_on: bool = False  # for the places behind the winner
    undone: tuple[str, ...] = ()  # dice and cards that were taken back, and come again
    undone_seen_by: tuple[str, ...] = ()  # for each such card, the seats that saw it
    reported: int = 0  # steps that a copied report has covered
    branched_at: int = 0  # steps that were copied from another game
    rated: bool = False  # one person began it here against the computer, and has had no help


class LinkPart(NamedTuple):
    here: tuple[Seat, ...] = ()  # the seats played on this device
    received: int = 0  # steps that came by link, which undo leaves alone
    plays_through: bool = False  # it makes the steps of others in which they have no choice
    unsent: bool = False  # it has something that the others have not been sent
    shared: int = 0  # how many steps there were when the game last left this device
    # In a sealed game, `here`, `received`, `plays_through` and `unsent` follow from these three:
    keys: tuple[str, ...] = ()
    told: tuple[str, ...] = ()  # the tokens of this device's moves and words that have been sent
    seen: tuple[str, ...] = ()  # and those of the news that it has shown
    has_moved: bool = False  # the seat has gone to another browser
    may_be_old: bool = (
        False  # it has not chosen since a restore, so its next move may have been made
    )
    baton: int = 0  # the seat whose device is to go on; 0 before the game begins
    is_broken: bool = False


class LivePart(NamedTuple):
    phones: tuple[Seat, ...] = ()  # the seats played on their own phones


class Summary(NamedTuple):
    """What a list shows without replaying the game."""

    game: str = ""
    names: tuple[str, ...] = ()
    people: tuple[Seat, ...] = ()
    turn: int = 0  # 0 for nobody's
    over: bool = False
    winners: tuple[Seat, ...] = ()
    resigned: tuple[Seat, ...] = ()
    cut_short: bool = False
    unfinished: bool = False
    sealed: bool = False

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.over, self.winners, self.resigned, self.cut_short, self.unfinished)


Part: TypeAlias = PlayPart | LinkPart | LivePart | Summary


class Save(NamedTuple):
    seed: str = ""  # with the device's secret, it fixes the dice and cards
    title: str = ""  # a line for each, if copies of the game were given different ones
    old_titles: tuple[str, ...] = ()  # each time that one was replaced
    notes: str = ""  # side lines, comments and marks, as the steps of a record
    packed: str = ""  # the match
    updated: int = 0  # milliseconds since 1970
    side_line: bool = False  # the game has split, and goes on under another key
    parted_at: int = 0  # the move at which it did
    summary: Summary = Summary()
    play: PlayPart = PlayPart()
    link: LinkPart = LinkPart()
    live: LivePart = LivePart()

    @property
    def finished(self) -> bool:
        return self.summary.over or (bool(self.summary.winners) and not self.play.played_on)

    @property
    def is_current(self) -> bool:
        """Whether anything is left to do, if only to send the last move."""
        is_lost = self.side_line and self.summary.sealed
        return (self.link.unsent or not self.finished) and not is_lost

    @property
    def step_count(self) -> int:
        return packing.step_count(a2b_base64(self.packed[:4]))

    @property
    def titles(self) -> list[str]:
        return self.title.split("\n") if self.title else []

    @property
    def shown_title(self) -> str:
        title = " / ".join(self.titles) or translated(LISTINGS[self.summary.game].title)
        if self.parted_at:
            return tr("{game}, another way from move {move}", game=title, move=self.parted_at)
        return title

    def renamed(self, title: str) -> "Save":
        replaced = (each for each in self.titles if each != title)
        old_titles = tuple(sorted((*self.old_titles, *replaced)))
        return self._replace(title=title, old_titles=old_titles, parted_at=0)

    def having(self, *parts: Part) -> "Save":
        """With these in place of its parts of the same kinds."""
        changes: dict[str, Any] = {_PARTS[type(part)]: part for part in parts}
        return self._replace(**changes)

    def holding(self, match: Match, now: float, packer: packing.Packer | None = None) -> "Save":
        """A `packer` that is kept between steps packs only the new ones."""
        outcome = outcome_of(match)
        summary = Summary(
            match.listing.id,
            tuple(seating.full_names(match)),
            tuple(seating.people(match)),
            match.game.rolls_for(match.state) or match.game.turn_of(match.state) or 0,
            outcome.over,
            tuple(outcome.winners),
            tuple(outcome.resigned),
            outcome.cut_short,
            outcome.unfinished,
            link.is_sealed(match.tags),
        )
        packed = b2a_base64((packer or packing.Packer()).pack(match), newline=False).decode()
        return self._replace(packed=packed, updated=int(now * 1000), summary=summary)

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
        fields = self._asdict()
        for name in _PARTS.values():
            fields |= fields.pop(name)._asdict()
        stored = {_STORED_AS.get(name, name): value for name, value in fields.items() if value}
        return _to_json(
            stored | {"v": VERSION if self.summary.sealed else 1, "check": _checksum(self.packed)}
        )


_PARTS = {kind: name for name, kind in Save.__annotations__.items() if kind in get_args(Part)}


def read(text: str) -> Save:
    """Raises DamagedSaveError or NewerVersionError."""
    fields = read_json(text) if len(text) <= MAX_SAVE_LENGTH else None
    if not isinstance(fields, dict) or not isinstance(fields.get("v"), int):
        raise DamagedSaveError
    if fields["v"] > VERSION:
        raise NewerVersionError(phrase("This game was saved by a newer Chasebox."))
    save: Save = _filled(Save, fields)
    if fields.get("check") != _checksum(save.packed) or not _is_sound(save):
        raise DamagedSaveError
    if save.summary.game not in LISTINGS:
        raise NewerVersionError(phrase("This save is of a game that this Chasebox does not have."))
    return save


def _filled(kind: Any, fields: dict[str, Any]) -> Any:
    values = {}
    for name, annotation in kind.__annotations__.items():
        if annotation in _PARTS:
            values[name] = _filled(annotation, fields)
        elif (stored := _STORED_AS.get(name, name)) in fields:
            values[name] = _checked(fields[stored], annotation)
    return kind(**values)


def _checked(value: Any, kind: Any) -> Any:
    if isinstance(value, list) and (items := get_args(kind)):
        return tuple(_checked(item, items[0]) for item in value)
    # JSON can spell half a surrogate pair, which is not text.
    if type(value) is not kind or (isinstance(value, str) and value != _encoded(value).decode()):
        raise DamagedSaveError
    return value


def _is_sound(save: Save) -> bool:
    summary = save.summary
    named = (
        *save.link.here,
        *save.live.phones,
        *summary.people,
        summary.turn or 1,
        save.link.baton or 1,
    )
    return (
        {*named, *summary.winners, *summary.resigned} <= {*range(1, len(summary.names) + 1)}
        and all(re.fullmatch("[0-9a-f]{32}", key) for key in save.link.keys)
        and 0 <= save.updated < _YEAR_3000_IN_MILLISECONDS
        and min(save.link.received, save.play.reported, save.play.branched_at) >= 0
        and not (summary.cut_short and summary.winners and not summary.resigned)
    )


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")


def _checksum(packed: str) -> int:
    return zlib.crc32(_encoded(packed))
