"""A saved game to watch again. With Analyse, it can be played on and is judged."""

from collections.abc import Sequence
from functools import partial

from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, Node, classes
from chasebox.table.features.analysis.analyst import Analyst
from chasebox.table.features.analysis.dock import dock
from chasebox.table.features.analysis.more import branch_button, more
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.features.analysis.reviewing import Reviewing
from chasebox.table.features.analysis.study import StudyPanel
from chasebox.table.features.analysis.transport import Transport
from chasebox.table.players import seating
from chasebox.table.session.driver import Wait
from chasebox.table.session.session import Session
from chasebox.table.session.turns import Access
from chasebox.table.store.open_game import Notebook
from chasebox.table.ui.actions import Action
from chasebox.table.ui.board import layout
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.controls import button
from chasebox.table.ui.plot import chance_bar
from chasebox.table.ui.screen import Screen, Surface
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Panel

_REFUSALS = {
    Access.STRICT: phrase("This is a strict game: analysis has to wait until it is over."),
    Access.RATED: phrase("This is a rated game: analysis has to wait until it is over."),
    Access.HIDDEN: phrase("Hands are hidden, so analysis has to wait until this game is over."),
}


class Analysis(Screen):
    def __init__(
        self,
        services: Services,
        key: str,
        analysing: bool,
        start: int | None,
    ) -> None:
        """A replay plays on from `start`. An analysis opens there, or else at the end."""
        self._shell = shell = services.shell
        self._replay = replay = ReplayDriver(
            Notebook(services.library, key), services.settings, analysing
        )
        line = replay.tree.main_line
        replay.show(line[-1] if analysing and start is None else line[: (start or 0) + 1][-1])
        self.board = BoardController(services, Session(replay))
        self.board.is_typing = False
        reviewing = Reviewing(services.library, replay)
        self._analyst = Analyst(replay, shell, reviewing)
        self._transport = Transport(shell, replay, start is not None and not analysing)
        self._study = StudyPanel(self.board, replay, self._analyst, reviewing, self._transport)
        self._chances: Sequence[float] = ()
        if analysing and not replay.analysing:
            shell.notify(_REFUSALS[replay.access])

    @property
    def spoken(self) -> str:
        return self._caption()

    def follow_up(self) -> None:
        replay, board = self._replay, self.board
        self.title = tr("Analysis") if replay.analysing else tr("Replay")
        if board.has_draft:
            self._transport.pause()
        self._study.follow_up()
        self._chances = self._analyst.chances(replay.node) or self._chances
        board.update()
        board.decorations = self._study.drawings() if not board.has_draft else []
        self._transport.go_on(board.rest_until)
        self.keeps_awake = self._transport.is_playing

    def render(self) -> Node:
        replay, board = self._replay, self.board
        names = board.moment.context.names
        explanation = self._study.explanation.render() if self._study.explanation else None
        is_stale = self._analyst.chances(replay.node) is None
        return layout.stage(
            board,
            self.title,
            self._tools(),
            chance_bar(names, self._chances, is_stale) if replay.can_move else None,
            dock(board, replay, self._transport, self._caption(), explanation),
            None if explanation else self._side(),
            back=f"play/{replay.notebook.key}",
            style=classes(
                "replay",
                replay.analysing and "analysis",
                bool(explanation) and "explaining",
                board.has_draft and "drafting",
                self._study.is_reviewing and "reviewing",
                not replay.is_on_main_line and "aside-line",
            ),
            id="stage-Replay",
        )

    @property
    def looks(self) -> str:
        return seating.colour_classes(self.board.session.driver.match)

    @property
    def surface(self) -> Surface:
        return self.board

    def record(self) -> str:
        return self._replay.tree.match.to_record()

    def storage_changed(self) -> None:
        place = self._replay.node
        self._replay.follow_other_tab()
        if self._replay.node is not place:
            self._shell.sheet = None  # it was about a place in the old tree

    def _analyse(self) -> None:
        replay = self._replay
        if replay.access in _REFUSALS:
            self.board.tell(_REFUSALS[replay.access])
            return
        self._transport.pause()
        replay.set_analysing(not replay.analysing)
        address = "review" if replay.analysing else "replay"
        self._shell.correct_address(f"{address}/{replay.notebook.key}")

    def _side(self) -> Node:
        names = self.board.moment.context.names
        return self._study.render(names) if self._replay.analysing else layout.side_log(self.board)

    def _tools(self) -> Child:
        replay = self._replay
        is_on, is_allowed = str(replay.analysing).lower(), replay.access not in _REFUSALS
        more_sheet = partial(Panel, tr("More"), partial(more, self.board, replay))
        back = button(
            tr("To the game"), Action("main-line", replay.show, replay.main_node()), "undo", "tool"
        )
        return (
            None if replay.is_on_main_line else back,
            button(
                tr("Analyse"),
                Action("analyse", self._analyse),
                "chart",
                "tool",
                is_allowed,
                aria_pressed=is_on,
            ),
            button(tr("More"), self._shell.opening("more", more_sheet), "menu", "tool")
            if replay.can_move
            else branch_button(self.board.services, replay, "tool"),
        )

    def _caption(self) -> str:
        board = self.board
        if board.has_draft:
            return board.scene.prompt
        is_choosing = board.moment.turn.wait is Wait.MOVE and not self._transport.is_playing
        last_words = "" if is_choosing and not self._replay.node.seat else self._replay.last_words()
        return self._study.caption() or last_words or board.scene.prompt
