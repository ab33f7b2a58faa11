"""The play screen of a game by link, and choosing the seat to play on this device."""

from collections.abc import Sequence
from functools import partial

from chasebox.core.game import Seat
from chasebox.core.words import listed, tr
from chasebox.draw.markup import Child, Node, classes, h
from chasebox.table.features.link.driver import LinkDriver
from chasebox.table.players import seating
from chasebox.table.players.seat_info import SeatInfo
from chasebox.table.session.driver import May, Wait
from chasebox.table.session.sharing import Owed
from chasebox.table.ui.actions import Action, Edit
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.layout import seat_picture
from chasebox.table.ui.controls import button, link, row, text_box
from chasebox.table.ui.play.players import Players
from chasebox.table.ui.play.saved import SavedPlay
from chasebox.table.ui.play.share import secrets_warning, send
from chasebox.table.ui.services import Address, Services
from chasebox.table.ui.sheet import Question, Sheet


class LinkPlay(SavedPlay[LinkDriver]):
    def __init__(self, services: Services, driver: LinkDriver, address: Address) -> None:
        is_guest = driver.turn.wait is Wait.SEAT_CHOICE
        super().__init__(services, driver, None if is_guest else address.step_count)
        if is_guest or address.name == "link":
            self._shell.sheet = SeatChoice(self.board, driver)

    def _prompt_now(self) -> str:
        (wait, seat), owed = self.board.moment.turn, self._driver.sharing.owed()
        if wait is Wait.SEAT_CHOICE:
            return tr("This game is played by link. Which player are you?")
        if wait is not Wait.LINK or not seat:
            return super()._prompt_now()
        name = self.board.moment.context.name(seat)
        if owed is Owed.MOVE:
            return tr(
                "{name} is next. Send your move, and open the link that comes back.", name=name
            )
        if owed is Owed.GAME:
            return tr(
                "{name} is next. Send the game, and open the link that comes back.", name=name
            )
        return tr("Waiting for {name}. Open the next link when it comes.", name=name)

    def _buttons(self) -> Child:
        wait = self.board.moment.turn.wait
        if wait is Wait.SEAT_CHOICE:
            return button(tr("Choose your seat"), self._choosing(), style="primary")
        return self._send_button("send-move") if wait is Wait.LINK else super()._buttons()

    def _next_thing(self, place: str) -> Node | None:
        """Those who are away must hear of it first."""
        owed = self._driver.sharing.owed()
        goes_on = place == "dock" and May.PLAY_ON in self.board.moment.may
        if owed is Owed.MOVE or (owed is Owed.GAME and not goes_on):
            return self._send_button(f"{place}-send")
        return super()._next_thing(place)

    def _players_sheet(self) -> Sheet:
        if not self._driver.sharing.has_players_away:
            return super()._players_sheet()
        told = h("p", tr("The others see each change when you next send the game."), class_="aside")
        seats = row(button(tr("Change your seat"), self._choosing(), id="players-seats"))
        return Players(self.board, self._driver, (told, seats))

    def _choosing(self) -> Action:
        return self._shell.opening("sheet:seats", partial(SeatChoice, self.board, self._driver))

    def _send_button(self, element_id: str) -> Node | None:
        sharing = self._driver.sharing
        owed, sending = sharing.owed(), Action("send", send, sharing, self._services.outbox)
        if owed is Owed.NOTHING:
            return None
        if owed is Owed.SENT:
            return button(tr("Send again"), sending, "share", id=element_id)
        label = tr("Send your move") if owed is Owed.MOVE else tr("Send the game")
        return button(label, sending, "share", "primary", id=element_id)


class SeatChoice(Sheet):
    def __init__(self, board: BoardController, driver: LinkDriver) -> None:
        self._board, self._driver, self._shell = board, driver, board.services.shell
        self._is_guest = driver.turn.wait is Wait.SEAT_CHOICE
        self.title = tr("Who are you?") if self._is_guest else tr("Play by link")
        self.style = f"game-{board.listing.id}"
        self._name = ""

    def body(self) -> Child:
        game, driver = self._board.listing, self._driver
        people = [info for info in driver.seats.all() if not info.level]
        everyone = Action("sit", self._sit, "", [info.seat for info in people]).closing()
        people.sort(key=lambda info: info.is_claimed)
        how = tr("After each of your moves, send the link. Open the one that comes back.")
        label = tr("Your name, if you like")
        name = text_box(
            label,
            Edit("own-name", self._type_name),
            self._name,
            placeholder=label,
            maxlength=seating.SHOWN_NAME_LENGTH,
            autocapitalize="words",
            dir="auto",
        )
        learn = link(tr("Learn in two minutes"), f"learn/{game.id}/{driver.key}", "learn")
        return (
            h("p", h("b", tr("{game}, by link.", game=game.title)), " ", how),
            h("div", name, map(self._seat_button, people), class_="stack"),
            row(
                learn if self._is_guest and self._board.presenter.lessons() else None,
                button(tr("Everyone plays here"), everyone),
            ),
            secrets_warning(driver.hides),
        )

    def _seat_button(self, info: SeatInfo) -> Node:
        seat, is_taken = info.seat, info.is_claimed and not info.is_here
        words = h(
            "span",
            h("span", tr("I am {name}", name=self._board.moment.context.name(seat))),
            h("small", tr("Plays on another device")) if is_taken else None,
        )
        return h(
            "button",
            seat_picture(self._board, seat),
            words,
            type="button",
            id=f"do-sit:{seat}",
            class_=classes("button seat-button", self._is_guest and not info.is_claimed and "free"),
            data_act=Action(f"sit:{seat}", self._sit, str(seat), [seat]).closing(),
        )

    def _type_name(self, name: str) -> None:
        self._name = name

    def _sit(self, number: str, seats: list[Seat], is_confirmed: bool = False) -> None:
        """Play one seat here and the others by link, or with no `number`, everyone here."""
        driver = self._driver
        if not is_confirmed and driver.is_takeover(seats):
            yes = Action(f"sit:{number}:yes", self._sit, number, seats, True)
            self._shell.sheet = self._takeover_question(seats, yes)
            return
        driver.sit(seats, self._name if number else "")
        if self._is_guest and number:  # the device begins with this seat, so it needs no cover
            self._shell.go(f"play/{driver.key}/{driver.own_last_step()}", replace=True)

    def _takeover_question(self, seats: Sequence[Seat], yes: Action) -> Question:
        driver, context = self._driver, self._board.moment.context
        names = listed([context.name(seat) for seat in seats if seat not in driver.here])
        text = (
            tr("You will see the cards of {names}, and everyone will be told.", names=names)
            if driver.hides
            else tr("You will play for {names}, and everyone will be told.", names=names)
        )
        return Question(tr("Take another's seat?"), text, tr("Change your seat"), yes, tr("Cancel"))
