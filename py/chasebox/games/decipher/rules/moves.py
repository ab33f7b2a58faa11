"""Moves, and which there are."""

from collections.abc import Iterator
from typing import NamedTuple

from chasebox.games.decipher.rules.city import Field, Walk
from chasebox.games.decipher.rules.deck import BLOCK, TAXI, Card
from chasebox.games.decipher.rules.state import State


class Move(NamedTuple):
    card: Card
    walk: Walk  # for a taxi, the two ends of the ride
    ability: str | None = None


def moves_with(state: State, card: Card, ability: str | None = None) -> list[Move]:
    """Every way for the seat to move to play `card`, plainly or for its ability."""
    start = state.pawn(state.turn)
    if ability == TAXI:
        return [Move(card, (start, stop), TAXI) for stop in taxi_stops(state)]
    return [
        Move(card, walk, ability)
        for walk in state.city.walks(start, card, state.roadblock)
        if ability != BLOCK or may_block(state, walk[-2])
    ]


def distinct_moves(state: State) -> Iterator[Move]:
    """One move for each outcome."""
    for card in state.playable_cards():
        outcomes: dict[object, Move] = {}
        for move in moves_with(state, card):
            outcome = move.walk[-1], state.taken_by(move.walk), state.catches(move.walk)
            outcomes.setdefault(outcome, move)
        yield from outcomes.values()
        if state.turn == state.carrier and (ability := state.deck.ability_of(card)):
            yield from moves_with(state, card, ability)


def taxi_stops(state: State) -> list[Field]:
    closed = state.pawn(state.turn), state.roadblock
    numbered = state.city.numbered.items()
    return [field for n, field in numbered if n not in state.suitcases and field not in closed]


def may_block(state: State, field: Field) -> bool:
    return all(seat == state.turn or state.pawn(seat) != field for seat in state.seats)


def wins(state: State, move: Move) -> bool:
    return state.points[state.turn - 1] + len(state.taken_by(move.walk)) >= state.variant.goal
