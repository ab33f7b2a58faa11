"""Records as text: tags in the style of PGN, then steps. Knows nothing of what a step means.

This is the only reader. It forgives what editors, mail and chat do to a text, but skips nothing
that could be a step: a record is read as it was meant, or refused.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from chasebox.core import limits
from chasebox.core.errors import ChaseboxError, RecordError, quoted
from chasebox.core.formats import stand_ins
from chasebox.core.formats.decoding import decode
from chasebox.core.formats.scanning import TAG_START, Kind, Passage, Token, scan
from chasebox.core.formats.steps import StepGatherer, ends_with_result, holds_step, is_like_play
from chasebox.core.game import Tags
from chasebox.core.tags import check_tag, is_player_tag, respell
from chasebox.core.typed import plain
from chasebox.core.words import phrase

LINE_WIDTH = 78
_TAG_END = re.compile(r"[\"\u201d]\s*\]")
_BETWEEN_TAGS = re.compile(r"(?:[\s,;.`*]|[0-9]++[.)]++)*+")


def write(tags: Tags, steps: Iterable[tuple[str, bool]]) -> str:
    """`steps` pairs each step with whether a player chose it. A line ends after such a step."""
    tags = stand_ins.put_in(tags)
    escaped = {name: re.sub(r'[\\"]', r"\\\g<0>", value) for name, value in tags.items()}
    lines = [f'[{name} "{value}"]' for name, value in escaped.items()]
    lines.append("")
    line = ""
    for step, chosen in steps:
        if line and len(line) + len(step) >= LINE_WIDTH:
            lines.append(line)
            line = ""
        line = f"{line} {step}" if line else step
        if chosen:
            lines.append(line)
            line = ""
    return "\n".join([*lines, line]).rstrip() + "\n"


def read(source: str | bytes) -> "Record":
    """A text that is to hold one game. A fault in it does not raise, but is the record's."""
    return Record(_passages(source))


def read_all(source: str | bytes) -> list["Record"]:
    """At least one record. Each Game tag after the first starts another."""
    passages = _passages(source)
    starts = [0, *_later_starts(passages)]
    if len(starts) > limits.MAX_GAMES_IN_FILE:
        raise limits.too_many_games()
    return [Record(passages[start:end]) for start, end in pairwise([*starts, len(passages)])]


def _passages(source: object) -> list[Passage]:
    if not isinstance(source, str | bytes | bytearray):
        raise RecordError(phrase("A record is text, not {kind}.", kind=type(source).__name__))
    if len(source) > limits.MAX_RECORD_LENGTH:
        raise limits.record_too_long()
    text = source if isinstance(source, str) else decode(bytes(source))
    if not text.strip():
        raise RecordError(phrase("The record is empty."))
    return scan(text)


# One record


class Line(NamedTuple):
    """A line of play. Each mark and note comes with the count of the steps before it."""

    steps: list[tuple[int, str]]  # each with the line of the text where it begins
    marks: list[tuple[int, str]]
    notes: list[tuple[int, str | int]]  # a comment, or the number of a line in round brackets


