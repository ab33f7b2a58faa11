"""A saved game to watch again. With Analyse, it can be played on and is judged."""

from collections.abc import Sequence

from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, Node, classes
from chasebox.draw.scene import Spot
from chasebox.table.features.analysis.analyst import Analyst
from chasebox.table.features.analysis.dock import card_sheet, dock
from chasebox.table.features.analysis.more import More
from chasebox.table.features.analysis.replay import ReplaySession
from chasebox.table.features.analysis.study import StudyPanel
from chasebox.table.features.analysis.transport import Transport
from chasebox.table.host import Thinker
from chasebox.table.session.fair_play import Access
from chasebox.table.session.session import Stepped, Wait
from chasebox.table.store.library import Library
from chasebox.table.store.notebook import Notebook
from chasebox.table.store.settings import Settings
from chasebox.table.ui.board import layout
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.sheets import BoardSheets
from chasebox.table.ui.controls import button
from chasebox.table.ui.launcher import Launcher
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.plot import chance_bar
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.shell import Shell

_REFUSALS = {
    Access.STRICT: phrase("This is a strict game: analysis has to wait until it is over."),
    Access.HIDDEN: phrase("Hands are hidden, so analysis has to wait until this game is over."),
}


class Analysis(Screen):
    def __init__(
        self,
        shell: Shell,
        library: Library,
        settings: Settings,
        outbox: Outbox,
        launcher: Launcher,
        thinker: Thinker,
        key: str,
        analysing: bool,
        start: int | None,
    ) -> None:
        """A replay plays on from `start`. An analysis opens there, or else at the end."""
        self._shell = shell
        self._session = session = ReplaySession(Notebook(library, key), settings, analysing)
        line = session.tree.main_line
        session.show(line[-1] if analysing and start is None else line[: (start or 0) + 1][-1])
        self.board = board = BoardController(shell, session)
        self._analyst = Analyst(session, shell, thinker)
        self._transport = Transport(shell, session, start is not None and not analysing)
        self._study = StudyPanel(shell, session, self._analyst, self._transport)
        self._more = More(shell, session, board, settings, outbox, launcher)
        self._chances: Sequence[float] = ()
        self._sheets = BoardSheets(shell, board)
        if analysing and not session.analysing:
            shell.notify(_REFUSALS[session.access])

    def handlers(self) -> Sequence[object]:
        parts = self._transport, self._more, self._sheets, self.board
        return self, *self._study.handlers(), *parts

    def prepare(self) -> None:
        session, board = self._session, self.board
        self.title = tr("Analysis") if session.analysing else tr("Replay")
        if board.has_draft:
            self._transport.pause()
        self._study.prepare()
        self._chances = self._analyst.chances(session.node) or self._chances
        if any(isinstance(item, Stepped) for item in board.update()):
            self._shell.say(session.last_words())
        board.decorations = self._study.drawings() if not board.has_draft else []
        self._transport.go_on(board.rest_until)
        self.keeps_awake = self._transport.is_playing

    def render(self) -> Node:
        session, board = self._session, self.board
        names = board.moment.context.names
        is_stale = self._analyst.chances(session.node) is None
        return layout.stage(
            board,
            self.title,
            self._tools(),
            chance_bar(names, self._chances, is_stale) if session.can_move else None,
            dock(board, session, self._transport, self._caption()),
            self._study.render(names) if session.analysing else layout.side_log(board),
            back=f"play/{session.notebook.key}",
            style=classes(
                "replay",
                session.analysing and "analysis",
                not session.is_on_main_line and "aside-line",
            ),
            id="stage-Replay",
        )

    def spots(self) -> Sequence[Spot]:
        return self.board.scene.spots

    def record(self) -> str:
        return self._session.tree.match.to_record()

    def storage_changed(self) -> None:
        place = self._session.node
        self._session.follow_other_tab()
        if self._session.node is not place:
            self._shell.sheet = None  # it was about a place in the old tree

    def on_analyse(self, _: str) -> None:
        session = self._session
        if session.access in _REFUSALS:
            self.board.tell(_REFUSALS[session.access])
            return
        self._transport.pause()
        session.set_analysing(not session.analysing)
        address = "review" if session.analysing else "replay"
        self._shell.correct_address(f"{address}/{session.notebook.key}")

    def on_choose_card(self, _: str) -> None:
        if self.board.moment.turn.wait is Wait.ROLL:
            self._shell.sheet = card_sheet(self._session)

    def on_card(self, step: str) -> None:
        self._shell.sheet = None
        self.board.on_die(step)

    def _tools(self) -> Child:
        session = self._session
        is_on, is_allowed = str(session.analysing).lower(), session.access not in _REFUSALS
        back = button(tr("To the game"), "main-line", "undo", "tool")
        return (
            None if session.is_on_main_line else back,
            button(tr("Analyse"), "analyse", "chart", "tool", is_allowed, aria_pressed=is_on),
            button(tr("More"), "more", "menu", "tool")
            if session.can_move
            else button(tr("Play from here"), "branch", "play", "tool"),
        )

    def _caption(self) -> str:
        board = self.board
        if board.has_draft:
            return board.scene.prompt
        is_choosing = board.moment.turn.wait is Wait.MOVE and not self._transport.is_playing
        last_words = (
            "" if is_choosing and not self._session.node.seat else self._session.last_words()
        )
        return self._study.caption() or last_words or board.scene.prompt
