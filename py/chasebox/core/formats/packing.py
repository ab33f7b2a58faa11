"""A match as bytes: what both links and saves hold. docs/formats.md has the layout."""

import zlib
from collections.abc import Sequence
from typing import Any, Protocol

from chasebox.core import limits
from chasebox.core.bits import BitReader, BitWriter, number_to_bytes
from chasebox.core.errors import LinkError
from chasebox.core.formats import stand_ins
from chasebox.core.game import Entry, Game, Tags
from chasebox.core.words import phrase

# Part of format version 1: a change here would make released links unreadable.
_COMMON_WORDS = (
    b"Creature1\tCreature2\tCreature3\tCreature4\tGulp1\tGulp2\tGulp3\tGulp4\t"
    b"Hands\topen\nDice\treal\nByLink\tyes\nComputer1\teasy\nComputer4\thard\n"
    b"Game\tdecipher\nGame\tdarebase\nScenario\tquick-pick-up\nScenario\tsteady-supply\n"
    b"Game\tdine-and-dash\nRules\t1\nPlayers\t4\nId\tPlayer1\tPlayer2\tPlayer3\tPlayer4\t"
    b"\nComputer2\tnormal\nComputer3\tnormal\n"
)
_RAW_DEFLATE = -15
_MAX_TAG_BYTES = (
    4 * limits.MAX_TAGS * (limits.MAX_TAG_NAME_LENGTH + limits.MAX_TAG_VALUE_LENGTH + 2)
)


class Packable(Protocol):
    """The part of a Match that is packed."""

    game: Game[Any]

    @property
    def tags(self) -> Tags: ...

    @property
    def history(self) -> Sequence[Entry]: ...

    def state_after(self, step_count: int) -> Any: ...


class Packer:
    """Packs a match. Keep one to save after every step: it packs only the steps that are new."""

    def __init__(self) -> None:
        self._entries: list[Entry] = []
        self._codes: list[str] = []

    def pack(self, match: Packable) -> bytes:
        history = match.history
        # An entry is made once, so two histories that share one share all that came before it.
        kept = min(len(history), len(self._entries))
        while kept and history[kept - 1] is not self._entries[kept - 1]:
            kept -= 1
        del self._entries[kept:], self._codes[kept:]
        for index, entry in enumerate(history[kept:], kept):
            code = BitWriter()
            match.game.pack(match.state_after(index), entry.step, code)
            self._entries.append(entry)
            self._codes.append(code.bits)
        bits = "".join(self._codes)
        steps = number_to_bytes(int("0" + bits, 2), len(bits))
        return len(history).to_bytes(2) + _deflated(stand_ins.put_in(match.tags)) + steps


def _deflated(tags: Tags) -> bytes:
    text = "\n".join(f"{name}\t{value}" for name, value in tags.items())
    deflate = zlib.compressobj(9, zlib.DEFLATED, _RAW_DEFLATE, zdict=_COMMON_WORDS)
    return deflate.compress(text.encode()) + deflate.flush()


def step_count(data: bytes) -> int:
    return int.from_bytes(data[:2])


def unpack(data: bytes) -> tuple[dict[str, str], int, BitReader]:
    """The tags, the number of steps, and the steps' bits."""
    if not isinstance(data, bytes | bytearray):
        raise LinkError(phrase("A packed game is bytes, not {kind}.", kind=type(data).__name__))
    count = step_count(data)
    if count > limits.MAX_STEPS:
        raise limits.too_many_steps()
    inflate = zlib.decompressobj(_RAW_DEFLATE, zdict=_COMMON_WORDS)
    try:
        text = inflate.decompress(data[2:], _MAX_TAG_BYTES).decode()
    except (zlib.error, UnicodeDecodeError) as error:
        raise LinkError(phrase("The game's tags are damaged.")) from error
    if not inflate.eof:
        raise LinkError(phrase("The game's tags are cut short, or far over the limit."))
    pairs = (line.partition("\t") for line in text.split("\n"))
    tags = stand_ins.taken_out({name: value for name, _, value in pairs})
    return tags, count, BitReader(inflate.unused_data)
