"""The sheets about seats in a sealed game: moving one, asking for one, and a silent friend."""

import re
from functools import partial

from chasebox.core.game import Seat
from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.seal.device import Device
from chasebox.seal.keys import Key
from chasebox.seal.message import Kind, Said, open_seats
from chasebox.table.features.link.driver import LinkDriver
from chasebox.table.features.link.referee import Sealed
from chasebox.table.features.link.share import copy_button
from chasebox.table.players import seating
from chasebox.table.ui.actions import CLOSE, Action, Edit
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.layout import seat_picture
from chasebox.table.ui.controls import button, level_name, row, text_box
from chasebox.table.ui.opener import opening_file
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Choices, Question, Sheet

KEYS = re.compile("[0-9a-f]{32}(-[0-9a-f]{32}){0,7}")


def requests(device: Device) -> list[Said]:
    """The requests for a seat that this device could admit."""
    line, seats = device.line, device.line.seats
    if device.seat not in seats.people or line.is_over:
        return []
    asks = (ask for ask in line.asks.values() if ask.by not in seats.seat_of)
    return [ask for ask in asks if ask.at != device.seat and not seats.has_resigned(ask.at)]


def admitting(board: BoardController, referee: Sealed, ask: Said) -> Sheet:
    name = board.moment.context.name(ask.at)
    text = tr(
        "Someone in another browser asks for the seat of {name}. Say yes only if you know who "
        "it is. Everyone is told.",
        name=name,
    )
    yes = Action("admit", referee.act, lambda device: device.say(Kind.ADMIT, ask.by))
    return Question(tr("Is this {name}?", name=name), text, tr("Let them in"), yes, tr("Not now"))


class Players(Sheet):
    """The new name is announced when it closes."""

    title = phrase("Players")
    pauses = True

    def __init__(self, board: BoardController, driver: LinkDriver, referee: Sealed) -> None:
        self._board, self._driver, self._referee = board, driver, referee
        self._shell = board.services.shell
        self.style = f"game-{board.listing.id}"
        self._name: str | None = None

    def body(self) -> Child:
        rows = map(self._row, seating.seats(self._driver.match))
        told = h("p", tr("The others see each change when you next send the game."), class_="aside")
        done = button(tr("Done"), CLOSE, style="primary", id="players-done")
        return h("ul", rows, class_="seat-rows link-seats"), told, row(done)

    def closed(self) -> None:
        for seat in self._driver.here:
            if self._name not in (None, self._driver.match.tags.get(f"Player{seat}", "")):
                self._driver.seats.rename(seat, self._name or "")

    def _row(self, seat: Seat) -> Node:
        board, tags = self._board, self._driver.match.tags
        name: Node = h("b", board.moment.context.name(seat), dir="auto")
        if seat in self._driver.here:
            name = text_box(
                tr("Name of seat {seat}", seat=seat),
                Edit(f"player-name:{seat}", self._type_name),
                tags.get(f"Player{seat}", "") if self._name is None else self._name,
                placeholder=board.presenter.default_name(seat, tags),
                maxlength=seating.SHOWN_NAME_LENGTH,
                autocapitalize="words",
                dir="auto",
            )
        return h("li", seat_picture(board, seat), name, self._offer(seat))

    def _offer(self, seat: Seat) -> Child:
        referee, opening, here = self._referee, self._shell.opening, self._driver.here
        if ask := next((each for each in requests(referee.device) if each.at == seat), None):
            answer = opening(f"request:{seat}", partial(admitting, self._board, referee, ask))
            return button(tr("Answer the request"), answer)
        if seat in here:
            return button(tr("Move my seat"), opening("move-seat", self._moving), "phone")
        if here and seat == referee.baton and not referee.outcome.decided:
            return button(tr("No answer?"), opening("silent", partial(self._silent, seat)), "robot")
        level = seating.computer_level(self._driver.match.tags, seat)
        return h("small", level_name(level)) if level else None

    def _type_name(self, name: str) -> None:
        self._name = name

    def _moving(self) -> Sheet:
        text = tr(
            "Open this private link in your other browser. "
            "Or go to Chasebox there, tap Open and paste it. "
            "Whoever has it can play for you and see your cards, so keep it out of the chat."
        )
        copy = button(
            tr("Copy my link"), Action("copy-seat", self._copy).closing(), "copy", "primary"
        )
        return Choices(tr("Move my seat"), text, row(copy))

    def _copy(self) -> None:
        referee, outbox = self._referee, self._board.services.outbox
        referee.note_exposed()
        keys, game = "-".join(referee.save.link.keys[-8:]), self._driver.link("").lstrip("#")
        referee.change(referee.save.link._replace(has_moved=True))
        outbox.copy(f"{outbox.base_url}#seat/{keys}/{game}", tr("The link is copied."))

    def _silent(self, seat: Seat) -> Sheet:
        name, seats = self._board.moment.context.name(seat), self._referee.device.line.seats
        friend = seats.holders[seat]
        yes = Action("silent:yes", self._referee.act, lambda own: own.say(Kind.SILENT, friend))
        title = tr("Stop waiting for {name}?", name=name)
        if seats.count == 2:
            text = tr("The game is left unfinished, and counts for nobody.")
            return Question(title, text, tr("Leave it unfinished"), yes, tr("Keep waiting"))
        text = tr(
            "The computer plays that seat on, and everyone is told. {name} can ask for it back.",
            name=name,
        )
        return Question(title, text, tr("Let the computer play"), yes, tr("Keep waiting"))


class Elsewhere(Sheet):
    """The two ways on for a player in a browser that does not have their seat."""

    title = phrase("Play here")

    def __init__(self, board: BoardController, driver: LinkDriver, referee: Sealed) -> None:
        self._board, self._driver, self._referee = board, driver, referee
        self.style = f"game-{board.listing.id}"

    def body(self) -> Child:
        line, board = self._referee.device.line, self._board
        seats = [seat for seat in open_seats(line.terms) if not line.seats.has_resigned(seat)]
        where = tr(
            "Your seat is in the browser where you joined, which may be your chat app's own. "
            "Copy this link. Then go to Chasebox there, tap Open and paste it."
        )
        moving = tr("To play here instead, tap More, Players, Move my seat there.")
        buttons = [seat_button(board, s, Action(f"ask:{s}", self._ask, s)) for s in seats]
        asking = tr("Or ask for your seat. Another player has to let you in.")
        return (
            h("p", where, " ", moving),
            row(
                copy_button(board.services, self._driver),
                button(tr("Paste a link"), opening_file(board.services), "open"),
            ),
            h("p", asking),
            h("div", buttons, class_="stack"),
        )

    def _ask(self, seat: Seat) -> None:
        self._referee.act(lambda device: device.join(Key.new(), seat=seat))


def seat_button(board: BoardController, seat: Seat, choose: Action, note: str = "") -> Node:
    words = h("span", tr("I am {name}", name=board.moment.context.name(seat)))
    return h(
        "button",
        seat_picture(board, seat),
        h("span", words, h("small", note) if note else None),
        type="button",
        id=f"do-{choose}",
        class_="button seat-button",
        data_act=choose.closing(),
    )


def name_box(services: Services) -> Node:
    """What is typed is kept at once, so that it is there after the tutorial, and the next time."""
    label, settings = tr("Your name, if you like"), services.settings
    return text_box(
        label,
        Edit("own-name", settings.__setitem__, "own_name"),
        settings["own_name"],
        placeholder=label,
        maxlength=seating.SHOWN_NAME_LENGTH,
        autocapitalize="words",
        dir="auto",
    )
