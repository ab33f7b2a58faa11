"""Changes among the players in mid-game: names, seats, resigning and draws."""

from chasebox.bots import ladder
from chasebox.bots.opponents import NAMES
from chasebox.core.errors import StepError
from chasebox.core.game import Seat
from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.players import seating
from chasebox.table.players.outcome import draw_offered_by
from chasebox.table.players.seat_info import ON_PHONE, SeatInfo, resigning_ends_game
from chasebox.table.players.seating import SHOWN_NAME_LENGTH
from chasebox.table.session.driver import GameDriver, May
from chasebox.table.ui.actions import CLOSE, Action, Edit
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.layout import seat_picture
from chasebox.table.ui.controls import button, level_name, row, select, switch, text_box
from chasebox.table.ui.sheet import Choices, Question, Sheet


class Players(Sheet):
    """The changes are made when it closes, since each is announced to the others."""

    title = phrase("Players")
    pauses = True

    def __init__(self, board: BoardController, driver: GameDriver, by_link: Child = None) -> None:
        """`by_link` is shown under the seats of a game that is played so."""
        self._board, self._seats, self._by_link = board, driver.seats, by_link
        self.style = f"game-{board.listing.id}"
        self._is_rated = driver.is_rated
        self._is_guest = May.SEAT_OTHERS not in board.moment.may
        self._before = [info for info in driver.seats.all() if info.is_here or not self._is_guest]
        self._wanted = {info.seat: info for info in self._before}

    def body(self) -> Child:
        return (
            h("ul", map(self._row, self._before), class_="seat-rows"),
            self._by_link,
            h("p", tr("If someone else takes a seat, this game is unrated."), class_="aside")
            if self._is_rated
            else None,
            row(button(tr("Done"), CLOSE, style="primary", id="players-done")),
        )

    def closed(self) -> None:
        try:
            for old in self._before:
                new = self._wanted[old.seat]
                if new.given_name != old.given_name:
                    self._seats.rename(new.seat, new.given_name)
                if new.played_by != old.played_by:
                    self._seats.give_to(new.seat, new.played_by)
                if new.leaves_chores != old.leaves_chores:
                    self._seats.leave_chores(new.seat, new.leaves_chores)
        except StepError as error:  # a phone has lost its table
            self._board.tell(error)

    def _row(self, before: SeatInfo) -> Node:
        seat, board, info = before.seat, self._board, self._wanted[before.seat]
        name = text_box(
            tr("Name of seat {seat}", seat=seat),
            Edit(f"player-name:{seat}", self._name, seat),
            info.given_name,
            placeholder=board.presenter.default_name(seat, board.moment.context.tags),
            maxlength=SHOWN_NAME_LENGTH,
            autocapitalize="words",
            dir="auto",
        )
        players = {} if info.has_resigned or self._is_guest else {"": tr("Person")}
        if not (info.has_resigned or self._by_link) or info.is_on_phone:
            players[ON_PHONE] = tr("On their own phone")
        players |= {level: level_name(level) for level in ladder(board.listing.id)}
        who = tr("Who plays seat {seat}", seat=seat)
        label = board.presenter.chore_label
        has_chores = label and before.leaves_chores and info.is_here and not info.level
        chores = Action(f"want-chores:{seat}", self._switch_chores, seat)
        return h(
            "li",
            seat_picture(board, seat),
            name,
            select(who, Edit(f"played-by:{seat}", self._give_to, seat), players, info.played_by),
            switch(label, chores, info.leaves_chores) if has_chores else None,
        )

    def _name(self, seat: Seat, name: str) -> None:
        self._wanted[seat] = self._wanted[seat]._replace(given_name=name)

    def _give_to(self, seat: Seat, player: str) -> None:
        is_on_phone = player == ON_PHONE
        level = None if is_on_phone else player or None
        info = self._wanted[seat]
        if info.level and info.given_name == NAMES[info.level]:  # the name goes with the opponent
            info = info._replace(given_name=NAMES[level] if level else "")
        self._wanted[seat] = info._replace(level=level, is_on_phone=is_on_phone)

    def _switch_chores(self, seat: Seat) -> None:
        info = self._wanted[seat]
        self._wanted[seat] = info._replace(leaves_chores=not info.leaves_chores)


class Endings:
    """The ways to end a game early."""

    def __init__(self, board: BoardController, driver: GameDriver) -> None:
        self._board, self._driver, self._shell = board, driver, board.services.shell

    def buttons(self) -> Child:
        may, opening = self._board.moment.may, self._shell.opening
        offer = button(tr("Offer a draw"), opening("offer-draw", self._draw_question), "people")
        accept = button(tr("Accept the draw"), self._agreeing(), "people", "primary")
        return (
            button(tr("Resign"), opening("resign", self._resign_question), "flag")
            if May.RESIGN in may
            else None,
            offer if May.OFFER_DRAW in may else None,
            accept if May.ACCEPT_DRAW in may else None,
        )

    def _resign_question(self) -> Sheet:
        driver, name = self._driver, self._board.moment.context.name
        text = (
            tr("The game ends as a loss. This cannot be taken back.")
            if resigning_ends_game(driver.seats.all(), driver.here[0])
            else tr("It counts as a loss, and the computer plays the seat on for the others.")
        )
        answers = [
            button(
                tr("{name} resigns", name=name(seat)),
                Action(f"resign:{seat}", self._resign, seat).closing(),
                "flag",
            )
            for seat in driver.here
        ]
        keep = button(tr("Keep playing"), CLOSE, style="primary", id="keep-playing")
        return Choices(tr("Resign?"), text, row(answers, keep))

    def _draw_question(self) -> Sheet:
        if len(self._driver.here) > 1:
            text = tr("The game ends with no winner. This cannot be taken back.")
            return Question(tr("A draw?"), text, tr("We both agree"), self._agreeing())
        text = tr("If it is accepted, the game ends with no winner.")
        return Question(tr("A draw?"), text, tr("Offer it"), Action("offer-draw:yes", self._offer))

    # Each looks again, as the game may have moved on elsewhere while its question stood.

    def _resign(self, seat: Seat) -> None:
        if May.RESIGN in self._driver.may() and seat in self._driver.here:
            self._driver.seats.resign(seat)

    def _offer(self) -> None:
        driver = self._driver
        if May.OFFER_DRAW not in driver.may():
            return
        if not driver.seats.offer_draw(driver.here[0]):
            self._shell.notify(tr("The computer expects to win, and plays on."))
        elif seating.is_by_link(driver.match.tags):
            self._shell.notify(tr("Your offer goes with the next link that you send."))

    def _agreeing(self) -> Action:
        def agree() -> None:
            driver, may = self._driver, self._driver.may()
            agreeing = [seat for seat in driver.here if seat != draw_offered_by(driver.match)]
            if May.ACCEPT_DRAW in may or (May.OFFER_DRAW in may and len(agreeing) > 1):
                driver.seats.agree_draw(agreeing[-1])

        return Action("agree-draw", agree).closing()
