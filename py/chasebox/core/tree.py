"""A match with side lines, comments and marks: a tree, each of whose paths is a match.

The main line is the game that was played. Nothing here changes it.
"""

from collections.abc import Iterator
from typing import Any

from chasebox.core import limits
from chasebox.core.errors import ChaseboxError
from chasebox.core.formats.steps import GLYPHS
from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.words import phrase


class Node:
    """The position after one step."""

    def __init__(self, number: int, depth: int, step: str, seat: Seat | None, state: Any) -> None:
        self.number = number  # its place in `Tree.nodes`
        self.depth = depth  # the steps that lead here
        self.step, self.seat, self.state = step, seat, state
        # Copies of a game may each have their own, and a merge keeps them apart.
        self.comments: list[str] = []
        self.marks: set[str] = set()

    @property
    def comment(self) -> str:
        return " ".join(self.comments)

    @comment.setter
    def comment(self, text: str) -> None:
        if text != self.comment:
            self.comments = [text] if text else []

    @property
    def mark(self) -> str:
        """The one that judges the step, such as !?"""
        return next((glyph for glyph in GLYPHS if glyph in self.marks), "")

    @mark.setter
    def mark(self, glyph: str) -> None:
        self.marks = {*self.marks, glyph} - {"", *(other for other in GLYPHS if other != glyph)}

    @property
    def signs(self) -> list[str]:
        """Its other marks, such as $14."""
        return sorted(self.marks - {self.mark})

    @property
    def has_notes(self) -> bool:
        return bool(self.comments or self.marks)


class Tree:
    def __init__(self, match: Match) -> None:
        self.match = match.copy()
        self.root = Node(0, 0, "", None, match.state_after(0))
        self.nodes = [self.root]  # deleted ones stay, so that a number never names another
        # The one that continues a line comes first. They are not kept in the nodes, because
        # freeing a chain as long as a game would recurse too deeply for the page's Python.
        self.children: dict[Node, list[Node]] = {self.root: []}
        self._parents: dict[Node, Node] = {}
        for entry in match.history:
            self._attach(self.nodes[-1], entry.step, entry.seat, entry.state)
        self.main_line = self.nodes[:]  # by step count

    # Looking

    def is_main(self, node: Node) -> bool:
        return node.number < len(self.main_line)

    def parent(self, node: Node) -> Node | None:
        return self._parents.get(node)

    def off_main(self, node: Node) -> list[Node]:
        """The way to a node from where it leaves the main line."""
        way = []
        while not self.is_main(node):
            way.append(node)
            node = self._parents[node]
        return way[::-1]

    def match_at(self, node: Node) -> Match:
        way = self.off_main(node)
        match = self.match.copy(node.depth - len(way))
        for each in way:
            match.play(each.step)
        return match

    def next_in_line(self, node: Node) -> Node | None:
        """What is tried after the game's last step is a side line, not more of the game."""
        return (
            self.children[node][0]
            if self.children[node] and node is not self.main_line[-1]
            else None
        )

    def line_from(self, node: Node) -> list[Node]:
        line = [node]
        while following := self.next_in_line(line[-1]):
            line.append(following)
        return line

    def forks(self, node: Node) -> list[Node]:
        """The first nodes of the side lines that leave here."""
        return self.children[node][1:] if self.next_in_line(node) else self.children[node][:]

    def lines(self) -> Iterator[tuple[int, list[Node]]]:
        """Each line with how deeply it is nested: the main line, and each before its own."""
        waiting = [(0, self.root)]
        while waiting:
            level, first = waiting.pop()
            line = self.line_from(first)
            yield level, line
            waiting += [(level + 1, fork) for node in line for fork in self.forks(node)][::-1]

    def can_promote(self, node: Node) -> bool:
        return self._promotion(node) is not None

    # Changing

    def add(self, node: Node, step: str) -> Node:
        """The node after a step, which is new unless it was there. Raises ChaseboxError."""
        known = next((child for child in self.children[node] if child.step == step), None)
        if known:
            return known
        if node.depth >= limits.MAX_STEPS:
            raise limits.too_many_steps()
        state, spelled, _ = self.match.try_step(node.state, step)
        known = next((child for child in self.children[node] if child.step == spelled), None)
        return known or self._attach(node, spelled, self.match.game.to_act(node.state), state)

    def merge(self, other: "Tree") -> None:
        """Take in the side lines, comments and marks of another tree of the same match.

        Nothing is lost, and neither the order of merges nor a repeat makes a difference.
        """
        waiting = [(self.root, other.root)]
        while waiting:
            node, twin = waiting.pop()
            node.comments = _united(node.comments, twin.comments)
            node.marks |= twin.marks
            children = {child.step: child for child in self.children[node]}
            fixed = int(self.is_main(node) and node is not self.main_line[-1])
            own, theirs = list(children), [child.step for child in other.children[twin]]
            for child in other.children[twin]:
                if child.step not in children:
                    children[child.step] = self._attach(node, child.step, child.seat, child.state)
                waiting.append((children[child.step], child))
            order = own[:fixed] + _united(own[fixed:], theirs[fixed:])
            self.children[node] = [children[step] for step in order]

    def delete(self, node: Node) -> None:
        """A step of a side line, with all that follows it."""
        if self.is_main(node):
            raise ChaseboxError(phrase("The game itself cannot be changed here."))
        self.children[self._parents[node]].remove(node)

    def promote(self, node: Node) -> None:
        """Put its line first among the side lines at the nearest fork where it is not."""
        if found := self._promotion(node):
            fork, place = found
            siblings = self.children[self._parents[fork]]
            siblings.remove(fork)
            siblings.insert(place, fork)

    def _promotion(self, node: Node) -> tuple[Node, int] | None:
        for each in reversed(self.off_main(node)):
            siblings = self.children[self._parents[each]]
            first_place = int(self.is_main(siblings[0]))
            if siblings.index(each) > first_place:
                return each, first_place
        return None

    def _attach(self, parent: Node, step: str, seat: Seat | None, state: Any) -> Node:
        node = Node(len(self.nodes), parent.depth + 1, step, seat, state)
        self.nodes.append(node)
        self._parents[node], self.children[node] = parent, []
        self.children[parent].append(node)
        return node


def _united(own: list[str], theirs: list[str]) -> list[str]:
    """Where two copies differ, neither's order may win, or it would matter which came first."""
    if own and theirs and own != theirs:
        return sorted({*own, *theirs})
    return list(own or theirs)
