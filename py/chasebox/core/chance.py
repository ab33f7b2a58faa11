"""Dice and cards for a game in the app: unpredictable, but the same every time they are asked."""

from collections.abc import Sequence
from hashlib import sha256


def digest(data: bytes) -> bytes:
    return sha256(data).digest()


def draw(chances: Sequence[tuple[str, int]], secret: str, game_id: str, count: int) -> str:
    """The game's chance step after `count` earlier ones, on the device that holds `secret`."""
    return pick(chances, digest(f"{secret}/{game_id}/{count}".encode()))


def pick(chances: Sequence[tuple[str, int]], ticket: bytes) -> str:
    """With a ticket of 16 random bytes, no step is favoured by as much as one part in 10^36."""
    rest = int.from_bytes(ticket) % sum(weight for _, weight in chances)
    for step, weight in chances:
        rest -= weight
        if rest < 0:
            return step
    raise AssertionError("the ticket is below the total weight")
