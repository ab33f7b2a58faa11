"""A text cut into tags, words, comments and brackets, without what mail and chat put round them."""

import re
from enum import Enum, auto
from typing import NamedTuple

from chasebox.core import limits
from chasebox.core.formats.steps import holds_step
from chasebox.core.tags import TAG_NAME
from chasebox.core.typed import INVISIBLE

_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_QUOTING = re.compile(rf"[\s>{INVISIBLE}]*")
_BULLET = re.compile(r"(?:[-*+\u2013\u2014]\s+|[•◦▪‣·・]\s*)?")
_BLANK_OR_RULE = re.compile(r"(?:[-=_*\u2014]{3,})?")
_BORDER = re.compile(
    r"(?:```|~~~)[\w`~-]*|--|\u2014"
    # What phones and mail apps sign with, and what people do.
    r"|(?:sent (?:from|with|via)|get outlook|von meinem|gesendet (?:von|mit)|envoyé (?:de|depuis)"
    r"|enviado (?:desde|do|de)|inviato da|verzonden (?:met|vanaf)|verstuurd vanaf"
    r"|(?:many )?thanks|thank you|cheers|(?:best |kind )?regards|best wishes|love)\b[^\[]*",
    re.IGNORECASE,
)

_OPENING_QUOTES = "\u201c\u201d\u201e\u00ab\u00bb"
_SINGLE_QUOTES = "'\u2018\u2019"
TAG_START = re.compile(rf"\[\s*({TAG_NAME})\s*[\"{_OPENING_QUOTES}{_SINGLE_QUOTES}]")
_STRICT_TAG = re.compile(rf'\[({TAG_NAME}) "((?:[^\\"]|\\.)*)"\]')
_TYPED_TAG = re.compile(
    rf"\[\s*({TAG_NAME})\s*(?:"
    rf"\"((?:[^\\]|\\.)*?)[\"\u201d]"
    rf"|[{_OPENING_QUOTES}]((?:[^\\]|\\.)*?)[\"{_OPENING_QUOTES}]"
    rf"|[{_SINGLE_QUOTES}]((?:[^\\]|\\.)*?)[{_SINGLE_QUOTES}]"
    rf")\s*\]"
)
_UNQUOTED_TAG = re.compile(rf"\[\s*({TAG_NAME})\s")
_WRAPPED_TAG = re.compile(r'\[(\w+)(?: |\s*?\n[\s>]*)"([^"\]]*)"\]')
_WRAP = re.compile(r" ?\n[\s>]*")
_LONGEST_TAG = 2 * (limits.MAX_TAG_NAME_LENGTH + limits.MAX_TAG_VALUE_LENGTH)

_OPENERS, _CLOSERS = "(\uff08", ")\uff09"
_WORDS = re.compile(rf".[^\[{{{_OPENERS}]*")
_WORDS_IN_BRACKETS = re.compile(rf".[^\[{{{_OPENERS}{_CLOSERS}]*")
_TURN_NUMBER = re.compile(r"[0-9]{1,3}\.?\)")


class Kind(Enum):
    TAG = auto()
    BROKEN_TAG = auto()
    WORDS = auto()
    COMMENT = auto()
    OPEN = auto()  # a round bracket
    CLOSE = auto()
    UNCLOSED = auto()  # a bracket of either sort
    BORDER = auto()  # a code fence, or the start of a signature


class Token(NamedTuple):
    kind: Kind
    line: int
    text: str  # of a tag, its value
    name: str = ""  # of a tag


class Passage(NamedTuple):
    """A tag, or the rest of a line together with the lines that its brackets reach into."""

    tokens: list[Token]
    after_blank: bool

    @property
    def first(self) -> Token:
        return self.tokens[0]

    @property
    def is_tag(self) -> bool:
        return bool(self.first.name)

    @property
    def talk(self) -> str:
        """All but the comments."""
        return " ".join(token.text for token in self.tokens if token.kind is not Kind.COMMENT)


def scan(text: str) -> list[Passage]:
    """Never fails: whether a fault matters depends on where it stands, as a title may say :-("""
    return _Scanner(_LINE_END.sub("\n", text.rstrip("\x1a")) + "\n").passages()


