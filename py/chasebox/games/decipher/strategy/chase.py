"""A game of Decipher that is quick to play on: mutable, unchecked, and with its deck shuffled."""

from random import Random
from typing import Self, TypeAlias

from chasebox.games.decipher.rules.deck import BLOCK, HIDDEN, SMOKE
from chasebox.games.decipher.rules.moves import Move
from chasebox.games.decipher.rules.state import (
    DEAL,
    DRAW,
    HAND_SIZE,
    NO_FIT,
    PLACE,
    REFILL,
    SUITCASES,
    SUITCASES_EACH,
    State,
)
from chasebox.games.decipher.rules.variant import PLACED
from chasebox.games.decipher.strategy.streets import NOWHERE, streets_of

#: The card, the field where the move ends, its gain, the ability, and the field for a roadblock.
#: The gain is the carrier's suitcases, or CATCH for a chaser. To place, only the card counts.
Action: TypeAlias = tuple[int, int, int, str | None, int]

CATCH = 1


def placing(card: int) -> Action:
    return card, NOWHERE, 0, None, NOWHERE


def action_of(state: State, move: Move) -> Action:
    index = streets_of(state.city).index
    gain = CATCH if state.catches(move.walk) else sum(1 << n for n in state.taken_by(move.walk))
    block = index[move.walk[-2]] if move.ability == BLOCK else NOWHERE
    return move.card, index[move.walk[-1]], gain, move.ability, block


class Chase:
    """Seats count from 0 here. Cards are drawn as soon as they are due, so a seat is to act."""

    def __init__(self, state: State, rng: Random) -> None:
        """Take a state or a view that has a carrier, and deal whatever is hidden or due."""
        assert state.carrier is not None
        self.streets = streets_of(state.city)
        self.deck, self.goal = state.deck, state.variant.goal
        self._places_by_hand = state.variant.suitcases == PLACED
        self.pawns = [self.streets.index[field] for field in state.pawns]
        self.points = list(state.points)
        self.carrier, self.turn = state.carrier - 1, state.turn - 1
        self.suitcases = sum(1 << number for number in state.suitcases)
        self.block = self.streets.index[state.roadblock or ""]
        self.smoke = state.smoke
        self.to_place = SUITCASES if state.phase == DEAL else state.to_place
        self.winner: int | None = None
        self._rng = rng
        self.pile, self.discards = list(state.unseen().elements()), list(state.discards)
        self._full_deck = self.pile if state.variant.endless else None
        if self._full_deck:
            self.pile = []
            self.shuffle_ahead()
        else:
            rng.shuffle(self.pile)
        self.hands = [
            sorted([self.pile.pop() if card == HIDDEN else card for card in hand])
            for hand in state.hands
        ]
        if state.phase in (DEAL, REFILL, DRAW):
            for hand in self.hands:
                self._fill(hand)
            if state.phase == DRAW:
                self._end_turn()
            else:
                self._next_go()
        elif state.waiting:
            self._fill(self.hands[self.turn])
            self.turn = state.waiting - 1
        if state.phase != PLACE or not state.variant.endless:  # or it must say that none fits
            self._turn_up()

    def shuffle_ahead(self) -> None:
        """Put the discards under the deck now, so that copies go on drawing the same cards."""
        if self._full_deck:
            self.discards = self._rng.choices(self._full_deck, k=len(self._full_deck))
        else:
            self._rng.shuffle(self.discards)
        self.pile, self.discards = self.discards + self.pile, []

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.pawns, twin.points = self.pawns[:], self.points[:]
        twin.pile, twin.discards = self.pile[:], self.discards[:]
        twin.hands = [hand[:] for hand in self.hands]
        return twin

    def play(self, action: Action) -> None:
        card, end, gain, ability, block = action
        seat = self.turn
        if card == NO_FIT:
            self._turn_up()
            return
        hand = self.hands[seat]
        hand.remove(card if card in hand else hand[0])  # an unknown hand may play any
        self.discards.append(card)
        if self.to_place:
            self._put(card)
            self._turn_up()
            return
        self.pawns[seat] = end
        if seat == self.carrier:
            self.smoke = ability == SMOKE
            self.block = block or self.block
            self.suitcases ^= gain
            self.points[seat] += gain.bit_count()
            if self.points[seat] >= self.goal:
                self.winner = seat
                return
        elif gain:
            self.pawns[self.carrier] = self.streets.hospital
            self.carrier, self.suitcases, self.block, self.to_place = seat, 0, NOWHERE, SUITCASES
            self._fill(self.hands[seat])
            self._next_go()
            self._turn_up()
            return
        self._end_turn()

    def _end_turn(self) -> None:
        self._fill(self.hands[self.turn])
        self.turn = (self.turn + 1) % len(self.hands)

    def _next_go(self) -> None:
        """Give the turn to the chaser who places next, or to the carrier."""
        go, players = (SUITCASES - self.to_place) // SUITCASES_EACH, len(self.hands)
        self.turn = (self.carrier + (1 + go % (players - 1) if self.to_place else 0)) % players

    def _put(self, number: int | None) -> None:
        """With no number, the suitcase is left out."""
        self.suitcases |= 1 << number if number else 0
        self.to_place -= 1
        if not self.to_place % SUITCASES_EACH:
            self._fill(self.hands[self.turn])
            self._next_go()

    def _turn_up(self) -> None:
        """Place from the deck for as long as the seat in turn cannot place from its hand."""
        while self.to_place and not (self._places_by_hand and self._fits(self.hands[self.turn])):
            if not (self._full_deck or self._fits(self.pile) or self._fits(self.discards)):
                self._put(None)
                continue
            card = self._draw()
            self.discards.append(card)
            if not self.suitcases >> card & 1:
                self._put(card)

    def _fits(self, cards: list[int]) -> bool:
        return any(not self.suitcases >> card & 1 for card in cards)

    def _fill(self, hand: list[int]) -> None:
        while len(hand) < HAND_SIZE:
            hand.append(self._draw())
        hand.sort()

    def _draw(self) -> int:
        if not self.pile:
            self.shuffle_ahead()
        return self.pile.pop()
