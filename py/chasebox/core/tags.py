"""The tags of a match: their spelling, their limits, and reading a game's own."""

import re
from collections.abc import Sequence

from chasebox.core import limits
from chasebox.core.errors import LimitError, TagError, quoted
from chasebox.core.game import Tags
from chasebox.core.registry import letters_of

TAG_NAME = r"[^\W\d][\w.:+-]*"
# A # stands for a seat's number.
_COMMON_TAGS = ("Game", "Rules", "Player#", "Id", "Computer#", "Dice", "Hands", "ByLink")
_NOT_ONE_LINE = re.compile("[\x00-\x08\n-\x1f\x7f\x85\u2028\u2029\ud800-\udfff]")


def is_player_tag(name: str) -> bool:
    return name.startswith("Player") and name[6:].isdecimal()


def respell(name: str, known: Sequence[str] = ()) -> str:
    """The usual spelling of a tag that we know, in whatever case it came."""
    stem = name.rstrip("0123456789")
    pattern = name if stem == name else f"{stem}#"
    for tag in (*_COMMON_TAGS, *known):
        if tag.lower() in (name.lower(), pattern.lower()):
            return tag.replace("#", name[len(stem) :])
    return name


def tag_is(tags: Tags, name: str, value: str) -> bool:
    return letters_of(tags.get(name, "")) == value


def check_tag(name: str, value: str) -> None:
    if len(name) > limits.MAX_TAG_NAME_LENGTH or not re.fullmatch(TAG_NAME, name):
        raise TagError(
            f"{quoted(name)} cannot name a tag. Use one word of at most "
            f"{limits.MAX_TAG_NAME_LENGTH} letters and digits.",
            name,
        )
    most = limits.MAX_NAME_LENGTH if is_player_tag(name) else limits.MAX_TAG_VALUE_LENGTH
    if len(value) > most:
        raise LimitError(f"The {name} tag has {len(value):,} characters. The limit is {most}.")
    if _NOT_ONE_LINE.search(value):
        raise TagError(f"The {name} tag holds a line break or a character that is not text.", name)


def one_line(text: str) -> str:
    """Typed or pasted text, fit to be a tag's value."""
    return " ".join(_NOT_ONE_LINE.sub(" ", text).split())


def choice_tag(tags: Tags, name: str, choices: Sequence[str], default: str) -> str:
    """Which of `choices` a game's own tag names, whatever its case or spacing."""
    value = tags.get(name, default)
    for choice in choices:
        if letters_of(choice) == letters_of(value):
            return choice
    listed = f"{', '.join(choices[:-1])} or {choices[-1]}"
    raise TagError(f"The {name} tag is {quoted(value)}, but must be {listed}.", name)
