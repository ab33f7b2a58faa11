"""The game's menu, and its settings."""

from functools import partial

from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.players import seating
from chasebox.table.session.driver import GameDriver, May
from chasebox.table.ui.actions import Action
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.sheets import position_button
from chasebox.table.ui.controls import button, link, switch
from chasebox.table.ui.editor_link import editor_link
from chasebox.table.ui.play.fairness import Fairness
from chasebox.table.ui.play.players import Endings
from chasebox.table.ui.preferences import helps, preferences, setting_switch
from chasebox.table.ui.sheet import Sheet


class Menu(Sheet):
    title = phrase("More")

    def __init__(
        self, board: BoardController, driver: GameDriver, players: Action, results: Node
    ) -> None:
        self._board, self._driver, self._players, self._results = board, driver, players, results
        self.style = f"game-{board.listing.id}"

    def body(self) -> Child:
        board, driver, may = self._board, self._driver, self._board.moment.may
        opening = board.services.shell.opening
        editor = editor_link(board.listing, f"{driver.key}/{board.moment.step_count}")
        fairness = opening("sheet:fairness", partial(Fairness, board))
        settings = opening("sheet:settings", partial(GameSettings, board, driver))
        return h(
            "div",
            self._results if driver.outcome.decided else None,
            button(tr("Players"), self._players, "people"),
            button(tr("Settings"), settings, "settings"),
            link(tr("Replay"), f"replay/{driver.key}", "play") if May.LOOK_BACK in may else None,
            position_button(board, more=editor if May.TRY_POSITION in may else None),
            [
                button(each.label, opening(f"panel:{each.id}", partial(board.panel, each)), "chart")
                for each in board.presenter.panels
            ],
            button(tr("Are the dice fair?"), fairness, "dice")
            if board.presenter.uses_dice
            else None,
            Endings(board, driver).buttons(),
            class_="menu-grid",
        )


class GameSettings(Sheet):
    title = phrase("Settings")

    def __init__(self, board: BoardController, driver: GameDriver) -> None:
        self._board, self._driver = board, driver

    def body(self) -> Child:
        board, driver, services = self._board, self._driver, self._board.services
        may, chosen = board.moment.may, board.moment.context.options
        options = [
            switch(o.label, Action(f"option:{o.id}", driver.toggle_option, o.id), o.id in chosen)
            for o in board.presenter.options
        ]
        why_not = (
            tr("In this game nobody has hints or danger figures.")
            if May.USE_HELPS in may
            else tr("A strict game: no hints, danger figures or take-backs.")
        )
        strict = h("p", why_not, class_="aside")
        danger = setting_switch(services, tr("Show the danger on each square"), "danger")
        tutor = setting_switch(services, tr("Tutor: warn me before a blunder"), "tutor")
        switch_dice = Action("real-dice", driver.switch_dice)
        real_dice = switch(tr("Real dice"), switch_dice, seating.uses_real_dice(driver.match))
        switches = h(
            "div",
            strict if seating.is_strict(driver.match.tags) else danger,
            tutor if May.USE_TUTOR in may else None,
            h("p", tr("With the tutor, this game is unrated."), class_="aside")
            if May.USE_TUTOR in may and driver.is_rated
            else None,
            options,
            real_dice if May.SWITCH_DICE in may else None,
            helps(services, board.presenter),
        )
        return switches, preferences(services)
