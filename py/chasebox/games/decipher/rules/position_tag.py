"""The `Position` tag: `to_act=2 carrier=1 pawns=a15,o15 points=0,3 hands=12379,45580 smoke=yes`.

Cards and suitcases take one sign each, with 0 for 10, so the largest deck fits in a tag.
An unknown card is `?`.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from chasebox.core.errors import PositionError, quoted
from chasebox.core.game import Position
from chasebox.core.words import phrase
from chasebox.games.decipher.rules.board import NUMBERS
from chasebox.games.decipher.rules.notation import FIELD_PATTERN
from chasebox.games.decipher.rules.position import DEFAULTS, details
from chasebox.games.decipher.rules.state import State

_SIGNS = "?" + NUMBERS  # by card


class _Spelling(NamedTuple):
    pattern: str
    read: Callable[[str], Any]
    write: Callable[[Any], str]


def _read_cards(signs: str) -> list[int]:
    return [_SIGNS.index(sign) for sign in signs]


def _write_cards(cards: Sequence[int]) -> str:
    return "".join(_SIGNS[card] for card in cards)


def _by_seat(each: _Spelling) -> _Spelling:
    return _Spelling(
        f"{each.pattern}(,{each.pattern})*",
        lambda text: [each.read(part) for part in text.split(",")],
        lambda values: ",".join(map(each.write, values)),
    )


_NUMBER = _Spelling("[0-9]{1,5}", int, str)
_FIELD = _Spelling(FIELD_PATTERN, str, str)
_CARDS = _Spelling("[0-9?]*", _read_cards, _write_cards)
_SPELLINGS = {
    "to_act": _NUMBER,
    "carrier": _NUMBER,
    "pawns": _by_seat(_FIELD),
    "points": _by_seat(_NUMBER),
    "hands": _by_seat(_CARDS),
    "suitcases": _CARDS,
    "to_place": _NUMBER,
    "roadblock": _FIELD,
    "smoke": _Spelling("yes|no", lambda text: text == "yes", lambda on: "yes" if on else "no"),
    "round": _NUMBER,
    "discarded": _CARDS,
}


def write_position(state: State) -> str:
    position = {"to_act": state.turn} | details(state)
    return " ".join(
        f"{key}={spelling.write(position[key])}"
        for key, spelling in _SPELLINGS.items()
        if key not in DEFAULTS or position[key] != DEFAULTS[key]
    )


def read_position(text: str) -> Position:
    """Raises PositionError, but leaves it to `state_at` to say whether a game can be in it."""
    position: Position = {}
    for part in text.lower().split():
        key, equals, value = part.partition("=")
        spelling = _SPELLINGS.get(key)
        if not (equals and spelling and re.fullmatch(spelling.pattern, value)):
            raise PositionError(phrase("The Position tag cannot hold {part}.", part=quoted(part)))
        if key in position:
            raise PositionError(phrase("The Position tag has {key} twice.", key=quoted(key)))
        position[key] = spelling.read(value)
    return position
