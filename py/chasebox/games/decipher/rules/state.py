"""A position in Decipher. A view is a state too, with HIDDEN for each card that is not seen."""

from collections import Counter
from typing import NamedTuple, TypeVar

from chasebox.core.game import Seat
from chasebox.games.decipher.rules.city import City, Field, Walk
from chasebox.games.decipher.rules.deck import HIDDEN, Card, Deck
from chasebox.games.decipher.rules.variant import PLACED, Variant

HAND_SIZE = 5
SUITCASES = 6  # in a round
SUITCASES_EACH = 2  # in one go of placing
NO_FIT: Card = 0  # put in place of a card, to say that none in the hand fits

# The phases. In each, `State.turn` is the seat that decides, or that the card is for.
CONTEST = "contest"  # a card is due, in the draw for first carrier
DEAL = "deal"  # a card is due, to fill the hands before a round
PLACE = "place"  # a chaser chooses a suitcase's field
TURN_UP = "turn-up"  # a card is due, to say where that chaser's suitcase goes
REFILL = "refill"  # a card is due, after placing
MOVE = "move"
DRAW = "draw"  # a card is due, after a move
REDEAL = "redeal"  # a card is due, for a hand that is dealt anew
OVER = "over"

_Item = TypeVar("_Item")


def with_seat(items: tuple[_Item, ...], seat: Seat, item: _Item) -> tuple[_Item, ...]:
    return (*items[: seat - 1], item, *items[seat:])


class State(NamedTuple):
    """The draw pile is not stored: it is every card that is in no hand and not discarded."""

    variant: Variant
    pawns: tuple[Field, ...]
    points: tuple[int, ...]
    hands: tuple[tuple[Card, ...], ...]  # each sorted
    phase: str = CONTEST
    turn: Seat = 1
    carrier: Seat | None = None
    discards: tuple[Card, ...] = ()  # the top one last
    suitcases: tuple[int, ...] = ()  # field numbers, sorted
    to_place: int = 0  # suitcases that this round still lacks
    roadblock: Field | None = None
    smoke: bool = False
    round: int = 0
    contenders: tuple[Seat, ...] = ()  # in the draw for first carrier
    bids: tuple[Card, ...] = ()  # what their cards so far count
    waiting: Seat | None = None  # in a redeal, the seat whose decision comes after it
    full_hand: int = HAND_SIZE  # in a redeal, as many cards as were dropped

    @property
    def city(self) -> City:
        return self.variant.city

    @property
    def deck(self) -> Deck:
        return self.variant.deck

    @property
    def seats(self) -> range:
        return range(1, self.variant.players + 1)

    @property
    def to_act(self) -> Seat | None:
        return self.turn if self.phase in (PLACE, MOVE) else None

    @property
    def draws_for(self) -> Seat | None:
        """The seat into whose hand the card that is due goes."""
        return self.turn if self.phase in (DEAL, REFILL, DRAW, REDEAL) else None

    @property
    def may_decide(self) -> bool:
        """Whether a seat is to act, or would be in a record that does not know its hand."""
        if self.phase == TURN_UP and self.variant.endless:
            return self.variant.suitcases == PLACED and not self.fitting_cards()
        return self.to_act is not None

    @property
    def placer(self) -> Seat:
        """Whose go the next suitcase is part of. The chasers take goes from the carrier's left."""
        assert self.carrier is not None
        go, players = (SUITCASES - self.to_place) // SUITCASES_EACH, self.variant.players
        return (self.carrier + go % (players - 1)) % players + 1

    def pawn(self, seat: Seat) -> Field:
        return self.pawns[seat - 1]

    def hand(self, seat: Seat) -> tuple[Card, ...]:
        return self.hands[seat - 1]

    @property
    def deck_size(self) -> int:
        if self.variant.endless:
            return self.deck.size
        return self.deck.size - len(self.discards) - sum(map(len, self.hands))

    def unseen(self) -> Counter[Card]:
        """In a view, the cards in the draw pile or a hidden hand. In a full state, the pile."""
        known = () if self.variant.endless else sum(self.hands, self.discards)
        counts = ((card, n - known.count(card)) for card, n in enumerate(self.deck.counts, 1))
        return Counter({card: count for card, count in counts if count})

    def playable_cards(self) -> list[Card]:
        """Those of the seat in turn. With endless draws, an unknown card may be any."""
        hand = self.hand(self.turn)
        is_open = self.variant.endless and HIDDEN in hand
        return list(self.deck.numbers if is_open else dict.fromkeys(hand))

    def fitting_cards(self) -> list[Card]:
        """The playable cards whose field has no suitcase. A hidden card is taken to fit."""
        return [card for card in self.playable_cards() if card not in self.suitcases]

    def puts(self) -> list[Card]:
        """What the seat that places may do: the fitting cards, and NO_FIT unless one is sure."""
        may_lack = self.variant.endless and {*self.hand(self.turn)} <= {HIDDEN, *self.suitcases}
        return self.fitting_cards() + [NO_FIT] * may_lack

    def taken_by(self, walk: Walk) -> tuple[int, ...]:
        """The suitcases that the seat to move takes on `walk`."""
        if self.turn != self.carrier:
            return ()
        entered, numbered = walk[1:], self.city.numbered
        return tuple([n for n in self.suitcases if numbered[n] in entered])

    def catches(self, walk: Walk) -> bool:
        """Whether the seat to move catches the carrier on `walk`."""
        if self.carrier is None or self.turn == self.carrier or self.smoke:
            return False
        return self.pawn(self.carrier) in walk


def first_state(variant: Variant) -> State:
    count, seats = variant.players, tuple(range(1, variant.players + 1))
    points = tuple(map(variant.first_points, seats))
    return State(variant, variant.city.starts[:count], points, ((),) * count, contenders=seats)
