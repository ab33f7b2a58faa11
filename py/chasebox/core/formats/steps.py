"""The words of a line of play gathered into steps, and steps told from talk.

Only what cannot be a step is left out: turn numbers, names before a colon, marks and a closing
result. Any other word is passed on, for the rules to play or refuse.
"""

import re
from collections.abc import Iterable, Sequence

from chasebox.core import limits
from chasebox.core.registry import any_step_start
from chasebox.core.typed import plain

#: The marks that judge a step, in the order of their other spellings $1 to $6.
GLYPHS = ("!", "?", "!!", "??", "!?", "?!")

_SQUARE = r"(?:off|[a-u][0-9]{1,2})"
_STARTS_AT_SQUARE = re.compile(rf"{_SQUARE}(?![0-9])", re.IGNORECASE)
_ROUTE_HEAD = re.compile(r"[0-9/]+|[a-z]+", re.IGNORECASE)
_ROUTE = re.compile(rf"[0-9/a-z]+:|[0-9]/[0-9]{_SQUARE}", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[,;|]|(?<=[0-9][.!?])(?=[a-z])", re.IGNORECASE)
_TURN_NUMBER = re.compile(r"^#?[0-9]+[.)]+")
_LABEL = re.compile(r"\s*+((?:[0-9]++[.)]++)?[^0-9:/]{0,100}+[0-9]*+)\s*+:")
_MARK = re.compile(r"\$[0-9]+|[+=-]/?[+=]|\+/?-|[=±∓∞]")
_MARK_SIGNS = "!?.*`"
_GLYPH = re.compile(r"[!?]{1,2}")
_NUMBERED_GLYPHS = {f"${number}": glyph for number, glyph in enumerate(GLYPHS, 1)}
_RESULT = re.compile(r"(?:1/2|[01])(?:[-:](?:1/2|[01]))+")
_QUESTION = re.compile(r"\b[a-z]++\?", re.IGNORECASE)
_WORD_OR_SIGN = re.compile(r"[^\W_]+|[-/:^,]")
# Squares, small numbers, marks and results: the end of a step or of a game, and no title.
_SCRAPS = re.compile(r"(?:off|[a-z]?[0-9]{1,2}(?![0-9])v?|[\s!?$*+=±∓∞^/:.,;()|`-])++", re.I)
_LONGEST_STEP_START = 12
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


def holds_step(talk: str) -> bool:
    """Whether a step of any game, however it is spaced, begins at one of these words."""
    words = _WORD_OR_SIGN.findall(plain(talk))
    squeezed, step_start, at = "".join(words).rstrip("-/:^,"), any_step_start(), 0
    for word in words:
        if step_start.match(squeezed, at, at + limits.MAX_STEP_LENGTH):
            return True
        at += len(word)
    return any(map(step_start.match, _QUESTION.findall(plain(talk))))


def is_like_play(talk: str) -> bool:
    """Whether a line between two games is the end of the first, even if mistyped."""
    if holds_step(talk) or _SCRAPS.fullmatch(plain(talk)):
        return True
    return any(map(_is_slip, plain(talk[: limits.MAX_STEP_LENGTH]).split(":")[:2]))


def _is_slip(talk: str) -> bool:
    """Whether the first word is one letter, one swap or a missing number away from a step."""
    gatherer, step_start = StepGatherer(()), any_step_start()
    gatherer.read(0, [talk])
    word = next((step[:_LONGEST_STEP_START] for _, step in gatherer.steps()), "")
    mended = [f"{word}1"]
    for at in range(len(word)):
        head, tail = word[:at], word[at:]
        mended += [head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]]
        mended += [head + letter + rest for letter in _LETTERS for rest in (tail, tail[1:])]
    return any(map(step_start.match, mended))


def ends_with_result(talk: str) -> bool:
    return any(word == "*" or _RESULT.fullmatch(word) for word in plain(talk).split()[-1:])