class _Scanner:
    def __init__(self, text: str) -> None:
        self._text = text
        self._at, self._line, self._line_end = 0, 1, text.find("\n")
        self._passages: list[Passage] = []
        self._passage_ended, self._after_blank = True, False
        self._quoting = 0  # the > signs in front of this line
        self._open_lines: list[int] = []  # where each open round bracket began
        # Both are remembered so that a text full of curly brackets is not searched again for each.
        self._next_closer = 0
        self._unclosed_before = 0

    def passages(self) -> list[Passage]:
        while self._line_end >= 0:
            self._scan_line()
            self._go_to(self._line_end + 1)
        self._give_up_brackets()
        return self._passages

    def _go_to(self, place: int) -> None:
        if place > self._line_end:
            self._line += self._text.count("\n", self._at, place)
            self._line_end = self._text.find("\n", place)
        self._at = place

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self._text, self._at, self._line_end)

    def _take(self, pattern: re.Pattern[str]) -> str:
        found = self._match(pattern)
        taken = found[0] if found else ""
        self._at += len(taken)
        return taken

    def _add(self, kind: Kind, text: str, name: str = "") -> None:
        if self._passage_ended or name:
            self._passages.append(Passage([], self._after_blank))
        self._passages[-1].tokens.append(Token(kind, self._line, text, name))
        self._passage_ended, self._after_blank = bool(name), False

    def _scan_line(self) -> None:
        self._quoting = self._take(_QUOTING).count(">")
        if not self._open_lines:
            self._passage_ended = True
            self._take(_BULLET)
        rest = self._text[self._at : self._line_end].rstrip()
        if _BLANK_OR_RULE.fullmatch(rest):
            self._after_blank = True
            return
        if self._open_lines:
            # "2)" numbers a turn, and must not close a bracket that was left open above it.
            if number := self._take(_TURN_NUMBER):
                self._add(Kind.WORDS, number)
        elif _BORDER.fullmatch(rest) and not holds_step(rest):
            self._add(Kind.BORDER, rest)
            return
        starts_at = self._at + len(rest) - len(rest.lstrip("`"))
        while self._at < self._line_end:
            self._scan_token(starts_line=self._at == starts_at)

    def _scan_token(self, starts_line: bool) -> None:
        sign = self._text[self._at]
        if sign == "[" and self._scan_tag(starts_line):
            return
        if sign == "{":
            self._scan_comment()
        elif sign in _OPENERS:
            self._open_lines.append(self._line)
            self._add(Kind.OPEN, "(")
            self._at += 1
        elif sign in _CLOSERS and self._open_lines:
            self._open_lines.pop()
            self._add(Kind.CLOSE, ")")
            self._at += 1
        elif words := self._take(_WORDS_IN_BRACKETS if self._open_lines else _WORDS).strip():
            self._add(Kind.WORDS, words)

    def _scan_tag(self, starts_line: bool) -> bool:
        if self._open_lines and not starts_line:  # a remark may quote a tag
            near = self._text[self._at : min(self._line_end, self._at + _LONGEST_TAG)]
            if ")" in near or not _STRICT_TAG.match(near):
                return False
        if tag := self._match(_STRICT_TAG) or self._typed_tag():
            self._give_up_brackets()
            value = _WRAP.sub(" ", tag[tag.lastindex or 0])
            self._add(Kind.TAG, re.sub(r'\\([\\"])', r"\1", value), tag[1])
            self._go_to(tag.end())
            return True
        # Brackets within a title are no tag, but a tag that lost its quotes is no title.
        broken = self._match(TAG_START) or (starts_line and self._match(_UNQUOTED_TAG))
        if not broken or self._open_lines:
            return False
        self._add(Kind.BROKEN_TAG, self._text[self._at : self._line_end].rstrip(), broken[1])
        self._at = self._line_end
        return True

    def _typed_tag(self) -> re.Match[str] | None:
        """With other quotes or spaces, or as mail breaks a long one, such as a map."""
        end = self._at + _LONGEST_TAG
        tag = _TYPED_TAG.match(self._text, self._at, min(end, self._line_end))
        # A value that lost its closing quote would run on into the next tag.
        if tag and not TAG_START.search(tag[0], 1):
            return tag
        return _WRAPPED_TAG.match(self._text, self._at, end)

    def _give_up_brackets(self) -> None:
        """A bracket that never closes spoils its own record, and no later one."""
        if self._open_lines:
            self._passages[-1].tokens.append(Token(Kind.UNCLOSED, self._open_lines[0], "("))
            self._open_lines.clear()

    def _scan_comment(self) -> None:
        if not self._comment_closes():
            self._add(Kind.UNCLOSED, "{")
            self._at += 1
            return
        text = self._text[self._at + 1 : self._next_closer]
        # Only the quoting that the record itself has: any other > is the writer's own.
        self._add(Kind.COMMENT, re.sub(rf"\n(?: *>){{0,{min(self._quoting, 99)}}}", "\n", text))
        self._go_to(self._next_closer + 1)

    def _comment_closes(self) -> bool:
        """It does not if the next closing bracket is that of a comment in a later record."""
        text, at = self._text, self._at
        if at < self._unclosed_before:
            return False
        if self._next_closer <= at:
            self._next_closer = text.find("}", at)
        if self._next_closer < 0:
            self._unclosed_before = len(text)
        elif tag := TAG_START.search(text, at, self._next_closer):
            is_reopened = text.find("{", tag.end(), self._next_closer) >= 0
            self._unclosed_before = tag.start() if is_reopened else at
        return at >= self._unclosed_before
