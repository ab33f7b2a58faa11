"""Records as text: tags in the style of PGN, then steps. Knows nothing of what a step means.

The reader forgives what editors, mail and chat do to a text, but skips nothing that could be a
step: a record is read as it was meant, or refused.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chasebox.core import limits
from chasebox.core.decoding import decode
from chasebox.core.errors import ChaseboxError, LimitError, RecordError, quoted
from chasebox.core.game import Tags
from chasebox.core.tags import TAG_NAME, check_tag
from chasebox.core.typed import INVISIBLE, plain

_LINE_WIDTH = 78
_OPENING_QUOTES = "\u201c\u201d\u201e\u00ab\u00bb"
_SINGLE_QUOTES = "'\u2018\u2019"
_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
_MAIL_QUOTE = re.compile(rf"[\s>{INVISIBLE}]*")
_TAG_START = re.compile(rf"\[\s*{TAG_NAME}\s*[\"{_OPENING_QUOTES}{_SINGLE_QUOTES}]")
_TAG = re.compile(
    rf"\[\s*({TAG_NAME})\s*(?:"
    rf"\"((?:[^\\]|\\.)*?)[\"\u201d]"
    rf"|[{_OPENING_QUOTES}]((?:[^\\]|\\.)*?)[\"{_OPENING_QUOTES}]"
    rf"|[{_SINGLE_QUOTES}]((?:[^\\]|\\.)*?)[{_SINGLE_QUOTES}]"
    rf")\s*\][\s,;{INVISIBLE}]*"
)
_STRICT_TAG = re.compile(rf'\[({TAG_NAME}) "((?:[^\\"]|\\.)*)"\][\s,;]*')
_FENCE = re.compile(r"(?:```|~~~)[\w`~-]*\s*$")
_LOOKS_LIKE_STEP = re.compile(r"(?i)(?:\d+\.\s*)?(?:(?:roll|card)\s?\d+[\s,;]*)+$")
_TURN_NUMBER = re.compile(r"^[0-9]+(?:\.+|\u2026)")


class Parsed(NamedTuple):
    tags: dict[str, str]
    tag_lines: dict[str, int]  # by the tag's name in lower case
    steps: list[tuple[int, str]]  # each with its line
    fault: RecordError | None  # what stopped the reading after those steps


def write(tags: Tags, steps: Iterable[tuple[str, bool]]) -> str:
    """`steps` pairs each step with whether a player chose it. A line ends after such a step."""
    escaped = {name: re.sub(r'[\\"]', r"\\\g<0>", value) for name, value in tags.items()}
    lines = [f'[{name} "{value}"]' for name, value in escaped.items()]
    lines.append("")
    line = ""
    for step, chosen in steps:
        if line and len(line) + len(step) >= _LINE_WIDTH:
            lines.append(line)
            line = ""
        line = f"{line} {step}" if line else step
        if chosen:
            lines.append(line)
            line = ""
    return "\n".join([*lines, line]).rstrip() + "\n"


def parse(source: str | bytes) -> Parsed:
    if len(source) > limits.MAX_RECORD_LENGTH:
        raise LimitError(f"A record can have at most {limits.MAX_RECORD_LENGTH:,} characters.")
    text = decode(source) if isinstance(source, bytes) else source
    reader = _Reader()
    try:
        for number, line in _record_lines(text.rstrip("\x1a")):
            reader.read_line(number, line)
        if reader.open_comment_line:
            raise RecordError("A comment opens with { and never closes.", reader.open_comment_line)
    except RecordError as fault:
        if not reader.steps:
            raise
        return Parsed(reader.tags, reader.tag_lines, reader.steps, fault)
    if len(reader.steps) > limits.MAX_STEPS:
        raise LimitError(f"A game can have at most {limits.MAX_STEPS:,} steps.")
    return Parsed(reader.tags, reader.tag_lines, reader.steps, None)


def _record_lines(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines, without mail quoting and code fences."""
    for number, quoted_line in enumerate(_LINE_END.split(text), 1):
        line = _MAIL_QUOTE.sub("", quoted_line, count=1).rstrip()
        if not _FENCE.match(line) or (line.endswith("`") and line.strip("`")):
            yield number, line.strip("`")


class _Reader:
    def __init__(self) -> None:
        self.tags: dict[str, str] = {}
        self.tag_lines: dict[str, int] = {}
        self.steps: list[tuple[int, str]] = []
        self.open_comment_line = 0

    def read_line(self, number: int, line: str) -> None:
        at = 0
        while at < len(line):
            if self.open_comment_line:
                at = line.find("}", at) + 1
                if not at:
                    return
                self.open_comment_line = 0
            elif line[at] == "{":
                self.open_comment_line = number
            elif line[at] == "[" and (self.tags or _TAG_START.match(line, at)):
                at = self._read_tag(number, line, at)
            else:
                sign = _TAG_OR_COMMENT.search(line, at + 1)
                end = sign.start() if sign else len(line)
                self._read_words(number, line[at:end])
                at = end

    def _read_tag(self, number: int, line: str, at: int) -> int:
        end = at + 2 * (limits.MAX_TAG_NAME_LENGTH + limits.MAX_TAG_VALUE_LENGTH)
        found = _STRICT_TAG.match(line, at) or _TAG.match(line, at, end)
        if not found:
            raise RecordError(f'{quoted(line[at:])} is not a tag like [Game "darebase"].', number)
        name = found[1]
        value = re.sub(r'\\([\\"])', r"\1", found[found.lastindex or 0])
        if self.steps:
            raise RecordError(
                f"The {name} tag comes after steps. A record holds one game, tags first.", number
            )
        earlier = next((self.tags[tag] for tag in self.tags if tag.lower() == name.lower()), value)
        if earlier != value:
            raise RecordError(f"There are two {name} tags, and they differ.", number)
        if len(self.tags) >= limits.MAX_TAGS:
            raise RecordError(f"A game can have at most {limits.MAX_TAGS} tags.", number)
        try:
            check_tag(name, value)
        except ChaseboxError as error:
            raise RecordError(str(error), number) from error
        if name.lower() not in self.tag_lines:
            self.tags[name] = value
            self.tag_lines[name.lower()] = number
        return found.end()

    def _read_words(self, number: int, text: str) -> None:
        if self.tags:
            self.steps += ((number, step) for step in _steps_in(text))
        elif len(text) < _LINE_WIDTH * 2 and _LOOKS_LIKE_STEP.match(text.strip()):
            raise RecordError('Steps come before any Game tag, such as [Game "darebase"].', number)
        # Other words above the first tag are a title or a greeting.


_TAG_OR_COMMENT = re.compile(r"[\[{]")


def _steps_in(text: str) -> list[str]:
    """Split at spaces and commas, but not at a space inside a step: `roll 4`, `a2 - a3`."""
    steps: list[list[str]] = []
    for clause in re.split("[,;]", plain(text)):
        last = ""
        for numbered_word in clause.split():
            word = _TURN_NUMBER.sub("", numbered_word)
            if word and last and word == numbered_word and _continues(last, word):
                steps[-1].append(word)
            elif word:
                steps.append([word])
            last = word
    return ["".join(words) for words in steps]


def _continues(last: str, word: str) -> bool:
    if last[-1] in "-/:" or word[0] in "-/:^" or word.lower().partition("-")[0] in ("v", "x"):
        return True
    number = word.lower().replace("x", "", 1).isdecimal()
    return number and ((last[-1].isalpha() and last.lower() != "pass") or word[0] in "xX")
