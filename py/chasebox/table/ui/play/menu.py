"""The game's menu."""

from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, h
from chasebox.table.players import seating
from chasebox.table.session.playing import PlaySession, Role, Status
from chasebox.table.store.settings import Settings
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.controls import button, link, switch
from chasebox.table.ui.editor_link import editor_link
from chasebox.table.ui.helps import helps
from chasebox.table.ui.play.players import endings
from chasebox.table.ui.preferences import preferences
from chasebox.table.ui.sheet import Sheet


class Menu(Sheet):
    title = phrase("More")

    def __init__(self, session: PlaySession, board: BoardController, settings: Settings) -> None:
        self._session, self._board, self._settings = session, board, settings
        self.style = f"game-{board.listing.id}"

    def body(self) -> Child:
        status = self._session.status()
        return (
            h("div", self._places(status), class_="menu-grid"),
            h("div", self._switches(status), helps(self._settings, self._board.presenter)),
            preferences(self._settings),
        )

    def _places(self, status: Status) -> Child:
        presenter, game = self._board.presenter, self._board.listing
        after_a_win = (
            button(tr("Results"), "sheet:results", "cup", id="menu-results"),
            button(tr("Rematch"), "rematch", "play", id="menu-rematch"),
        )
        fairness = button(tr("Are the dice fair?"), "sheet:fairness", "dice")
        share = button(tr("Share"), "sheet:share", "share")
        is_live = status.role is not Role.NONE
        can_leave = not is_live or (status.key and status.outcome.decided)
        can_try = status.outcome.decided or not status.is_strict
        step_count = self._board.moment.step_count
        return (
            after_a_win if status.outcome.decided else None,
            button(tr("Players"), "sheet:players", "people"),
            button(tr("All moves"), "sheet:log", "text", id="menu-log"),
            link(tr("Replay"), f"replay/{status.key}", "play") if can_leave else None,
            editor_link(game, f"{status.key}/{step_count}") if can_leave and can_try else None,
            button(tr("Position as text"), "sheet:position", "text"),
            [
                button(panel.label, f"panel:{panel.id}", "chart", id=f"menu-{panel.id}")
                for panel in presenter.panels
            ],
            fairness if presenter.uses_dice else None,
            share if status.role is Role.TABLE else None,
            None if is_live else link(tr("Tutorial"), f"learn/{game.id}/{status.key}", "learn"),
            endings(self._session),
        )

    def _switches(self, status: Status) -> Child:
        presenter = self._board.presenter
        options = [
            switch(o.label, f"option:{o.id}", o.id in status.options) for o in presenter.options
        ]
        if status.is_strict:
            text = tr("A strict game: no hints, danger figures or take-backs.")
            return options, h("p", text, class_="aside")
        context = self._board.moment.context
        has_tutor = seating.is_against_computer(context.tags, len(context.names))
        tutor = switch(
            tr("Tutor: warn me before a blunder"), "toggle:tutor", self._settings["tutor"]
        )
        real_dice = switch(tr("Real dice"), "real-dice", status.uses_real_dice)
        return (
            switch(tr("Show the danger on each square"), "toggle:danger", self._settings["danger"]),
            tutor if has_tutor and status.role is Role.NONE else None,
            options,
            real_dice if presenter.uses_dice and status.role is not Role.GUEST else None,
        )
