"""A game that is played on this device goes on by link, as a new sealed game."""

from chasebox.core.game import Seat
from chasebox.core.words import phrase, sentences, tr
from chasebox.draw.markup import Child, h
from chasebox.table.features.link.seats import seat_button
from chasebox.table.players import seating
from chasebox.table.session.driver import GameDriver
from chasebox.table.ui.actions import Action
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.sheet import Sheet


class GoingOn(Sheet):
    title = phrase("Play by link")

    def __init__(self, board: BoardController, driver: GameDriver) -> None:
        self._board, self._driver = board, driver
        self.style = f"game-{board.listing.id}"

    def body(self) -> Child:
        text = sentences(
            tr("You keep your seat, and invite friends to go on from here in a new game."),
            tr("Everyone gets new cards.") * self._driver.hides,
        )
        seats = [
            seat_button(self._board, seat, Action(f"sit:{seat}", self._invite, seat))
            for seat in seating.people(self._driver.match)
        ]
        return h("p", text), h("div", seats, class_="stack")

    def _invite(self, seat: Seat) -> None:
        match = self._driver.match
        self._board.services.launcher.invite(match, match.tags.get(f"Player{seat}", ""), seat)
