"""Records with their comments, marks and variations, to and from a tree."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from chasebox.core import limits
from chasebox.core.errors import StepError
from chasebox.core.formats import record
from chasebox.core.formats.record import Line, Record
from chasebox.core.match import Match
from chasebox.core.tree import Node, Tree

_NO_BRACES = str.maketrans("{}", "()")
_MOST_NOTES = limits.MAX_NOTES_BYTES // 4  # no side line or step in one takes fewer bytes


def tidy_comment(text: str) -> str:
    """On one line, and without what would end it."""
    visible = "".join(" " if sign < " " or sign == "\x7f" else sign for sign in text)
    return " ".join(visible.translate(_NO_BRACES).split()).encode(errors="replace").decode()


def read(text: str) -> Tree:
    """Raises what `Match.from_record` raises, or a LimitError."""
    source = record.read(text)
    return tree_of(Match.replay(source), source)


def tree_of(match: Match, source: Record) -> Tree:
    """The match that a record holds, or its valid part, with the notes on those steps."""
    tree = Tree(match)
    _Annotator(tree, source).annotate(source.line(), tree.main_line)
    return tree


def write(tree: Tree) -> str:
    """Without notes, it is the match's own record."""
    if _steps_to_last_note(tree) is None:
        return tree.match.to_record()
    return f"{record.write(tree.match.tags, ())}\n{_steps_text(tree, len(tree.main_line) - 1)}\n"


def write_notes(tree: Tree) -> str:
    """The steps as far as the last note, so that they mean the same if the game is changed.

    Raises LimitError. The limit leaves the longest game room in its save.
    """
    step_count = _steps_to_last_note(tree)
    notes = "" if step_count is None else _steps_text(tree, step_count)
    if len(notes.encode()) > limits.MAX_NOTES_BYTES:
        raise limits.notes_too_long()
    return notes


def add_notes(tree: Tree, notes: str) -> None:
    """Merges them in. Where the game has since gone another way, they become a side line."""
    if not notes:
        return
    source, other = record.read(f'[Game "{tree.match.listing.id}"]\n{notes}'), Tree(tree.match)
    line = source.line()
    nodes = _played(other, other.root, line)
    _Annotator(other, source).annotate(line, nodes)
    if source.fault or len(nodes) <= len(line.steps):  # they are damaged, but may say something
        nodes[-1].comments.append(tidy_comment(notes))
    tree.merge(other)


def merged_notes(match: Match, *all_notes: str) -> str:
    """The notes of several copies of a game as one. Raises LimitError."""
    tree = Tree(match)
    for notes in all_notes:
        add_notes(tree, notes)
    return write_notes(tree)


# Writing


def _steps_to_last_note(tree: Tree) -> int | None:
    noted = [
        node.depth + bool(tree.forks(node))
        for node in tree.main_line
        if node.has_notes or tree.forks(node)
    ]
    return min(max(noted), len(tree.main_line) - 1) if noted else None


def _steps_text(tree: Tree, step_count: int) -> str:
    main, last = tree.main_line, tree.main_line[-1]
    waiting: list[str | Node] = [*_notes_of(tree.root)]
    for node in main[1 : step_count + 1]:
        waiting += [*_words_of(node), *_bracketed(tree.children[main[node.depth - 1]][1:])]
        waiting += ["\n"] * (node.seat is not None)
    if step_count == last.depth:
        # A variation stands in for the step before it, so one that goes on repeats that step.
        waiting += _bracketed(tree.children[last], last.step)
    words: list[str] = []
    waiting.reverse()
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            words.append(item)
        else:
            waiting += reversed(_variation(tree, item))
    return _joined(words)


def _variation(tree: Tree, first: Node) -> list[str | Node]:
    items: list[str | Node] = [*_words_of(first)]
    for node in tree.line_from(first)[:-1]:
        items += [*_words_of(tree.children[node][0]), *_bracketed(tree.children[node][1:])]
    return items


def _bracketed(forks: Iterable[Node], repeated: str = "") -> list[str | Node]:
    return [item for fork in forks for item in ("(", repeated, fork, ")") if item]


def _words_of(node: Node) -> list[str]:
    return [node.step + node.mark, *node.signs, *_notes_of(node)]


def _notes_of(node: Node) -> list[str]:
    return [f"{{{tidy_comment(comment)}}}" for comment in node.comments]


def _joined(words: Iterable[str]) -> str:
    lines = [""]
    for word in words:
        is_full = word != ")" and len(lines[-1]) + len(word) >= record.LINE_WIDTH
        if word == "\n" or (is_full and not lines[-1].endswith("(")):
            lines.append("")
        if word != "\n":
            lines[-1] += word if word == ")" or lines[-1][-1:] in ("", "(") else f" {word}"
    return "\n".join(filter(None, lines))


# Reading


class _Annotator:
    """Puts a record's notes on a tree that has none.

    A line's nodes are the one that it starts from, and then one for each of its legal steps.
    """

    def __init__(self, tree: Tree, source: Record) -> None:
        if source.line_count > _MOST_NOTES:
            raise limits.notes_too_long()
        self._tree, self._source = tree, source
        self._comments: defaultdict[Node, list[str]] = defaultdict(list)

    def annotate(self, main: Line, nodes: Sequence[Node]) -> None:
        # A stack in place of recursion, as brackets may be thousands deep.
        open_lines = [self._notes(main, nodes, self._tree.root)]
        while open_lines:
            if inner := next(open_lines[-1], None):
                open_lines.append(inner)
            else:
                open_lines.pop()
        for node, texts in self._comments.items():
            node.comments = list(dict.fromkeys(filter(None, map(tidy_comment, texts))))

    def _notes(self, line: Line, nodes: Sequence[Node], opening: Node) -> Iterator[Any]:
        """Yields the work on each variation. A comment before any step goes to `opening`."""
        for count, mark in line.marks:
            if place := _place(count, line, nodes):
                nodes[place].marks.add(mark)
        for count, note in line.notes:
            place = _place(count, line, nodes)
            if place is None:
                return
            if isinstance(note, str):
                self._comments[nodes[place] if place else opening].append(note)
            else:
                yield self._variation(note, nodes[max(place - 1, 0)], nodes[place])

    def _variation(self, number: int, before: Node, after: Node) -> Iterator[Any]:
        """It stands in for the step in front of it. But people also bracket what might follow."""
        line = self._source.line(number)
        nodes = _played(self._tree, before, line)
        if len(nodes) == 1:
            nodes = _played(self._tree, after, line)
        opening = next((node for node in nodes[1:] if node is not after), nodes[-1])
        yield from self._notes(line, nodes, opening)
        if not line.steps or len(nodes) <= len(line.steps):
            # Talk or a refused step is kept as text, with the notes that come after it.
            placed = sum(_place(count, line, nodes) is not None for count, _ in line.notes)
            if (remark := self._source.as_written(number, without_notes=placed)) != "()":
                self._comments[nodes[-1]].append(remark)


def _place(count: int, line: Line, nodes: Sequence[Node]) -> int | None:
    """Of the node that a note is on. After a refused step there is none."""
    place = min(count, len(line.steps))  # a result is counted, but is no step
    return place if place < len(nodes) else None


def _played(tree: Tree, start: Node, line: Line) -> list[Node]:
    """As far as its steps are legal."""
    nodes = [start]
    for _, step in line.steps:
        try:
            nodes.append(tree.add(nodes[-1], step))
        except StepError:
            break
    if len(tree.nodes) - len(tree.main_line) > _MOST_NOTES:
        raise limits.notes_too_long()
    return nodes
