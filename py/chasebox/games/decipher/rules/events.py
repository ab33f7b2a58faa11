"""What can happen in a step."""

from typing import NamedTuple

from chasebox.core.game import Seat
from chasebox.games.decipher.rules.city import Field, Walk
from chasebox.games.decipher.rules.deck import Card


class Reshuffled(NamedTuple):
    deck_size: int


class Bid(NamedTuple):
    """A card drawn openly, for first carrier."""

    seat: Seat
    card: Card


class Tied(NamedTuple):
    seats: tuple[Seat, ...]


class BecameCarrier(NamedTuple):
    seat: Seat


class Drew(NamedTuple):
    """A card drawn into a hand: the only secret event."""

    seat: Seat
    card: Card


class Redealt(NamedTuple):
    seat: Seat


class RoundBegan(NamedTuple):
    number: int
    carrier: Seat


class TurnedUp(NamedTuple):
    """A card drawn openly, to say where a suitcase goes."""

    seat: Seat
    card: Card
    fits: bool


class Placed(NamedTuple):
    seat: Seat
    number: int


class LeftOut(NamedTuple):
    """A suitcase that stays off the board, because no card in the deck or the discards fits."""

    seat: Seat


class ChaseBegan(NamedTuple):
    carrier: Seat


class Moved(NamedTuple):
    seat: Seat
    card: Card
    walk: Walk
    ability: str | None


class Took(NamedTuple):
    seat: Seat
    numbers: tuple[int, ...]
    points: int


class Caught(NamedTuple):
    seat: Seat
    victim: Seat
    field: Field


class Won(NamedTuple):
    seat: Seat