class StepGatherer:
    def __init__(self, names: Iterable[str]) -> None:
        self._step_start = any_step_start()
        known = "|".join(re.escape(plain(name).strip()) for name in names if name.strip())
        self._name = re.compile(rf"(?<![^\s,;.)])(?:{known or '(?!)'}) ?:(?!\s*{_SQUARE})", re.I)
        self._steps: list[tuple[int, str]] = []
        self.marks: list[tuple[int, str]] = []  # each with the count of steps before it
        self.breaks: list[int] = []  # likewise where each piece but the first of a text began

    @property
    def count(self) -> int:
        return len(self._steps)

    def steps(self) -> list[tuple[int, str]]:
        """Each step with the line where it begins."""
        closed = self._steps and _RESULT.fullmatch(self._steps[-1][1])
        steps = self._steps[:-1] if closed else self._steps
        if len(steps) > limits.MAX_STEPS:
            raise limits.too_many_steps()
        return steps

    def read(self, line: int, pieces: Sequence[str]) -> None:
        """One line of text, in the pieces that its notes leave. A step may go on after a note."""
        text = self._name.sub(",", plain(" \n ".join(pieces)).replace("->", "-"))
        for clause in map(self._without_label, _CLAUSE_END.split(text)):
            words, index, same_clause = clause.split(), 0, False
            for number, piece in enumerate(clause.split("\n")):
                self.breaks += [self.count] * (number > 0)
                for word in piece.split():
                    if not self._is_filler(word, words[index + 1 : index + 3]):
                        same_clause = self._add(line, word.lstrip("*`"), same_clause)
                    self._note_mark(word)
                    index += 1

    def _note_mark(self, word: str) -> None:
        if _MARK.fullmatch(word):
            self.marks.append((self.count, _NUMBERED_GLYPHS.get(word, word)))
        elif glyph := _GLYPH.search(word[len(self._unmarked(word)) :]):
            self.marks.append((self.count, glyph[0]))

    def _unmarked(self, word: str) -> str:
        """A step may itself end in a question mark, as that of an unseen card does."""
        bare = word.rstrip(_MARK_SIGNS)
        if word.startswith("?", len(bare)):
            stem = _TURN_NUMBER.sub("", bare).lstrip("*`")
            if self._step_start.match(f"{stem}?") and not self._step_start.match(stem):
                return f"{bare}?"
        return bare

    def _without_label(self, clause: str) -> str:
        """`Blue: roll4` has a label, but `taxi: a1-c3` and `roll 4: move 4` have none."""
        label = _LABEL.match(clause)
        if not label or holds_step(label[1]):
            return clause
        rest = "\n" * label[0].count("\n") + clause[label.end() :]
        return rest if self._begins_step(rest.split()[:3]) else clause

    def _is_filler(self, word: str, following: list[str]) -> bool:
        return bool(_MARK.fullmatch(word)) or (word == "-" and self._begins_step(following))

    def _begins_step(self, words: list[str]) -> bool:
        starts = ("".join(words[:1]).strip(_MARK_SIGNS), "".join(words))
        return not _STARTS_AT_SQUARE.match(starts[0]) and any(map(self._step_start.match, starts))

    def _add(self, line: int, marked_word: str, same_clause: bool) -> bool:
        """Tells whether the next word may continue a step, as it may not after a turn number."""
        first_line, step = self._steps[-1] if self._steps else (line, "")
        # The 4 of "roll 4." is no turn number.
        if not (same_clause and self._lacks_number(step)):
            unnumbered = _TURN_NUMBER.sub("", marked_word)
            same_clause = same_clause and unnumbered == marked_word
            marked_word = unnumbered
        word = self._unmarked(marked_word).lstrip("*`")
        if not word:
            return same_clause
        joint = _joint(step, word, same_clause) if step else None
        if joint is not None:
            # What is past the limit is refused anyway, and must not cost quadratic time.
            self._steps[-1] = first_line, (step + joint + word)[: limits.MAX_STEP_LENGTH + 1]
        elif len(self._steps) > limits.MAX_STEPS:
            raise limits.too_many_steps()
        else:
            self._steps.append((line, word))
        return True

    def _lacks_number(self, step: str) -> bool:
        if self._step_start.match(step):
            return step[-1] in "xX"
        return bool(self._step_start.match(f"{step}1"))


def _joint(step: str, word: str, same_clause: bool) -> str | None:
    """What joins `word` to the step before it, or None if it begins the next step."""
    if step[-1] == "-" or (same_clause and _is_split_at_sign(step, word)):
        return ""
    if not _STARTS_AT_SQUARE.match(word):
        return None
    if _ROUTE.match(step):
        return "" if step[-1] == ":" else "-"
    return ":" if same_clause and _ROUTE_HEAD.fullmatch(step) else None


def _is_split_at_sign(step: str, word: str) -> bool:
    """As in `roll 4`, `a2 - a3` and `move6 x3`."""
    if step[-1] in "/:" or word[0] in "-/:^" or word.lower().partition("-")[0] in ("v", "x"):
        return True
    number = word.lower().replace("x", "", 1).isdecimal()
    return number and (word[0] in "xX" or (step[-1].isalpha() and step.lower() != "pass"))
