"""The tags of a match: their spelling, their limits, and reading a game's own."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from chasebox.core import limits
from chasebox.core.errors import LimitError, TagError, quoted
from chasebox.core.game import Game, Tags
from chasebox.core.registry import letters_of
from chasebox.core.words import either, phrase, plural_phrase

TAG_NAME = r"[^\W\d][\w.:+-]*"
# A # stands for a seat's number.
_COMMON_TAGS = (
    *("Game", "Rules", "Player#", "Id", "Computer#", "Rung#", "Chores#", "Dice", "Hands", "ByLink"),
    *("Strict", "Announced", "GamesWon", "RematchOf", "Seal", "Seal#", "OpenSeats"),
    "InviterSeat",
)
_NOT_ONE_LINE = re.compile("[\x00-\x08\n-\x1f\x7f\x85\u2028\u2029\ud800-\udfff]")


def as_text(tags: object) -> dict[str, str]:
    """A program's tags as text. A whole number may stand for its digits."""
    if not isinstance(tags, Mapping):
        kind = type(tags).__name__
        raise TagError(phrase("Tags are a mapping of names to values, not {kind}.", kind=kind))
    return dict(tag_as_text(name, value) for name, value in tags.items())


def tag_as_text(name: object, value: object) -> tuple[str, str]:
    if not isinstance(name, str):
        raise TagError(phrase("A tag's name is text, not {kind}.", kind=type(name).__name__))
    if isinstance(value, str):
        return name, value
    if type(value) is int and value.bit_length() < limits.MAX_TAG_VALUE_LENGTH:
        return name, str(value)
    kind = type(value).__name__
    raise TagError(phrase("The {tag} tag must be text, not {kind}.", tag=name, kind=kind), name)


def rules_version(value: str) -> int:
    digits = value.strip()
    if digits.isascii() and digits.isdecimal() and len(digits) < 9 and int(digits):
        return int(digits)
    raise TagError(
        phrase("The Rules tag is {value}, but must be a number from 1.", value=quoted(value)),
        "Rules",
    )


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


def ignored_tags(tags: Tags, game: Game[Any], later: Game[Any]) -> list[str]:
    """Those of `tags` that `game` does not read, but `later` rules would."""
    added = [name for name in later.tag_names if name not in game.tag_names]
    return [name for name in tags if respell(name, added) in added]


def tag_is(tags: Tags, name: str, value: str) -> bool:
    return letters_of(tags.get(name, "")) == value


def check_tag(name: str, value: str) -> None:
    if len(name) > limits.MAX_TAG_NAME_LENGTH or not re.fullmatch(TAG_NAME, name):
        raise TagError(
            plural_phrase(
                "{name} cannot name a tag. Use one word of at most {count} letter or digit.",
                "{name} cannot name a tag. Use one word of at most {count} letters and digits.",
                limits.MAX_TAG_NAME_LENGTH,
                name=quoted(name),
            ),
            name,
        )
    most = limits.MAX_NAME_LENGTH if is_player_tag(name) else limits.MAX_TAG_VALUE_LENGTH
    if len(value) > most:
        raise LimitError(
            plural_phrase(
                "The {tag} tag has {count} character. The limit is {most}.",
                "The {tag} tag has {count} characters. The limit is {most}.",
                len(value),
                tag=name,
                most=most,
            )
        )
    if _NOT_ONE_LINE.search(value):
        raise TagError(
            phrase("The {tag} tag holds a line break or a character that is not text.", tag=name),
            name,
        )


def one_line(text: str) -> str:
    """Typed or pasted text, fit to be a tag's value."""
    return " ".join(_NOT_ONE_LINE.sub(" ", text).split())


def choice_tag(tags: Tags, name: str, choices: Sequence[str], default: str) -> str:
    """Which of `choices` a game's own tag names, whatever its case or spacing."""
    value = tags.get(name, default)
    for choice in choices:
        if letters_of(choice) == letters_of(value):
            return choice
    raise TagError(
        phrase(
            "The {tag} tag is {value}, but must be {choices}.",
            tag=name,
            value=quoted(value),
            choices=either(choices),
        ),
        name,
    )