class Record:
    """The tags and the lines of play, as far as the first fault. Line 0 is the main line."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self.first_line = passages[0].first.line if passages else 1
        self.tags: dict[str, str] = {}
        self.tag_lines: dict[str, int] = {}  # by the tag's name in lower case
        self.fault: RecordError | None = None
        # By line: words, comments, and the numbers of the lines within. It is flat, since the
        # page's Python can neither walk nor free thousands of nested lists.
        self._lines: list[list[Token | int]] = [[]]
        self._open = [0]
        self._has_steps = self._has_ended = False
        try:
            for passage in passages:
                self._add(passage)
        except RecordError as fault:
            self.fault = fault
            if len(self._open) > 1:
                self._lines[0].pop()
        self._names = [name for tag, name in self.tags.items() if is_player_tag(respell(tag))]

    @property
    def line_count(self) -> int:
        return len(self._lines)

    def line(self, number: int = 0) -> Line:
        """Raises LimitError."""
        rows: list[tuple[int, list[str]]] = [(0, [""])]  # each with the pieces between its notes
        notes: list[str | int] = []
        for part in self._lines[number]:
            if isinstance(part, int) or part.kind is Kind.COMMENT:
                notes.append(part if isinstance(part, int) else part.text)
                rows[-1][1].append("")
            elif part.line == rows[-1][0]:
                rows[-1][1][-1] += f" {part.text}"
            else:
                rows.append((part.line, [part.text]))
        gatherer = StepGatherer(self._names)
        for row in rows:
            gatherer.read(*row)
        placed = list(zip(gatherer.breaks, notes, strict=True))
        return Line(gatherer.steps(), gatherer.marks, placed)

    def as_written(self, number: int, without_notes: int) -> str:
        """A line in round brackets with all that is in it, but for that many of its first notes."""
        waiting: list[Token | int | str] = []
        for part in self._lines[number]:
            if without_notes and (isinstance(part, int) or part.kind is Kind.COMMENT):
                without_notes -= 1
            else:
                waiting.append(part)
        waiting = [")", *reversed(waiting), "("]
        words = []
        while waiting:
            item = waiting.pop()
            if isinstance(item, int):
                waiting += [")", *reversed(self._lines[item]), "("]
            elif isinstance(item, str):
                words.append(item)
            else:
                words.append(f"({item.text})" if item.kind is Kind.COMMENT else item.text)
        return " ".join(words).replace("( ", "(").replace(" )", ")")

    def _add(self, passage: Passage) -> None:
        first = passage.first
        if self._has_ended:
            if first.kind is Kind.TAG or TAG_START.match(first.text) or holds_step(passage.talk):
                cause = phrase("More steps or tags come after the end of the record.")
                raise RecordError(cause, first.line)
        elif first.kind is Kind.BROKEN_TAG:
            raise _not_a_tag(first)
        elif first.kind is Kind.TAG:
            self._add_tag(first)
        elif first.kind is Kind.BORDER:
            self._has_ended = bool(self.tags)
        elif self.tags:
            for token in passage.tokens:
                self._add_to_play(token)
        else:
            _check_title(passage)
            self._lines[0] += [token for token in passage.tokens if token.kind is Kind.COMMENT]

    def _add_tag(self, tag: Token) -> None:
        try:
            self._check_tag(tag.name, tag.text)
        except ChaseboxError as error:
            raise RecordError(error.message, tag.line) from error
        if tag.name.lower() not in self.tag_lines:
            self.tags[tag.name] = tag.text
            self.tag_lines[tag.name.lower()] = tag.line

    def _check_tag(self, name: str, value: str) -> None:
        check_tag(name, value)
        if self._has_steps:
            raise ChaseboxError(
                phrase(
                    "The {tag} tag comes after steps. A record holds one game, tags first.",
                    tag=name,
                )
            )
        if any(tag.lower() == name.lower() and old != value for tag, old in self.tags.items()):
            raise ChaseboxError(phrase("There are two {tag} tags, and they differ.", tag=name))
        if len(self.tags) >= limits.MAX_TAGS:
            raise limits.too_many_tags()

    def _add_to_play(self, token: Token) -> None:
        line = self._lines[self._open[-1]]
        if token.kind is Kind.UNCLOSED and token.text == "{":
            raise RecordError(phrase("A comment's curly bracket never closes."), token.line)
        if token.kind is Kind.UNCLOSED:
            raise RecordError(phrase("A round bracket never closes."), token.line)
        if token.kind is Kind.OPEN:
            line.append(len(self._lines))
            self._open.append(len(self._lines))
            self._lines.append([])
        elif token.kind is Kind.CLOSE:
            self._open.pop()
        elif token.kind is Kind.COMMENT or len(self._open) > 1:
            line.append(token)
        elif token.text.startswith("["):
            raise _not_a_tag(token)
        elif self._has_steps or not _BETWEEN_TAGS.fullmatch(plain(token.text)):
            self._has_steps = True
            line.append(token)


def _not_a_tag(token: Token) -> RecordError:
    cause = phrase('{text} is not a tag like [Game "darebase"].', text=quoted(token.text))
    return RecordError(cause, token.line)


def _check_title(passage: Passage) -> None:
    title = passage.talk
    if _TAG_END.search(title):
        cause = phrase("{text} is the end of a tag without its [.", text=quoted(title))
        raise RecordError(cause, passage.first.line)
    if holds_step(title):
        cause = phrase(
            '{text} looks like steps, but comes before any Game tag, like [Game "darebase"].',
            text=quoted(title),
        )
        raise RecordError(cause, passage.first.line)


# Where one record ends and the next begins


def _later_starts(passages: Sequence[Passage]) -> Iterator[int]:
    has_game = False
    for run in _runs_of_tags(passages):
        games = [at for at in run if passages[at].first.name.lower() == "game"]
        if games and has_game:
            yield _heading_start(passages, _first_tag_after_play(passages, run, games[0]))
        has_game = has_game or bool(games)
        start = 0
        whole = [bisect_left(run, at) for at in games if passages[at].first.kind is Kind.TAG]
        for earlier, later in pairwise(whole):  # with no step between them
            start += _first_tag_of_second(passages, run[start : later + 1], earlier - start)
            yield _heading_start(passages, run[start])


def _runs_of_tags(passages: Sequence[Passage]) -> Iterator[list[int]]:
    """The places of the tags, parted where there is play between them."""
    run: list[int] = []
    for at, passage in enumerate(passages):
        if passage.is_tag:
            if run and any(map(_is_play, passages[run[-1] + 1 : at])):
                yield run
                run = []
            run.append(at)
    if run:
        yield run


def _first_tag_after_play(passages: Sequence[Passage], run: list[int], game: int) -> int:
    """Tags in the paragraph of the steps above are that game's fault, not tags of the next."""
    if passages[run[0]].after_blank or not _is_play(passages[run[0] - 1]):
        return run[0]
    blank = next((at for at in range(run[0], game + 1) if passages[at].after_blank), run[0])
    return run[bisect_left(run, blank)]


