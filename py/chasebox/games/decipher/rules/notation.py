"""Steps as text."""

import re

from chasebox.core.errors import IllegalStepError, UnreadableStepError
from chasebox.core.game import Seat
from chasebox.core.words import phrase
from chasebox.games.decipher.rules.deck import ABILITIES, ABILITY_NAMES, HIDDEN, Card
from chasebox.games.decipher.rules.moves import Move, moves_with
from chasebox.games.decipher.rules.state import NO_FIT, State

CARD, PUT, REDEAL_SEAT = "card", "put", "redeal"  # each is followed by a number
UNKNOWN_CARD, NO_CARD_FITS = "card?", "nofit"
FIELD_PATTERN = "[a-z][0-9]{1,2}"

_MOVE = f"([0-9]{{1,2}}|{'|'.join(ABILITIES)}):({FIELD_PATTERN}(?:-{FIELD_PATTERN})*)"


def write_draw(card: Card) -> str:
    return UNKNOWN_CARD if card == HIDDEN else f"{CARD}{card}"


def write_put(card: Card) -> str:
    return NO_CARD_FITS if card == NO_FIT else f"{PUT}{card}"


def write_redeal(seat: Seat) -> str:
    return f"{REDEAL_SEAT}{seat}"


def write_move(move: Move) -> str:
    return f"{move.ability or move.card}:{'-'.join(move.walk)}"


def is_a(word: str, step: str) -> bool:
    """Whether `step` is CARD, PUT or REDEAL_SEAT with a number."""
    return bool(re.fullmatch(f"{word}[0-9]{{1,2}}", step))


def read_card(step: str) -> Card:
    """The 7 of `card7` or `put7`; HIDDEN for `card?`, and NO_FIT for `nofit`."""
    if step in (UNKNOWN_CARD, NO_CARD_FITS):
        return HIDDEN if step == UNKNOWN_CARD else NO_FIT
    return int(step.removeprefix(CARD).removeprefix(PUT))


def read_move(state: State, step: str) -> Move:
    found = re.fullmatch(_MOVE, step)
    if not found:
        raise UnreadableStepError(
            phrase(
                "Write the card, a colon and every field from your own on, such as {example}.",
                example=write_move(moves_with(state, 3)[0]),
            )
        )
    walk = tuple(found[2].split("-"))
    if found[1] in ABILITIES:
        return Move(card_for(state, found[1]), walk, found[1])
    return Move(int(found[1]), walk)


def card_for(state: State, ability: str) -> Card:
    """The card that an ability's name stands for."""
    if card := state.deck.card_with(ability):
        return card
    raise IllegalStepError(
        phrase("{ability} is switched off in this game.", ability=ABILITY_NAMES[ability])
    )
