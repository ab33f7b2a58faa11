"""A position in Decipher. A view is a state too, with HIDDEN for each card that is not seen."""

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from chasebox.core.game import Seat
from chasebox.games.decipher.city import City, Field, Walk
from chasebox.games.decipher.deck import HIDDEN, Card, Deck

if TYPE_CHECKING:
    from random import Random

SEATS = (1, 2, 3, 4)
HAND_SIZE = 5
SUITCASES_EACH = 2
WINNING_POINTS = 6

# The phases. In each, `State.turn` is the seat that decides, or that the card is for.
CONTEST = "contest"  # a card is due, in the draw for first carrier
DEAL = "deal"  # a card is due, to fill the hands before a round
PLACE = "place"  # a chaser chooses a suitcase's field
TURN_UP = "turn-up"  # a card is due, because none in that chaser's hand fits
REFILL = "refill"  # a card is due, after placing
MOVE = "move"
DRAW = "draw"  # a card is due, after a move
OVER = "over"

_Item = TypeVar("_Item")


def left_of(seat: Seat) -> Seat:
    return seat % len(SEATS) + 1


def with_seat(items: tuple[_Item, ...], seat: Seat, item: _Item) -> tuple[_Item, ...]:
    return (*items[: seat - 1], item, *items[seat:])


class State(NamedTuple):
    """The draw pile is not stored: it is every card that is in no hand and not discarded."""

    city: City
    deck: Deck
    pawns: tuple[Field, ...]
    phase: str = CONTEST
    turn: Seat = 1
    carrier: Seat | None = None
    points: tuple[int, ...] = (0,) * len(SEATS)
    hands: tuple[tuple[Card, ...], ...] = ((),) * len(SEATS)  # each sorted
    discards: tuple[Card, ...] = ()  # the top one last
    suitcases: tuple[int, ...] = ()  # field numbers, sorted
    roadblock: Field | None = None
    smoke: bool = False
    round: int = 0
    contenders: tuple[Seat, ...] = SEATS  # in the draw for first carrier
    bids: tuple[Card, ...] = ()  # what they have drawn so far

    def pawn(self, seat: Seat) -> Field:
        return self.pawns[seat - 1]

    def hand(self, seat: Seat) -> tuple[Card, ...]:
        return self.hands[seat - 1]

    @property
    def deck_size(self) -> int:
        return self.deck.size - len(self.discards) - sum(map(len, self.hands))

    def unseen(self) -> Counter[Card]:
        """In a view, the cards in the draw pile or a hidden hand. In a full state, the pile."""
        known = sum(self.hands, self.discards)
        counts = ((card, self.deck.copies - known.count(card)) for card in self.deck.numbers)
        return Counter({card: count for card, count in counts if count})

    def unseen_count(self, card: Card) -> int:
        return self.deck.copies - sum(self.hands, self.discards).count(card)

    def taken_by(self, walk: Walk) -> tuple[int, ...]:
        """The suitcases that the seat to move takes on `walk`."""
        if self.turn != self.carrier:
            return ()
        entered = walk[1:]
        return tuple(n for n in self.suitcases if self.city.numbered[n] in entered)

    def catches(self, walk: Walk) -> bool:
        """Whether the seat to move catches the carrier on `walk`."""
        if self.carrier is None or self.turn == self.carrier or self.smoke:
            return False
        return self.pawn(self.carrier) in walk

    def placing(self, seat: Seat) -> "State":
        """This state with `seat` to place a suitcase. A hidden card is taken to fit."""
        fits = any(card not in self.suitcases for card in self.hand(seat))
        return self._replace(phase=PLACE if fits else TURN_UP, turn=seat)


def view_of(state: State, seat: Seat | None) -> State:
    hands = (hand if s == seat else (HIDDEN,) * len(hand) for s, hand in enumerate(state.hands, 1))
    return state._replace(hands=tuple(hands))


def fill_unseen(view: State, rng: "Random") -> State:
    """A full state that `view` could be of: its hidden cards dealt at random from the unseen."""
    dealt = rng.sample(list(view.unseen().elements()), sum(h.count(HIDDEN) for h in view.hands))
    hands = (sorted(dealt.pop() if card == HIDDEN else card for card in h) for h in view.hands)
    state = view._replace(hands=tuple(map(tuple, hands)))
    return state.placing(state.turn) if state.phase in (PLACE, TURN_UP) else state