def _first_tag_of_second(passages: Sequence[Passage], run: list[int], game: int) -> int:
    """At the last gap after the first Game tag, and no later than a name that comes again."""
    seen, gap = set(), 0
    for index, at in enumerate(run):
        tag, before = passages[at], passages[at - 1]
        is_parted = tag.after_blank or (not before.is_tag and before.first.line < tag.first.line)
        gap = index if index > game and is_parted else gap
        if index > game and tag.first.name.lower() in seen and tag.first.kind is Kind.TAG:
            break
        seen.add(tag.first.name.lower())
    return gap or index


def _heading_start(passages: Sequence[Passage], first_tag: int) -> int:
    """Where the title and the comments begin that belong to these tags, not to the game above."""
    start = first_tag
    while not (passages[start - 1].is_tag or _is_play(passages[start - 1])):
        start -= 1
    blanks = [at for at in range(start, first_tag + 1) if passages[at].after_blank]
    has_ended = ends_with_result(passages[start - 1].talk)
    for at in range(start, first_tag):
        passage, touches_tags = passages[at], not blanks or at >= blanks[-1]
        if passage.first.kind is Kind.BORDER:
            has_ended = True
        elif not passage.talk:
            # The first comment below a game's tags is that game's.
            is_apart = passage.after_blank and not passages[at - 1].is_tag
            if is_apart or (has_ended and touches_tags):
                return at
        elif passage.first.kind is Kind.WORDS and (
            passage.after_blank or has_ended or touches_tags
        ):
            return at
    return first_tag


def _is_play(passage: Passage) -> bool:
    return passage.first.kind is not Kind.BORDER and is_like_play(passage.talk)
