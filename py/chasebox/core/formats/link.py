"""A packed match in a URL's fragment: `#v1g`, a length, then the bytes and their checksum.

Only letters and digits are used, and the length says where they end. So whatever a chat or mail
app puts into or around a link can be skipped, and whatever it takes out is noticed.

A sealed game has `#v2g`, since a copy of the page that knows no seal would roll its own dice.
"""

import re
import zlib
from itertools import islice

from chasebox.core import limits
from chasebox.core.errors import LinkError, NewerVersionError
from chasebox.core.formats.packing import step_count
from chasebox.core.game import Tags
from chasebox.core.typed import INVISIBLE
from chasebox.core.words import phrase

VERSION = 2
SEAL_TAG = "Seal"
OPEN_SEATS = "OpenSeats"  # those for people, as in "1 3"
INVITER_SEAT = "InviterSeat"  # one that is not drawn by lot

_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
_LENGTH_DIGITS = 3
_GROUP_BYTES = 8
_DIGITS_FOR_BYTES = (0, 2, 3, 5, 6, 7, 9, 10, 11)
_CHECKSUM_BYTES = 4
_MOST_LINKS = 8
_MARKER = re.compile(r"(?:#|^)v([0-9]{1,4})g", re.IGNORECASE)
_NO_GAME = phrase("This link holds no game. It may have been cut before its # part.")
_ALTERED = phrase("This link was cut or altered on its way. Ask for it to be sent again.")


def is_sealed(tags: Tags) -> bool:
    return SEAL_TAG in tags and OPEN_SEATS in tags


def without_seal(tags: Tags) -> dict[str, str]:
    """For another game that begins like a sealed one, which is strict by default."""
    own = (SEAL_TAG, OPEN_SEATS, INVITER_SEAT, "Strict") if OPEN_SEATS in tags else ()
    return {name: value for name, value in tags.items() if name.rstrip("0123456789") not in own}


def write(base_url: str, packed: bytes, sealed: bool = False) -> str:
    if not isinstance(base_url, str):
        raise LinkError(phrase("An address is text, not {kind}.", kind=type(base_url).__name__))
    version = 2 if sealed else 1
    data = packed + _checksum(packed, version)
    groups = (data[at : at + _GROUP_BYTES] for at in range(0, len(data), _GROUP_BYTES))
    body = "".join(_to_digits(int.from_bytes(g), _DIGITS_FOR_BYTES[len(g)]) for g in groups)
    return f"{base_url.partition('#')[0]}#v{version}g{_to_digits(len(body), _LENGTH_DIGITS)}{body}"


def holds_link(text: str) -> bool:
    return _MARKER.search(_unwrapped(text)) is not None


def read(text: str) -> bytes:
    """The packed match in `text`. Of several, as in a mail that quotes another, the longest."""
    if not isinstance(text, str):
        raise LinkError(phrase("A link is text, not {kind}.", kind=type(text).__name__))
    if len(text) > limits.MAX_LINK_LENGTH:
        raise limits.link_too_long()
    text = _unwrapped(text)
    found, faults = [], []
    for marker in islice(_MARKER.finditer(text), _MOST_LINKS):
        try:
            found.append(_read_at(text, marker))
        except (LinkError, NewerVersionError) as fault:
            faults.append(fault)
    if not found:
        faults.append(LinkError(_NO_GAME))
        raise next((fault for fault in faults[:-1] if isinstance(fault, LinkError)), faults[0])
    return max(found, key=lambda packed: (step_count(packed), len(packed)))


def _read_at(text: str, marker: re.Match[str]) -> bytes:
    if int(marker[1]) > VERSION:
        raise NewerVersionError(
            phrase("This link was made by a newer Chasebox. Update, then open it.")
        )
    digits = re.sub("[^0-9A-Za-z]+", "", text[marker.end() :])
    length = _from_digits(digits[:_LENGTH_DIGITS])
    body = digits[_LENGTH_DIGITS : _LENGTH_DIGITS + length]
    if len(body) < length or not body:
        raise LinkError(phrase("This link was cut short on its way. Ask for it to be sent again."))
    data = _to_bytes(body)
    packed, checksum = data[:-_CHECKSUM_BYTES], data[-_CHECKSUM_BYTES:]
    if _checksum(packed, int(marker[1])) != checksum:
        raise LinkError(_ALTERED)
    return packed


def _checksum(packed: bytes, version: int) -> bytes:
    return zlib.crc32(packed, version - 1).to_bytes(_CHECKSUM_BYTES)


def _unwrapped(text: str) -> str:
    """`text` without percent-encoding (once or more), line wrapping and mail quoting."""
    text = re.sub("%(?:25)*([0-9A-Fa-f]{2})", lambda code: chr(int(code[1], 16)), text)
    return re.sub(rf"<(?:wbr|br)/?>|&gt;|[\s>={INVISIBLE}]", "", text)


def _to_digits(number: int, width: int) -> str:
    return "".join(_DIGITS[number // 62**place % 62] for place in reversed(range(width)))


def _from_digits(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * 62 + _VALUES[digit]
    return number


def _to_bytes(body: str) -> bytes:
    width = _DIGITS_FOR_BYTES[_GROUP_BYTES]
    groups = (body[at : at + width] for at in range(0, len(body), width))
    try:
        return b"".join(_from_digits(g).to_bytes(_DIGITS_FOR_BYTES.index(len(g))) for g in groups)
    except (ValueError, OverflowError) as error:
        raise LinkError(_ALTERED) from error
