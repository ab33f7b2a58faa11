"""The rules of Decipher."""

from collections.abc import Sequence

from chasebox.core.bits import BitReader, BitWriter
from chasebox.core.errors import IllegalStepError
from chasebox.core.game import Events, Game, Position, Seat, Tags
from chasebox.games.decipher import play
from chasebox.games.decipher.city import CITY, City, Walk
from chasebox.games.decipher.deck import ABILITIES, DECK, HIDDEN, TAXI, Card, Deck
from chasebox.games.decipher.events import Drew
from chasebox.games.decipher.moves import Move, check_holds, check_move, distinct_moves, read_move
from chasebox.games.decipher.state import MOVE, OVER, PLACE, SEATS, State, view_of


def _number_after(word: str, step: str) -> Card | None:
    """The 7 of `card7` or `put7`."""
    digits = step[len(word) :] if step.startswith(word) else ""
    return int(digits) if digits.isascii() and digits.isdecimal() and len(digits) < 3 else None


class Decipher(Game[State]):
    has_secrets = True

    def __init__(self, city: City = CITY, deck: Deck = DECK) -> None:
        if list(city.numbered) != list(deck.numbers):
            raise ValueError("The city must have one numbered field for each number in the deck.")
        self._first = State(city, deck, pawns=city.starts)

    def start(self, tags: Tags) -> State:
        return self._first

    def seat_count(self, state: State) -> int:
        return len(SEATS)

    def to_act(self, state: State) -> Seat | None:
        return state.turn if state.phase in (PLACE, MOVE) else None

    def is_over(self, state: State) -> bool:
        return state.phase == OVER

    def winners(self, state: State) -> list[Seat]:
        return [state.turn] if state.phase == OVER else []

    def chances(self, state: State) -> Sequence[tuple[str, int]]:
        if state.phase in (PLACE, MOVE, OVER):
            return ()
        return [(f"card{card}", n) for card, n in play.ready_to_draw(state).unseen().items()]

    def moves(self, state: State) -> list[str]:
        if state.phase == PLACE:
            cards = dict.fromkeys(state.hand(state.turn))
            return [f"put{card}" for card in cards if card not in state.suitcases]
        return [move.step for move in distinct_moves(state)]

    def apply(self, state: State, step: str) -> tuple[State, str, Events]:
        if state.phase == MOVE:
            move = _legal_move(state, step)
            after, happened = play.make_move(state, move)
            return after, move.step, happened
        if state.phase == PLACE:
            card = _card_to_place(state, step)
            after, happened = play.place_suitcase(state, card)
            return after, f"put{card}", happened
        card = _card_drawn(state, step)
        after, happened = play.draw_card(state, card)
        return after, f"card{card}", happened

    def details(self, state: State) -> Position:
        return {
            "carrier": state.carrier,
            "pawns": list(state.pawns),
            "points": list(state.points),
            "hands": [list(hand) for hand in state.hands],
            "suitcases": list(state.suitcases),
            "roadblock": state.roadblock,
            "smoke": state.smoke,
            "deck": state.deck_size,
            "discards": len(state.discards),
        }

    def pack(self, state: State, step: str, bits: BitWriter) -> None:
        highest = state.deck.highest
        if state.phase != MOVE:
            bits.write(int(step.removeprefix("card").removeprefix("put")) - 1, highest)
            return
        card, walk, ability = read_move(state, step)
        bits.write(highest + ABILITIES.index(ability) if ability else card - 1, _play_count(state))
        if ability == TAXI:
            bits.write(state.city.number_of[walk[1]] - 1, highest)
            return
        for length in range(1, len(walk)):
            onward = state.city.onward(walk[:length], state.roadblock)
            bits.write(onward.index(walk[length]), len(onward))

    def unpack(self, state: State, bits: BitReader) -> str:
        highest = state.deck.highest
        if state.phase != MOVE:
            return f"{'put' if state.phase == PLACE else 'card'}{bits.read(highest) + 1}"
        code = bits.read(_play_count(state))
        ability = ABILITIES[code - highest] if code >= highest else None
        card = state.deck.card_with(ability) if ability else code + 1
        walk: Walk = (state.pawn(state.turn),)
        if ability == TAXI:
            return Move(card, (*walk, state.city.numbered[bits.read(highest) + 1]), TAXI).step
        while len(walk) <= card and (onward := state.city.onward(walk, state.roadblock)):
            walk += (onward[bits.read(len(onward))],)
        return Move(card, walk, ability).step

    def view(self, state: State, seat: Seat | None) -> State:
        return view_of(state, seat)

    def view_events(self, events: Events, seat: Seat | None) -> Events:
        return tuple(
            event._replace(card=HIDDEN) if isinstance(event, Drew) and event.seat != seat else event
            for event in events
        )


VERSIONS = (Decipher(),)


def _play_count(state: State) -> int:
    return state.deck.highest + (len(ABILITIES) if state.turn == state.carrier else 0)


def _legal_move(state: State, step: str) -> Move:
    if step.startswith("card"):
        raise IllegalStepError("No card is due now. Play a card and walk first.")
    if step.startswith("put"):
        raise IllegalStepError("The suitcases are placed already. Play a card and walk.")
    move = read_move(state, step)
    check_move(state, move)
    return move


def _card_to_place(state: State, step: str) -> Card:
    card = _number_after("put", step)
    if card is None:
        raise IllegalStepError("A suitcase must be placed first: put7 discards a 7 for field 7.")
    check_holds(state, card)
    if card in state.suitcases:
        raise IllegalStepError(f"Field {card} has a suitcase already.")
    return card


def _card_drawn(state: State, step: str) -> Card:
    card = _number_after("card", step)
    highest = state.deck.highest
    if card is None or card not in state.deck.numbers:
        raise IllegalStepError(f"A card must be drawn first, written card1 to card{highest}.")
    if not play.ready_to_draw(state).unseen_count(card):
        raise IllegalStepError(f"There is no {card} left in the deck.")
    return card
