"""The ways out of an analysis: to a game of its own, or into a record."""

from chasebox.core import annotated
from chasebox.core.words import tr
from chasebox.draw.markup import Child, h
from chasebox.table.features.analysis.branching import branch_from
from chasebox.table.features.analysis.replay import ReplaySession
from chasebox.table.players import seating
from chasebox.table.store.settings import Settings
from chasebox.table.ui.board import layout
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.controls import button, switch
from chasebox.table.ui.editor_link import editor_link, source_of
from chasebox.table.ui.launcher import Launcher
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.sheet import Panel
from chasebox.table.ui.shell import Shell


class More:
    def __init__(
        self,
        shell: Shell,
        session: ReplaySession,
        board: BoardController,
        settings: Settings,
        outbox: Outbox,
        launcher: Launcher,
    ) -> None:
        self._shell, self._session, self._board = shell, session, board
        self._settings, self._outbox, self._launcher = settings, outbox, launcher

    def on_more(self, _: str) -> None:
        self._shell.sheet = Panel(tr("More"), self._menu)

    def on_branch(self, _: str) -> None:
        self._launcher.start(*branch_from(self._session))

    def on_export(self, how: str) -> None:
        if not self._session.can_move:
            return
        tree, self._shell.sheet = self._session.tree, None
        if how == "copy":
            self._outbox.copy(annotated.write(tree), tr("The record is copied."))
        else:
            words = [tree.match.listing.id, *seating.full_names(tree.match)]
            self._outbox.save_file(words, "txt", annotated.write(tree))

    def on_typed(self, _: str) -> None:
        self._shell.sheet = None
        self._board.on_typed("")

    def _menu(self) -> Child:
        session = self._session
        place = source_of(session.tree.match_at(session.node))
        if session.is_on_main_line:  # so that the editor's Back comes here
            place = f"{session.notebook.key}/{session.node.depth}"
        places = (
            button(tr("Play from here"), "branch", "play"),
            editor_link(session.listing, place),
            button(tr("Rules"), f"rules:{self._board.listing.id}", "rules"),
            button(tr("Save the record"), "export:file", "file"),
            button(tr("Copy the record"), "export:copy", "copy"),
        )
        return (
            h("div", places, class_="menu-grid"),
            h("p", tr("The record has your side lines, comments and marks."), class_="aside"),
            switch(tr("Show the danger on each square"), "toggle:danger", self._settings["danger"]),
            h("div", layout.move_box(self._board), class_="typed-move"),
        )
