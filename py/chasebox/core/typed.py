"""What keyboards, input methods, word processors and chat apps do to plain text, undone."""

import re
import unicodedata
from functools import lru_cache

#: For a pattern's character class: soft hyphen, zero-width signs, and marks of direction.
INVISIBLE = "\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_BY_CATEGORY = {"Pd": "-", "Zs": " ", "Cf": ""}
_BY_NAME = {
    "COMMA": ",",
    "SEMICOLON": ";",
    "IDEOGRAPHIC FULL STOP": ". ",
    "FULL STOP": ".",
    "MINUS SIGN": "-",
    "HYPHEN BULLET": "-",
    "PROLONGED SOUND MARK": "-",  # what a Japanese keyboard's dash key gives
    "TATWEEL": "-",  # and an Arabic one's
    "LIGHT HORIZONTAL": "-",
    "RIGHTWARDS ARROW": "-",  # between squares
    "SLASH": "/",  # a word processor makes a fraction of the 1/4 in 1/4:a2-a3
    "KATAKANA MIDDLE DOT": "/",
    "MULTIPLICATION SIGN": "x",
    "LETTER CIRCUMFLEX ACCENT": "^",  # of a dead key
}


def plain(text: str) -> str:
    """`text` with each sign that stands for an ASCII one replaced by that."""
    if text.isascii():
        return text
    # The dash of Chinese is two signs long.
    return _NOT_ASCII.sub(lambda sign: _twin(sign[0]), text.replace("\u2014\u2014", "-"))


@lru_cache(maxsize=1024)
def _twin(sign: str) -> str:
    category, name = unicodedata.category(sign), unicodedata.name(sign, "")
    if category in _BY_CATEGORY or name.startswith("VARIATION SELECTOR"):
        return _BY_CATEGORY.get(category, "")
    if category == "Nd":
        return str(unicodedata.decimal(sign))
    # A raised or ringed digit is no digit of a step.
    if unicodedata.decomposition(sign).startswith(("<super>", "<sub>", "<circle>")):
        return sign
    usual = unicodedata.normalize("NFKC", sign)
    if usual != sign:
        return plain(usual) if plain(usual).isascii() else sign
    if category[0] in "PS" or category == "Lm":
        return next((twin for ending, twin in _BY_NAME.items() if name.endswith(ending)), sign)
    return sign


def tidy_step(text: str) -> str:
    """A step as the rules read it: lower case, plain signs, no spaces."""
    return "".join(plain(text).lower().split())
