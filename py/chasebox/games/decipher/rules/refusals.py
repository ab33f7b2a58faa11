"""Checking a step, and saying why it is refused."""

from chasebox.core.errors import IllegalStepError, quoted
from chasebox.core.game import Seat
from chasebox.core.words import phrase, plural_phrase
from chasebox.games.decipher.rules import notation
from chasebox.games.decipher.rules.city import Field
from chasebox.games.decipher.rules.deck import ABILITY_NAMES, BLOCK, HIDDEN, TAXI, Card
from chasebox.games.decipher.rules.moves import Move, may_block, taxi_stops
from chasebox.games.decipher.rules.play import ready_to_draw
from chasebox.games.decipher.rules.state import NO_FIT, State


def legal_draw(state: State, step: str) -> Card:
    if step == notation.UNKNOWN_CARD:
        _check_endless(state, step)
        if not state.draws_for:
            raise IllegalStepError(
                phrase("This card is drawn for all to see, so it needs a number.")
            )
        return HIDDEN
    card = notation.read_card(step) if notation.is_a(notation.CARD, step) else None
    if card is None or card not in state.deck.numbers:
        last = notation.write_draw(state.deck.highest)
        raise IllegalStepError(
            phrase("A card must be drawn first, written card1 to {last}.", last=last)
        )
    if card not in ready_to_draw(state).unseen():
        raise IllegalStepError(phrase("There is no {card} left in the deck.", card=card))
    return card


def legal_redeal(state: State, step: str) -> Seat:
    _check_endless(state, step)
    seat = int(step.removeprefix(notation.REDEAL_SEAT))
    if seat not in state.seats:
        raise IllegalStepError(phrase("There is no seat {seat}.", seat=seat))
    return seat


def legal_put(state: State, step: str) -> Card:
    if step == notation.NO_CARD_FITS:
        _check_endless(state, step)
        if NO_FIT not in state.puts():
            raise IllegalStepError(phrase("One of your cards fits a free field."))
        return NO_FIT
    if not notation.is_a(notation.PUT, step):
        raise IllegalStepError(
            phrase("A suitcase must be placed first: put5 discards a 5 for field 5.")
        )
    card = notation.read_card(step)
    _check_holds(state, card)
    check_has_no_suitcase(state, card)
    return card


def legal_move(state: State, step: str) -> Move:
    if step.startswith(notation.CARD):
        raise IllegalStepError(phrase("No card is due now. Play a card and walk first."))
    if step.startswith((notation.PUT, notation.NO_CARD_FITS)):
        raise IllegalStepError(phrase("The suitcases are placed already. Play a card and walk."))
    move = notation.read_move(state, step)
    check_move(state, move)
    return move


def check_has_no_suitcase(state: State, number: int) -> None:
    if number in state.suitcases:
        raise IllegalStepError(phrase("Field {number} has a suitcase already.", number=number))


def check_may_play(state: State, move: Move) -> None:
    if move.ability and state.turn != state.carrier:
        name = ABILITY_NAMES[move.ability]
        raise IllegalStepError(phrase("Only the carrier may use {ability}.", ability=name))
    _check_holds(state, move.card)


def check_move(state: State, move: Move) -> None:
    check_may_play(state, move)
    for field in move.walk:
        if field not in state.city.cells:
            raise IllegalStepError(phrase("There is no street at {field}.", field=quoted(field)))
    own, first = state.pawn(state.turn), move.walk[0]
    if first != own:
        raise IllegalStepError(
            phrase("You are on {own}, so the move begins there, not {first}.", own=own, first=first)
        )
    if move.ability != TAXI:
        refusal = walk_refusal(state, move)
    elif len(move.walk) == 2:
        refusal = taxi_refusal(state, move.walk[1])
    else:
        refusal = phrase("A taxi ride names two fields: yours, and the numbered field to ride to.")
    if not refusal and move.ability == BLOCK and not may_block(state, move.walk[-2]):
        refusal = cannot_block(move.walk[-2])
    if refusal:
        raise IllegalStepError(refusal)


def taxi_refusal(state: State, stop: Field) -> str | None:
    if stop in taxi_stops(state):
        return None
    if stop not in state.city.number_of:
        return phrase("A taxi stops only at numbered fields, and {stop} has no number.", stop=stop)
    if stop == state.pawn(state.turn):
        return phrase(
            "You are on {stop} already. A taxi goes to another numbered field.", stop=stop
        )
    if state.city.number_of[stop] in state.suitcases:
        return phrase("A taxi cannot stop at {stop}: there is a suitcase on it.", stop=stop)
    return phrase("A taxi cannot stop at {stop}: the roadblock is on it.", stop=stop)


def walk_refusal(state: State, move: Move) -> str | None:
    walk = move.walk
    for index, field in enumerate(walk[1:], 1):
        ends = {"start": walk[index - 1], "end": field}
        if field not in state.city.neighbours[walk[index - 1]]:
            return phrase("You cannot step from {start} to {end}: they are not neighbours.", **ends)
        if index > 1 and field == walk[index - 2]:
            return phrase("A walk never turns straight back, as from {start} to {end}.", **ends)
        if field == state.roadblock:
            return closed(field)
    length = len(walk) - 1
    if length > move.card or (length < move.card and state.city.onward(walk, state.roadblock)):
        return plural_phrase(
            "The {count} walks exactly {count} field, not {length}.",
            "The {count} walks exactly {count} fields, not {length}.",
            move.card,
            length=length,
        )
    return None


def closed(field: Field) -> str:
    return phrase("The roadblock closes {field}.", field=field)


def cannot_block(field: Field) -> str:
    return phrase("The roadblock cannot go on {field}: another pawn stands there.", field=field)


def _check_endless(state: State, step: str) -> None:
    if not state.variant.endless:
        raise IllegalStepError(
            phrase("{step} is a step only in a game with endless draws.", step=quoted(step))
        )


def _check_holds(state: State, card: Card) -> None:
    if card not in state.deck.numbers:
        raise IllegalStepError(phrase("The cards run from 1 to {card}.", card=state.deck.highest))
    if card not in state.playable_cards():
        raise IllegalStepError(phrase("You hold no {card}.", card=card))
