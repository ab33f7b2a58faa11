"""What the worker makes of a game and its positions, a little more with each answer.

A request is never cancelled, as that would end the worker. Each is short instead.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from chasebox.bots import Option
from chasebox.bots.review import Study
from chasebox.core.game import Seat
from chasebox.core.tree import Node
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.jobs import Answer, Assess, Job, StudyGame
from chasebox.table.session.turns import Access
from chasebox.table.ui.shell import Shell

_SECONDS_BY_ROUND = (0.3, 1.0, 2.0)
_MOST_TRIED = 6
_CARRIED = 5  # of the best so far, so that a later round cannot lose them


class Finding(NamedTuple):
    chances: list[float] | None  # by seat; never while a hand is hidden
    options: list[Option]  # best first
    rounds_left: int


class Analyst:
    def __init__(self, replay: ReplayDriver, shell: Shell) -> None:
        self._replay, self._shell = replay, shell
        self._findings: dict[Node, Finding] = {}
        self._studies: dict[bytes, Study] = {}  # by the packed game, which another tab may change
        self._packed = replay.tree, replay.tree.match.to_packed()
        self.is_busy = self.has_failed = False
        self.progress = 0.0

    @property
    def study(self) -> Study | None:
        return self._studies.get(self._game()) if self._replay.can_move else None

    def finding(self, node: Node) -> Finding | None:
        return self._findings.get(node)

    def chances(self, node: Node) -> list[float] | None:
        finding, study = self._findings.get(node), self.study
        if finding:
            return finding.chances
        return study.review.chances[node.depth] if study and self._is_main(node) else None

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

    def go_on(self, wants_study: bool) -> None:
        """Ask for whatever is most wanted, unless an answer is awaited."""
        replay = self._replay
        if self.is_busy or self.has_failed or not replay.analysing:
            return
        if wants_study and replay.can_move and not self.study:
            self._ask(StudyGame(self._game()), partial(self._studied, self._game()))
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
        self._shell.think(job, use, self._failed, self._went_on)

    def _assessed(
        self, node: Node, rounds_left: int, answer: tuple[list[float] | None, list[Option]]
    ) -> None:
        chances, options = answer
        self._findings[node] = Finding(chances, options, rounds_left if len(options) > 1 else 0)
        self.is_busy = False

    def _studied(self, game: bytes, study: Study) -> None:
        self._studies = {game: study}
        self.is_busy, self.progress = False, 0

    def _went_on(self, share: float) -> None:
        self.progress = share

    def _failed(self) -> None:
        self.is_busy, self.has_failed = False, True

    def _is_main(self, node: Node) -> bool:
        return self._replay.tree.is_main(node)

    def _game(self) -> bytes:
        tree = self._replay.tree
        if self._packed[0] is not tree:
            self._packed = tree, tree.match.to_packed()
        return self._packed[1]
