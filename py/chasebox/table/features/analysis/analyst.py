"""What the worker makes of a game and its positions, a little more with each answer.

A request is never cancelled, as that would end the worker. Each is short instead.
"""

import json
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from chasebox.bots import Option
from chasebox.bots.review import Review, Study, TurningPoint
from chasebox.core.game import Seat
from chasebox.core.tree import Node
from chasebox.table import thinking
from chasebox.table.features.analysis.replay import ReplaySession
from chasebox.table.host import Thinker
from chasebox.table.session.autoplay import Scheduler
from chasebox.table.session.fair_play import Access

_SECONDS_BY_ROUND = (0.3, 1.0, 2.0)
_MOST_TRIED = 6
_CARRIED = 5  # of the best so far, so that a later round cannot lose them


class Finding(NamedTuple):
    chances: list[float] | None  # by seat; never while a hand is hidden
    options: list[Option]  # best first
    rounds_left: int


class Analyst:
    def __init__(self, session: ReplaySession, scheduler: Scheduler, thinker: Thinker) -> None:
        self._session, self._scheduler, self._thinker = session, scheduler, thinker
        self._findings: dict[Node, Finding] = {}
        self._studies: dict[bytes, Study] = {}  # by the packed game, which another tab may change
        self._packed = session.tree, session.tree.match.to_packed()
        self.is_busy = self.has_failed = False
        self.progress = 0.0

    @property
    def study(self) -> Study | None:
        return self._studies.get(self._game()) if self._session.can_move else None

    def finding(self, node: Node) -> Finding | None:
        return self._findings.get(node)

    def chances(self, node: Node) -> list[float] | None:
        finding, study = self._findings.get(node), self.study
        if finding:
            return finding.chances
        return study.review.chances[node.depth] if study and self._is_main(node) else None

    def chooser_at(self, node: Node) -> Seat | None:
        """The seat to act, if its moves may be judged."""
        session, game = self._session, self._session.tree.match.game
        seat = None if game.winners(node.state) else game.to_act(node.state)
        is_allowed = session.access is Access.FULL or seat == session.viewer
        return seat if session.analysing and is_allowed else None

    def tried_at(self, node: Node) -> list[Node]:
        """The moves that were played or tried there, and always the one on the board."""
        session = self._session
        tried = [
            child
            for child in session.tree.children[node]
            if session.can_move or self._is_main(child)
        ]
        return [c for n, c in enumerate(tried) if n < _MOST_TRIED or c is session.node]

    def go_on(self, wants_study: bool) -> None:
        """Ask for whatever is most wanted, unless an answer is awaited."""
        session = self._session
        if self.is_busy or self.has_failed or not session.analysing:
            return
        if wants_study and session.can_move and not self.study:
            request = thinking.review_request(session.tree.match)
            self._ask(request, partial(self._studied, self._game()))
            return
        node, before = session.node, session.tree.parent(session.node)
        wanted = [node] if session.can_move or self.chooser_at(node) else []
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
        session, left, finding = self._session, self._rounds_left(node), self._findings.get(node)
        also = [option.step for option in finding.options[:_CARRIED]] if finding else []
        also += [child.step for child in self.tried_at(node)]
        request = thinking.position_request(
            session.tree.match_at(node),
            _SECONDS_BY_ROUND[-left],
            [*dict.fromkeys(also)] if self.chooser_at(node) else None,
            sees_all=session.can_move,
        )
        self._ask(request, partial(self._assessed, node, left - 1))

    def _ask(self, request: str, use: Callable[[str], None]) -> None:
        call, self.is_busy = self._scheduler.callback, True
        self._thinker.ask(request, call(use), call(self._failed), call(self._went_on))

    def _assessed(self, node: Node, rounds_left: int, answer: str) -> None:
        chances, pairs = json.loads(answer)
        options = [Option(*pair) for pair in pairs]
        self._findings[node] = Finding(chances, options, rounds_left if len(options) > 1 else 0)
        self.is_busy = False

    def _studied(self, game: bytes, answer: str) -> None:
        fields, error_rates, mistakes = json.loads(answer)
        review = Review(*fields)
        review = review._replace(turning_points=[TurningPoint(*p) for p in review.turning_points])
        self._studies = {game: Study(review, error_rates, [TurningPoint(*p) for p in mistakes])}
        self.is_busy, self.progress = False, 0

    def _went_on(self, share: float) -> None:
        self.progress = share

    def _failed(self) -> None:
        self.is_busy, self.has_failed = False, True

    def _is_main(self, node: Node) -> bool:
        return self._session.tree.is_main(node)

    def _game(self) -> bytes:
        tree = self._session.tree
        if self._packed[0] is not tree:
            self._packed = tree, tree.match.to_packed()
        return self._packed[1]
