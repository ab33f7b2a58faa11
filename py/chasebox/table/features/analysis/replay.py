"""The driver of a saved game that is looked back on: a place in its tree of lines."""

from collections.abc import Callable
from random import Random

from chasebox.bots.strategy import random_chance
from chasebox.core.errors import ChaseboxError
from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.registry import Listing
from chasebox.core.tree import Node, Tree
from chasebox.core.words import phrase, sentences
from chasebox.table.players import seating
from chasebox.table.players.outcome import outcome_of
from chasebox.table.session.driver import (
    Driver,
    Inbox,
    Jumped,
    May,
    Stepped,
    Turn,
    Wait,
    those_that_hold,
)
from chasebox.table.session.log import Log
from chasebox.table.session.turns import Access, access_to, owner
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.store.open_game import Notebook
from chasebox.table.store.settings import Settings


class ReplayDriver(Driver):
    def __init__(self, notebook: Notebook, settings: Settings, analysing: bool) -> None:
        self.notebook, self._settings, self._analysing = notebook, settings, analysing
        self.presenter = seating.presenter_of(self.listing)
        self.suggested: str | None = None
        self._supposed: Match | None = None
        self.news = Inbox()
        self._take_stock()
        self.show(self.tree.root)

    # Looking

    @property
    def tree(self) -> Tree:
        return self.notebook.tree

    @property
    def listing(self) -> Listing:
        return self.tree.match.listing

    @property
    def analysing(self) -> bool:
        return self._analysing and self.access in (Access.FULL, Access.OWN_VIEW)

    @property
    def can_move(self) -> bool:
        """With a hand hidden, even the cards that could come would tell of it."""
        return self._analysing and self.access is Access.FULL

    @property
    def is_on_main_line(self) -> bool:
        return self.tree.is_main(self.node)

    @property
    def match(self) -> Match:
        return self._supposed or self._log.match

    @property
    def step_count(self) -> int:
        return len(self._supposed.history) if self._supposed else self.node.depth

    @property
    def viewer(self) -> Seat | None:
        return self._viewer

    @property
    def hides(self) -> bool:
        """It goes by the game as it was played, on whichever line."""
        return self._hides

    @property
    def options(self) -> frozenset[str]:
        shown = {"all-hands": not self._hides, "danger": self.can_move and self._settings["danger"]}
        return frozenset([*self.notebook.save.play.options, *(o for o, on in shown.items() if on)])

    @property
    def hint(self) -> str | None:
        return self.suggested

    @property
    def why_not_now(self) -> str:
        if self._supposed:
            return super().why_not_now
        if self.can_move:
            return phrase("The game is over here. Step back to play it another way.")
        return phrase("Trying other moves has to wait until this game is over.")

    def may(self) -> set[May]:
        return those_that_hold({May.PICK_CHANCE: self.can_move})

    def last_words(self) -> str:
        """What the log says of the step that led here."""
        depth = self.node.depth
        entries = self._log.of_step(self._viewpoint, depth) if depth else []
        return sentences(*(entry.line.text for entry in reversed(entries)))

    def viewpoint_of(self, match: Match) -> Viewpoint:
        return Viewpoint(match, self._viewer, self._hides)

    def stops(self) -> list[Node]:
        """The places in the game that are worth a look."""
        return [node for node in self.tree.main_line if self._is_stop(node)]

    # Going about

    def set_analysing(self, analysing: bool) -> None:
        self._analysing = analysing
        self.show(self.node if self.can_move else self.main_node())

    def show(self, node: Node) -> None:
        self.node, self.suggested, self._supposed = node, None, None
        is_main = self.tree.is_main(node)
        self._log = self.main_log if is_main else Log(self.tree.match_at(node))
        self._viewpoint = self.viewpoint_of(self._log.match)
        self.news.add(Jumped())

    def main_node(self) -> Node:
        """Where the present line leaves the game."""
        return self.tree.main_line[self.node.depth - len(self.tree.off_main(self.node))]

    def advance(self) -> None:
        node = self.node
        if self.can_move and self.tree.children[node]:
            node = self.tree.children[node][0]
        elif following := self.tree.next_in_line(node):
            node = following
        while not self._is_stop(node):
            node = self.tree.children[node][0]
        if node is not self.node:
            self._step_to(node)

    def go_back(self) -> None:
        node = self.tree.parent(self.node) or self.node
        while not self._is_stop(node):
            node = self.tree.parent(node) or node
        self.show(node)

    def follow_other_tab(self) -> None:
        steps = self._log.match.steps[: self.node.depth]
        if self.notebook.follow():
            self._find_again(steps)

    # Trying things

    def suppose(self, step: str) -> None:
        """Act a step out. It makes no side line, and `show` takes it back."""
        self._supposed = self._supposed or self._log.match.copy(self.node.depth)
        self._supposed.play(step)
        self.news.add(Stepped(self.step_count))

    def play(self, step: str) -> None:
        self._try(lambda: self.tree.add(self.node, step))

    def roll(self) -> None:
        self._try(self._rolled)

    def _try(self, add: Callable[[], Node]) -> None:
        known = len(self.tree.nodes)
        node = add()
        if len(self.tree.nodes) > known:
            self.keep()
        self._step_to(node)

    def delete(self) -> None:
        parent = self.tree.parent(self.node) or self.node
        self.tree.delete(self.node)
        self.keep()
        self.show(parent)

    def keep(self) -> None:
        """Save a change to the tree, or else undo it and raise a ChaseboxError."""
        try:
            self.notebook.store()
        except ChaseboxError:
            self.notebook.forget_changes()
            self._find_again(self._log.match.steps[: self.node.depth])
            raise

    def _rolled(self) -> Node:
        """All that falls together. It is not the game's own luck, which stays unknown."""
        game, node, rng = self.tree.match.game, self.node, Random()
        while True:
            node = self.tree.add(node, random_chance(game, node.state, rng))
            if not game.chances(node.state) or game.waits_for_roll(node.state):
                return node

    def _step_to(self, node: Node) -> None:
        self.show(node)
        self.news.add(Stepped(node.depth))

    @property
    def turn(self) -> Turn:
        game, state = self.tree.match.game, self.node.state
        if self._supposed or not self.can_move or game.is_over(state):
            return Turn(Wait.NOTHING)
        seat = game.to_act(state)
        return Turn(Wait.MOVE, seat) if seat else Turn(Wait.ROLL, game.turn_of(state))

    def _is_stop(self, node: Node) -> bool:
        """Dealing is passed over, and dice are not."""
        tree = self.tree
        if self.presenter.uses_dice or node.seat or node in (tree.root, tree.main_line[-1]):
            return True
        if self.can_move and (len(self.tree.children[node]) != 1 or node.has_notes):
            return True
        return self.analysing and tree.match.game.to_act(node.state) is not None

    def _take_stock(self) -> None:
        match, save = self.tree.match, self.notebook.save
        self._viewer = owner(match, save)
        self.access, self.outcome = access_to(match, save), outcome_of(match)
        self.main_log = Log(match)
        self._hides = Viewpoint(match).hides

    def _find_again(self, steps: list[str]) -> None:
        """The tree is a new one."""
        self._take_stock()
        node = self.tree.root
        for step in steps:
            child = next((each for each in self.tree.children[node] if each.step == step), None)
            if child is None or not (self.can_move or self.tree.is_main(child)):
                break
            node = child
        self.show(node)
