"""What a sealed link or record holds, and how that is written in its tags."""

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple, Self

from chasebox.core import limits
from chasebox.core.errors import LinkError
from chasebox.core.formats.link import OPEN_SEATS, SEAL_TAG
from chasebox.core.game import Seat, Tags
from chasebox.core.match import Match
from chasebox.core.words import phrase
from chasebox.seal.keys import DeviceId, hashed

DERIVED_TAGS = ("Announced", "GamesWon")  # the page writes them from the seal, as it does the names
MOST_DEVICES = 24

_SEAL_TAG = re.compile(rf"{SEAL_TAG}([0-9]{{0,2}})")
_CHAIN = re.compile(r"([0-9]{1,5}):([0-9a-f]{32}):((?:[0-9a-f]{8})?)")
_SAID = re.compile(r"([a-z]+):((?:[0-9a-f]{6})?):([0-9]{1,5}):([^:]*):((?:[0-9a-f]{8})?)")
_VALUE = "[0-9a-f]{32}"


class SealError(LinkError):
    """A link or record whose seal does not hold."""


def damaged() -> SealError:
    return SealError(phrase("The seal of this game is damaged."))


class Kind(StrEnum):
    """What a device can announce, in or out of turn. `at` is a count of steps, unless noted."""

    ASK = "ask"  # for seat `at`, or 0 for any in reply to the invitation; `text` is its first value
    ADMIT = "admit"  # the device `text` to the seat that it has asked for
    SILENT = "silent"  # the device `text` does not answer, so the computer takes its seat
    RESIGN = "resign"
    OFFER = "offer"
    DRAW = "draw"
    NAME = "name"  # the highest `at` counts
    SHOW = "show"  # its card key, after the end
    NEXT = "next"  # its first value in a rematch, fixed before it can know anyone else's
    BEFORE = "before"  # in a rematch: `at` games won, and its card key of the last one
    FORK = "fork"  # the game has gone two ways after `at` steps
    BROKEN = "broken"  # what seat `text` did after `at` steps has two versions


FINDINGS = (Kind.FORK, Kind.BROKEN)  # by nobody: every device that sees the cause says the same
_TEXTS = {
    **dict.fromkeys((Kind.ASK, Kind.SHOW, Kind.NEXT), _VALUE),
    **dict.fromkeys((Kind.ADMIT, Kind.SILENT), "[0-9a-f]{6}"),
    Kind.NAME: f".{{0,{limits.MAX_NAME_LENGTH}}}",
    Kind.BEFORE: f"({_VALUE})?",
    Kind.BROKEN: "[0-6]",
}


class Said(NamedTuple):
    at: int
    kind: Kind
    by: DeviceId
    text: str = ""
    mark: bytes = b""

    def word(self) -> str:
        text = re.sub(r"[%:@\s]", lambda sign: f"%{ord(sign[0]):04x}", self.text)
        return f"{self.kind}:{self.by}:{self.at}:{text}:{self.mark.hex()}"


class Chain(NamedTuple):
    runs: int
    latest: bytes
    mark: bytes = b""  # over the game up to that device's last step


class Message(NamedTuple):
    """Each holds all that its sender knows, so none depends on another having arrived."""

    terms: Tags  # the tags of the invitation
    chains: tuple[Chain, ...]  # the inviter's first
    said: frozenset[Said]
    heard: Mapping[Said, int]  # the changes of seats that steps were made under, and from which on
    steps: tuple[str, ...] = ()

    @classmethod
    def of(cls, match: Match) -> Self:
        """Raises SealError. `Line` checks what it says."""
        parts = {name: found for name in match.tags if (found := _SEAL_TAG.fullmatch(name))}
        in_order = sorted(parts, key=lambda name: int(parts[name][1] or 1))
        chains, said = [], set()
        heard: dict[Said, int] = {}
        for word in " ".join(match.tags[name] for name in in_order).split():
            word, _, since = word.partition("@")
            if (chain := _CHAIN.fullmatch(word)) and not since:
                chains.append(Chain(int(chain[1]), *map(bytes.fromhex, chain.group(2, 3))))
            elif re.fullmatch("[0-9]{0,5}", since):
                said.add(each := _read_said(word))
                heard |= {each: int(since)} if since else {}
            else:
                raise damaged()
        derived = {*DERIVED_TAGS, *parts}
        derived |= {f"{tag}{s}" for tag in ("Player", "Computer") for s in open_seats(match.tags)}
        terms = {name: value for name, value in match.tags.items() if name not in derived}
        return cls(terms, tuple(chains), frozenset(said), heard, tuple(match.steps))

    def seal_tags(self) -> dict[str, str]:
        words = [f"{runs}:{latest.hex()}:{mark.hex()}" for runs, latest, mark in self.chains]
        for each in sorted(self.said):
            words.append(each.word() + (f"@{self.heard[each]}" if each in self.heard else ""))
        values = [words[0]]
        for word in words[1:]:
            if len(values[-1]) + len(word) < limits.MAX_TAG_VALUE_LENGTH:
                values[-1] += f" {word}"
            else:
                values.append(word)
        return {f"{SEAL_TAG}{n if n > 1 else ''}": value for n, value in enumerate(values, 1)}


def game_id(terms: Tags, first_value: bytes) -> str:
    parts = [part for tag in sorted(terms.items()) if tag[0] != "Id" for part in tag]
    return hashed("id", first_value, *parts)[:8].hex()


def open_seats(tags: Tags) -> list[Seat]:
    return sorted({int(digit) for digit in re.findall("[1-6]", tags.get(OPEN_SEATS, ""))})


def latest_only(said: Iterable[Said]) -> frozenset[Said]:
    """Without the names and offers that their devices have since replaced."""
    replaced = (Kind.NAME, Kind.OFFER)
    kept = {(s.kind, s.by) if s.kind in replaced else s: s for s in sorted(said)}
    return frozenset(kept.values())


def _read_said(word: str) -> Said:
    found = _SAID.fullmatch(word)
    if not found or found[1] not in set(Kind):
        raise damaged()
    kind = Kind(found[1])
    text = re.sub("%([0-9a-c][0-9a-f]{3})", lambda code: chr(int(code[1], 16)), found[4])
    if not re.fullmatch(_TEXTS.get(kind, ""), text) or (kind in FINDINGS) == bool(found[2]):
        raise damaged()
    return Said(int(found[3]), kind, found[2], text, bytes.fromhex(found[5]))
