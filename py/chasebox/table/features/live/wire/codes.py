"""The two codes of a pairing: the table's invitation, which is a link, and the phone's reply."""

import re
import struct
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from io import BytesIO
from typing import NamedTuple

from chasebox.core.chance import digest
from chasebox.core.errors import ChaseboxError
from chasebox.core.words import phrase
from chasebox.table.features.live.wire.contact import ADDRESS_LENGTHS, ICE_WORD, Candidate, Contact

LONGEST_CODE = 300
TICKET_LENGTH = 4

_INVITATION, _REPLY = "#join/", "reply/"
_END = "z"  # chat apps drop a link's last - or _
_LONGEST_TEXT = 5000
_MOST_CANDIDATES = 6
_DAMAGED = phrase("This code is cut or damaged. Scan it again, or copy all of it.")


class CodeError(ChaseboxError):
    """A code that cannot be used."""


class Code(NamedTuple):
    ticket: bytes  # names the invitation, and comes back in the reply
    contact: Contact


def write_invitation(code: Code, version: str, base_url: str) -> str:
    return _write(base_url + _INVITATION, code, version)


def write_reply(code: Code, version: str) -> str:
    return _write(_REPLY, code, version)


def is_invitation(text: str) -> bool:
    return _INVITATION in text


def read_invitation(text: str, version: str) -> Code:
    """Raises CodeError."""
    return _read(_INVITATION, text, version)


def read_reply(text: str, version: str) -> Code:
    """Raises CodeError."""
    if _REPLY not in text:
        raise CodeError(phrase("That is not a reply. Use the code that the phone shows."))
    return _read(_REPLY, text, version)


def _write(prefix: str, code: Code, version: str) -> str:
    """With as many addresses as fit, and always one."""
    user, password, fingerprint, candidates = code.contact
    head = _stamp(version) + code.ticket + fingerprint
    head += b"".join(bytes([len(word)]) + word.encode() for word in (user, password))
    for count in range(min(len(candidates), _MOST_CANDIDATES), 0, -1):
        data = head + b"".join(
            struct.pack(">BH", kind, port) + address for kind, address, port in candidates[:count]
        )
        text = prefix + urlsafe_b64encode(data + _check(data)).decode().rstrip("=") + _END
        if len(text) <= LONGEST_CODE:
            break
    return text


def _read(prefix: str, text: str, version: str) -> Code:
    pattern = f"{prefix}([A-Za-z0-9_-]{{20,{LONGEST_CODE}}}){_END}"
    found = re.search(pattern, text) if len(text) <= _LONGEST_TEXT else None
    if not found or len(found[1]) % 4 == 1:
        raise CodeError(_DAMAGED)
    whole = urlsafe_b64decode(found[1] + "==")
    data, check = whole[:-4], whole[-4:]
    if check != _check(data):
        raise CodeError(_DAMAGED)
    # The stamp first and the checksum last are all that other versions must keep to.
    if not data.startswith(stamp := _stamp(version)):
        raise CodeError(
            phrase(
                "The two devices have different versions of Chasebox. "
                "Go online, reload both, and take any update."
            )
        )
    return _unpack(data[len(stamp) :])


def _unpack(data: bytes) -> Code:
    stream = BytesIO(data)

    def take(count: int) -> bytes:
        if len(part := stream.read(count)) < count:
            raise CodeError(_DAMAGED)
        return part

    ticket, fingerprint = take(TICKET_LENGTH), take(32)
    user, password = (take(take(1)[0]).decode("latin-1") for _ in range(2))
    candidates = []
    while stream.tell() < len(data):
        kind, port = struct.unpack(">BH", take(3))
        if kind not in ADDRESS_LENGTHS:
            raise CodeError(_DAMAGED)
        candidates.append(Candidate(kind, take(ADDRESS_LENGTHS[kind]), port))
    are_words = re.fullmatch(ICE_WORD, user) and re.fullmatch(ICE_WORD, password)
    if not (are_words and 0 < len(candidates) <= _MOST_CANDIDATES):
        raise CodeError(_DAMAGED)
    return Code(ticket, Contact(user, password, fingerprint, tuple(candidates)))


def _stamp(version: str) -> bytes:
    return digest(version.encode())[:4]


def _check(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)
