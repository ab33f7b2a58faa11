"""A state as JSON values, and back again if a game can be in it."""

from collections import Counter
from collections.abc import Callable, Container
from typing import Any

from chasebox.core.errors import PositionError, quoted
from chasebox.core.game import Position
from chasebox.core.limits import MAX_STEPS
from chasebox.core.words import phrase
from chasebox.games.decipher.rules.deck import ABILITY_NAMES, BLOCK, HIDDEN, SMOKE
from chasebox.games.decipher.rules.state import (
    HAND_SIZE,
    MOVE,
    PLACE,
    SUITCASES,
    SUITCASES_EACH,
    State,
)
from chasebox.games.decipher.rules.variant import DRAWN, Variant

#: The keys that a position may leave out.
DEFAULTS: Position = {
    "suitcases": [],
    "roadblock": None,
    "smoke": False,
    "discarded": [],
    "to_place": 0,
    "round": 1,
}


def details(state: State) -> Position:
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
        "discarded": list(state.discards),
        "to_place": state.to_place,
        "round": state.round,
    }


def undealt(position: Position) -> Position:
    hands = [[HIDDEN] * len(hand) for hand in position["hands"]]
    piles = ("deck", "discards", "discarded")
    return {key: value for key, value in position.items() if key not in piles} | {"hands": hands}


def state_at(variant: Variant, position: Position) -> State:
    """Raises PositionError."""
    if not isinstance(position, dict):
        raise PositionError(phrase("A position is a dictionary, as position() gives it."))
    if position.get("to_act") is None or position.get("over") or position.get("winners"):
        raise PositionError(phrase("A game can start only where a seat is to act."))
    state = _read(variant, DEFAULTS | position)
    _check_cards(state, position)
    _check_board(state)
    if state.to_place:
        _check_placing(state)
    return state


def _read(variant: Variant, position: Position) -> State:
    def value(key: str, read: Callable[[str, object], Any]) -> Any:
        if key not in position:
            raise PositionError(phrase("The position has no {key}.", key=quoted(key)))
        return read(key, position[key])

    def number_in(allowed: range) -> Callable[[str, object], int]:
        what = phrase("a number from {least} to {most}", least=allowed[0], most=allowed[-1])
        return _one_of(int, allowed, what)

    seat, card = number_in(range(1, variant.players + 1)), number_in(variant.deck.numbers)
    field = _one_of(str, variant.city.cells, phrase("a field of the city"))
    to_place = value("to_place", number_in(range(SUITCASES + 1)))
    held = number_in(range(HIDDEN, variant.deck.highest + 1)) if variant.endless else card
    hands = value("hands", _list_of(_list_of(held), variant.players))
    return State(
        variant,
        pawns=value("pawns", _list_of(field, variant.players)),
        points=value("points", _list_of(number_in(range(variant.goal)), variant.players)),
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        phase=PLACE if to_place else MOVE,
        turn=value("to_act", seat),
        carrier=value("carrier", seat),
        discards=value("discarded", _list_of(card)),
        suitcases=tuple(sorted(value("suitcases", _list_of(card)))),
        to_place=to_place,
        roadblock=None if position["roadblock"] is None else value("roadblock", field),
        smoke=value("smoke", _one_of(bool, (False, True), phrase("true or false"))),
        round=value("round", number_in(range(1, MAX_STEPS + 1))),
    )


def _one_of(kind: type, allowed: Container[Any], what: str) -> Callable[[str, object], Any]:
    def read(key: str, value: object) -> Any:
        if type(value) is not kind or value not in allowed:
            raise _misfit(key, value, what)
        return value

    return read


def _list_of(
    read_item: Callable[[str, object], Any], seats: int | None = None
) -> Callable[[str, object], tuple[Any, ...]]:
    def read(key: str, value: object) -> tuple[Any, ...]:
        if not isinstance(value, list | tuple):
            raise _misfit(key, value, phrase("a list"))
        if seats and len(value) != seats:
            raise _misfit(key, value, phrase("one entry for each of {seats} seats", seats=seats))
        return tuple(read_item(key, item) for item in value)

    return read


def _misfit(key: str, value: object, what: str) -> PositionError:
    return PositionError(
        phrase(
            "The position has {value} under {key}. Expected: {what}.",
            value=quoted(value),
            key=quoted(key),
            what=what,
        )
    )


def _check_cards(state: State, position: Position) -> None:
    for seat in state.seats:
        has_put_one = seat == state.turn and state.to_place % SUITCASES_EACH
        size = HAND_SIZE - has_put_one
        is_after_nofit = state.variant.endless and len(state.hand(seat)) == HAND_SIZE
        if len(state.hand(seat)) != size and not is_after_nofit:
            sizes = {"seat": seat, "size": size, "held": len(state.hand(seat))}
            raise PositionError(phrase("Seat {seat} must hold {size} cards, not {held}.", **sizes))
    if state.variant.endless and state.discards:
        raise PositionError(phrase("With endless draws there are no discards."))
    used = Counter(() if state.variant.endless else sum(state.hands, state.discards))
    for card, copies in enumerate(state.deck.counts, 1):
        if used[card] > copies:
            raise PositionError(
                phrase(
                    "The hands and discards hold card {card} too often: the deck has {copies}.",
                    card=card,
                    copies=copies,
                )
            )
    for key, count in (("discards", len(state.discards)), ("deck", state.deck_size)):
        if position.get(key, count) != count:
            what = phrase("{number}, as the hands and the discarded cards say", number=count)
            raise _misfit(key, position[key], what)


def _check_board(state: State) -> None:
    if len(set(state.suitcases)) < len(state.suitcases):
        raise PositionError(phrase("Two suitcases cannot share a field."))
    if len(state.suitcases) + state.to_place > SUITCASES:
        raise PositionError(phrase("There are only six suitcases."))
    if state.roadblock in state.pawns:
        raise PositionError(phrase("A pawn stands on the roadblock's field."))
    for ability, in_use in ((SMOKE, state.smoke), (BLOCK, state.roadblock)):
        name = ABILITY_NAMES[ability]
        if in_use and ability not in state.deck.abilities:
            raise PositionError(phrase("{ability} is switched off in this game.", ability=name))
        if in_use and state.to_place:
            raise PositionError(
                phrase("{ability} cannot be in play while suitcases are placed.", ability=name)
            )


def _check_placing(state: State) -> None:
    if state.variant.suitcases == DRAWN:
        raise PositionError(phrase("In this game the deck places the suitcases, not a seat."))
    if state.turn != state.placer:
        raise PositionError(phrase("The next suitcase is for seat {seat}.", seat=state.placer))
    if not state.fitting_cards():
        raise PositionError(phrase("Seat {seat} holds no card for a free field.", seat=state.turn))
    # One is left out only if the hands can hold every card for a free field.
    free = sum(n for card, n in enumerate(state.deck.counts, 1) if card not in state.suitcases)
    always_fits = state.variant.endless or free > HAND_SIZE * len(state.hands)
    if len(state.suitcases) + state.to_place < SUITCASES and always_fits:
        raise PositionError(phrase("The suitcases placed and still to place must add up to six."))
