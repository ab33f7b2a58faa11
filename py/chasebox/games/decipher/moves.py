"""Moves: how they are written, which there are, and why one is refused."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from chasebox.core.errors import IllegalStepError, UnreadableStepError, quoted
from chasebox.games.decipher.city import Field, Walk, walks
from chasebox.games.decipher.deck import ABILITIES, ABILITY_NAMES, BLOCK, TAXI, Card
from chasebox.games.decipher.state import SEATS, State

FIELD_PATTERN = "[a-z][0-9]{1,2}"
_MOVE = f"([0-9]{{1,2}}|{'|'.join(ABILITIES)}):({FIELD_PATTERN}(?:-{FIELD_PATTERN})*)"


class Move(NamedTuple):
    card: Card
    walk: Walk  # for a taxi, the two ends of the ride
    ability: str | None = None

    @property
    def step(self) -> str:
        return f"{self.ability or self.card}:{'-'.join(self.walk)}"


def read_move(state: State, step: str) -> Move:
    found = re.fullmatch(_MOVE, step)
    if not found:
        example = Move(3, walks(state.city, state.pawn(state.turn), 3, state.roadblock)[0])
        raise UnreadableStepError(
            f"Write the card, a colon and every field from your own on, such as {example.step}."
        )
    walk = tuple(found[2].split("-"))
    if found[1] in ABILITIES:
        return Move(state.deck.card_with(found[1]), walk, found[1])
    return Move(int(found[1]), walk)


def moves_with(state: State, card: Card, ability: str | None = None) -> list[Move]:
    """Every way for the seat to move to play `card`, plainly or for its ability."""
    start = state.pawn(state.turn)
    if ability == TAXI:
        stops = (f for f in state.city.numbered.values() if not taxi_refusal(state, f))
        return [Move(card, (start, stop), TAXI) for stop in stops]
    return [
        Move(card, walk, ability)
        for walk in walks(state.city, start, card, state.roadblock)
        if ability != BLOCK or not block_refusal(state, walk[-2])
    ]


def distinct_moves(state: State) -> Iterator[Move]:
    """One move for each outcome."""
    for card in dict.fromkeys(state.hand(state.turn)):
        outcomes: dict[object, Move] = {}
        for move in moves_with(state, card):
            outcome = move.walk[-1], state.taken_by(move.walk), state.catches(move.walk)
            outcomes.setdefault(outcome, move)
        yield from outcomes.values()
        if state.turn == state.carrier and (ability := state.deck.ability_of(card)):
            yield from moves_with(state, card, ability)


def check_holds(state: State, card: Card) -> None:
    if card not in state.deck.numbers:
        raise IllegalStepError(f"The cards run from 1 to {state.deck.highest}.")
    if card not in state.hand(state.turn):
        raise IllegalStepError(f"You hold no {card}.")


def check_may_play(state: State, move: Move) -> None:
    if move.ability and state.turn != state.carrier:
        raise IllegalStepError(f"Only the carrier may use {ABILITY_NAMES[move.ability]}.")
    check_holds(state, move.card)


def check_move(state: State, move: Move) -> None:
    check_may_play(state, move)
    for field in move.walk:
        if field not in state.city.cells:
            raise IllegalStepError(f"There is no street at {quoted(field)}.")
    start = state.pawn(state.turn)
    if move.walk[0] != start:
        raise IllegalStepError(f"You are on {start}, so the move begins there, not {move.walk[0]}.")
    if move.ability != TAXI:
        refusal = walk_refusal(state, move)
    elif len(move.walk) == 2:
        refusal = taxi_refusal(state, move.walk[1])
    else:
        refusal = "A taxi ride names two fields: yours, and the numbered field to ride to."
    if not refusal and move.ability == BLOCK:
        refusal = block_refusal(state, move.walk[-2])
    if refusal:
        raise IllegalStepError(refusal)


def taxi_refusal(state: State, stop: Field) -> str | None:
    if stop not in state.city.number_of:
        return f"A taxi stops only at numbered fields, and {stop} has no number."
    if stop == state.pawn(state.turn):
        return f"You are on {stop} already. A taxi goes to another numbered field."
    if state.city.number_of[stop] in state.suitcases:
        return f"A taxi cannot stop at {stop}: there is a suitcase on it."
    if stop == state.roadblock:
        return f"A taxi cannot stop at {stop}: the roadblock is on it."
    return None


def block_refusal(state: State, field: Field) -> str | None:
    if any(seat != state.turn and state.pawn(seat) == field for seat in SEATS):
        return f"The roadblock cannot go on {field}: another pawn stands there."
    return None


def walk_refusal(state: State, move: Move) -> str | None:
    walk = move.walk
    for index, field in enumerate(walk[1:], 1):
        if field not in state.city.neighbours[walk[index - 1]]:
            return f"You cannot step from {walk[index - 1]} to {field}: they are not neighbours."
        if index > 1 and field == walk[index - 2]:
            return f"A walk never turns straight back, as from {walk[index - 1]} to {field}."
        if field == state.roadblock:
            return f"The roadblock closes {field}."
    length = len(walk) - 1
    if length > move.card or (length < move.card and state.city.onward(walk, state.roadblock)):
        fields = "field" if move.card == 1 else "fields"
        return f"The {move.card} walks exactly {move.card} {fields}, not {length}."
    return None
