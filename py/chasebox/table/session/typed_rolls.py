"""Real dice as people type them, or paste them from a chat: `4 5 2`, `Mia 4, Bo: 6`."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from chasebox.core.dice import FACES
from chasebox.core.errors import AmbiguousStepError, UnreadableStepError, quoted
from chasebox.core.game import Seat
from chasebox.core.typed import plain
from chasebox.core.words import phrase

_SEPARATORS = " ,;:.!@-"
_NUMBER = re.compile(rf"[{_SEPARATORS}]*(?:roll ?)?([0-9]{{1,9}})")
_COLON = re.compile(" ?:")


class TypedRoll(NamedTuple):
    face: int
    seats: Sequence[Seat] = ()  # that have the name in front of it


class _Reading(NamedTuple):
    """One way to read the start of a text: perhaps a name, a number, and the rest."""

    name: str
    has_colon: bool
    face: int
    rest: str


def read_rolls(text: str, names: Sequence[str]) -> list[TypedRoll]:
    """Raises UnreadableStepError, or AmbiguousStepError with a question."""
    rest, rolls = _folded(text), []
    while rest := rest.lstrip(_SEPARATORS):
        name, _, face, rest = _next_roll(rest, names)
        seats = [seat for seat, own in enumerate(names, 1) if name and _key(own) == _key(name)]
        rolls.append(TypedRoll(face, seats))
    if not rolls:
        raise UnreadableStepError(phrase("Type what the die shows, or several rolls: 4 5 2."))
    return rolls


def _next_roll(text: str, names: Sequence[str]) -> _Reading:
    readings = _readings(text, names)
    if not readings:
        word = quoted(text.split()[0])
        raise UnreadableStepError(
            phrase("{word} is not a roll, nor a player's name before one.", word=word)
        )
    # A name may end in a number. A colon settles that, and so does what makes no sense otherwise.
    readings = [each for each in readings if each.has_colon] or readings
    readings = [each for each in readings if each.face in FACES] or readings[:1]
    readings = [each for each in readings if _can_go_on(each.rest, names)] or readings[:1]
    reading = readings[0]
    if reading.face not in FACES:
        raise UnreadableStepError(
            phrase(
                "A die shows 1 to 6, not {number}. Put a space between two rolls.",
                number=reading.face,
            )
        )
    if len(readings) > 1:
        raise AmbiguousStepError(
            phrase(
                "Did {name} roll {face}, or did {other} roll {other_face}? "
                "Put a colon after the name.",
                name=reading.name,
                face=reading.face,
                other=readings[1].name,
                other_face=readings[1].face,
            )
        )
    if _COLON.match(reading.rest) and (second := _NUMBER.match(reading.rest)):
        raise AmbiguousStepError(
            phrase(
                "Is that one roll of {second}, or a {first} and then a {second}? "
                "Type it again without the number before the colon, or without the colon.",
                first=reading.face,
                second=second[1],
            )
        )
    return reading


def _readings(text: str, names: Sequence[str]) -> list[_Reading]:
    """The longest name first."""
    readings = []
    for key, name in sorted({_key(name): name for name in ("", *names)}.items(), reverse=True):
        named = re.match(" ?".join(map(re.escape, key)), text)
        if named and (number := _NUMBER.match(text, named.end())):
            has_colon = bool(key and _COLON.match(text, named.end()))
            if has_colon or not key.isdecimal():
                rest = text[number.end() :]
                readings.append(_Reading(name if key else "", has_colon, int(number[1]), rest))
    return readings


def _can_go_on(rest: str, names: Sequence[str]) -> bool:
    rest = rest.lstrip(_SEPARATORS)
    return not rest or bool(_readings(rest, names))


def _key(name: str) -> str:
    return _folded(name).strip(_SEPARATORS).replace(" ", "")


def _folded(text: str) -> str:
    """Turkish has a dotless and a dotted i in both cases, so all four count as one."""
    lower = unicodedata.normalize("NFD", plain(text)).casefold()
    lower = lower.replace("\u0131", "i").replace("i\u0307", "i")
    return " ".join(unicodedata.normalize("NFC", lower).split())
