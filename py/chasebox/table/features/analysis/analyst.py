"""What the worker makes of a game and its positions, a little more with each answer.

A request is never cancelled, as that would end the worker. Each is short instead.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from chasebox.bots import Option
from chasebox.core.game import Seat
from chasebox.core.tree import Node
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.features.analysis.reviewing import Findings, Reviewed, Reviewing
from chasebox.table.jobs import Answer, Assess, Examine, Job
from chasebox.table.session.turns import Access
from chasebox.table.ui.shell import Shell

_SECONDS_BY_ROUND = (0.3, 1.0, 2.0)
_SLICE_SECONDS = 0.35  # of a review
_MOST_TRIED = 6
_CARRIED = 5  # of the best so far, so that a later round cannot lose them


class Finding(NamedTuple):
    chances: list[float] | None  # by seat; never while a hand is hidden
    options: list[Option]  # best first
    rounds_left: int


class Analyst:
    def __init__(self, replay: ReplayDriver, shell: Shell, reviewing: Reviewing) -> None:
        self._replay, self._shell, self._reviewing = replay, shell, reviewing
        self._findings: dict[Node, Finding] = {}
        self.is_busy = self.has_failed = False

    def finding(self, node: Node) -> Finding | None:
        return self._findings.get(node)

    def chances(self, node: Node) -> list[float] | None:
        if finding := self._findings.get(node):
            return finding.chances
        examined = self._reviewing.game.findings.get(node.depth) if self._is_main(node) else None
        return examined.chances if examined and self._replay.can_move else None

    def chooser_at(self, node: Node) -> Seat | None:
        """The seat to act, if its moves may be judged."""
        replay, game = self._replay, self._replay.tree.match.game
        seat = None if game.winners(node.state) else game.to_act(node.state)
        is_allowed = replay.access is Access.FULL or seat == replay.viewer
        return seat if replay.analysing and is_allowed else None

    def tried_at(self, node: Node) -> list[Node]:
        """The moves that were played or tried there, and always the one on the board."""
        replay = self._replay
        tried = [
            child for child in replay.tree.children[node] if replay.can_move or self._is_main(child)
        ]
        return [c for n, c in enumerate(tried) if n < _MOST_TRIED or c is replay.node]

    def go_on(self, wants_review: bool) -> None:
        """Ask for whatever is most wanted, unless an answer is awaited."""
        replay = self._replay
        if self.is_busy or self.has_failed or not replay.analysing:
            return
        if wants_review and replay.can_move and (due := self._reviewing.due()):
            game, counts = due
            self._ask(Examine(game.packed, counts, _SLICE_SECONDS), partial(self._examined, game))
            return
        node, before = replay.node, replay.tree.parent(replay.node)
        wanted = [node] if replay.can_move or self.chooser_at(node) else []
        if before and self.chooser_at(before):
            wanted.append(before)
        if wanted and self._rounds_left(most := max(wanted, key=self._rounds_left)):
            self._assess(most)

    def _rounds_left(self, node: Node) -> int:
        finding = self._findings.get(node)
        if finding is None:
            return len(_SECONDS_BY_ROUND)
        tried = {child.step for child in self.tried_at(node)} if finding.options else set()
        is_whole = tried <= {option.step for option in finding.options}
        return finding.rounds_left if is_whole else len(_SECONDS_BY_ROUND)

    def _assess(self, node: Node) -> None:
        replay, left, finding = self._replay, self._rounds_left(node), self._findings.get(node)
        also = [option.step for option in finding.options[:_CARRIED]] if finding else []
        also += [child.step for child in self.tried_at(node)]
        job = Assess(
            replay.tree.match_at(node).to_packed(),
            _SECONDS_BY_ROUND[-left],
            [*dict.fromkeys(also)] if self.chooser_at(node) else None,
            sees_all=replay.can_move,
        )
        self._ask(job, partial(self._assessed, node, left - 1))

    def _ask(self, job: Job[Answer], use: Callable[[Answer], None]) -> None:
        self.is_busy = True
        self._shell.think(job, use, self._failed)

    def _assessed(
        self, node: Node, rounds_left: int, answer: tuple[list[float] | None, list[Option]]
    ) -> None:
        chances, options = answer
        self._findings[node] = Finding(chances, options, rounds_left if len(options) > 1 else 0)
        self.is_busy = False

    def _examined(self, game: Reviewed, findings: Findings) -> None:
        game.findings |= findings
        self.is_busy = False

    def _failed(self) -> None:
        self.is_busy, self.has_failed = False, True

    def _is_main(self, node: Node) -> bool:
        return self._replay.tree.is_main(node)
