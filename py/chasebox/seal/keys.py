"""A device's key for one game, and the values that follow from it."""

import os
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple, Self, TypeAlias

from chasebox.core.limits import MAX_STEPS

SIZE = 16
MARK_SIZE = 4  # a forger gets one guess, and a wrong one is noticed
#: Devices take turns, and every run but the inviter's first has a step.
CHAIN_LENGTH = MAX_STEPS // 2 + 1

DeviceId: TypeAlias = str


def _prefixed(part: bytes | str | int) -> bytes:
    data = part if isinstance(part, bytes) else str(part).encode()
    return len(data).to_bytes(4) + data


def hashed(label: str, *parts: bytes | str | int) -> bytes:
    return sha256(b"".join(map(_prefixed, (label, *parts)))).digest()[:SIZE]


_CHAIN_PREFIX = _prefixed("chain") + SIZE.to_bytes(4)


def values_up_to(latest: bytes, count: int) -> list[bytes]:
    """A chain from its first value to `latest`, which is `count` further on."""
    values = [latest]
    for _ in range(count):  # hashed("chain", latest), in a fifth of the time
        latest = sha256(_CHAIN_PREFIX + latest).digest()[:SIZE]
        values.append(latest)
    return values[::-1]


@lru_cache(maxsize=16)
def _chain(card_key: bytes) -> bytes:
    return b"".join(values_up_to(hashed("last", card_key), CHAIN_LENGTH))


def value_of(card_key: bytes, count: int) -> bytes:
    """The chain grows from the card key, so its first value commits a device to its cards."""
    return _chain(card_key)[count * SIZE : (count + 1) * SIZE]


def device_id(first_value: bytes) -> DeviceId:
    return first_value[:3].hex()


class Key(NamedTuple):
    secret: bytes

    @classmethod
    def new(cls) -> Self:
        return cls(os.urandom(SIZE))

    @property
    def card_key(self) -> bytes:
        return hashed("cards", self.secret)

    @property
    def device(self) -> DeviceId:
        return device_id(self.value(0))

    def value(self, count: int) -> bytes:
        return value_of(self.card_key, count)

    def mark(self, *parts: bytes | str | int) -> bytes:
        """By this a device knows its own words again, even if it has forgotten saying them."""
        return hashed("mark", self.secret, *parts)[:MARK_SIZE]

    def for_rematch(self) -> "Key":
        return Key(hashed("rematch", self.secret))
