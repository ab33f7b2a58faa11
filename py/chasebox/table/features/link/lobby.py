"""Before a game by link begins: the invitation, the replies, and Begin."""

from chasebox.core.words import sentences, tr, tr_plural
from chasebox.draw.markup import Child, Node, h
from chasebox.seal.device import REMATCH_OF
from chasebox.seal.keys import DeviceId, Key
from chasebox.seal.message import Kind, open_seats
from chasebox.table.features.link import rematch, wording
from chasebox.table.features.link.driver import LinkDriver
from chasebox.table.features.link.seal import seal_button
from chasebox.table.features.link.seats import name_box
from chasebox.table.features.link.share import copy_button, share_button
from chasebox.table.players.seat_info import typed_name
from chasebox.table.session.driver import Wait
from chasebox.table.session.session import Session
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.ui.actions import Action
from chasebox.table.ui.board import layout
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.sheets import rules_button
from chasebox.table.ui.controls import button, link, switch
from chasebox.table.ui.opener import opening_file
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Services


class Lobby(Screen):
    def __init__(self, services: Services, driver: LinkDriver) -> None:
        assert driver.sealed
        self._services, self._driver, self._referee = services, driver, driver.sealed
        self._board = BoardController(services, Session(driver))
        self._left_out: set[DeviceId] = set()
        self._prompt = ""
        before = rematch.forerunner(services, self._referee.device)
        self._before = before if before and before.device.seat else None
        self.title = driver.title

    @property
    def spoken(self) -> str:
        return self._prompt

    def follow_up(self) -> None:
        if self._driver.turn.wait is not Wait.LOBBY:
            self._services.shell.reopen()
            return
        self._driver.send_if_asked(self._services.outbox)
        self._board.update()
        said, self._prompt = self._prompt, self._prompt_now()
        if said != self._prompt:
            self._services.shell.say(self._prompt)

    def storage_changed(self) -> None:
        self._driver.follow_other_tab()

    def record(self) -> str:
        return self._driver.record()

    def render(self) -> Node:
        board, driver = self._board, self._driver
        learn = link(tr("Tutorial"), f"learn/{board.listing.id}/{driver.key}", "learn", "tool")
        tools = (
            learn if board.presenter.lessons() else None,
            rules_button(board),
            share_button(self._services, driver) if self._own else None,
        )
        return layout.stage(
            board,
            driver.title,
            tools,
            seal_button(board, self._referee),
            layout.dock(board, self._prompt, self._tray(), self._buttons()),
            style="lobby",
            id="stage-Lobby",
            data_wait="lobby",
        )

    @property
    def _own(self) -> DeviceId | None:
        key = self._referee.device.key
        return key.device if key else None

    @property
    def _is_inviter(self) -> bool:
        return self._own == self._referee.device.line.inviter

    @property
    def _room(self) -> int:
        return len(open_seats(self._referee.device.line.terms)) - 1

    def _chosen(self) -> list[DeviceId]:
        replies = self._referee.device.line.asks
        return [each for each in replies if each not in self._left_out][: self._room]

    def _prompt_now(self) -> str:
        line, chosen = self._referee.device.line, self._chosen()
        if not self._own and REMATCH_OF in line.terms:
            ready = [each.by for each in line.of_kind(Kind.BEFORE)]
            return tr("Ready for a rematch: {names}.", names=wording.names_of(line, ready))
        if not self._own and line.asks:
            return sentences(
                wording.invitation(line),
                tr(
                    "If the invitation is yours, go back to where you made it, tap Open, and "
                    "paste this link."
                ),
            )
        if not self._own:
            return sentences(wording.invitation(line), line.match.listing.tagline)
        if not self._is_inviter:
            if self._driver.is_unsent:
                return tr("Send your reply, so that the game can begin.")
            inviter = self._inviter_name()
            return tr("{name} begins the game. Open the next link when it comes.", name=inviter)
        if not chosen:
            if self._driver.is_unsent:
                return tr("Send the invitation. Each friend sends you one link back.")
            return tr("Waiting for replies. Open each one when it comes.")
        empty = tr_plural(
            "If you begin now, the computer takes {count} seat.",
            "If you begin now, the computer takes {count} seats.",
            self._room - len(chosen),
        )
        joined = tr("In the game with you: {names}.", names=wording.names_of(line, chosen))
        return sentences(joined, empty * (len(chosen) < self._room))

    def _inviter_name(self) -> str:
        """Until they have joined a rematch, only the game before knows it."""
        line = (self._before or self._referee).device.line
        if not self._before:
            return wording.name_of(line, line.inviter)
        return Viewpoint(self._before.match).names[line.seats.seat_of[line.inviter] - 1]

    def _tray(self) -> Child:
        line, chosen = self._referee.device.line, self._chosen()
        if self._is_inviter and len(line.asks) > 1:
            switches = [
                switch(
                    wording.name_of(line, each),
                    Action(f"take-in:{each}", self._switch, each),
                    each in chosen,
                )
                for each in line.asks
            ]
            return h("div", switches, class_="replies")
        return name_box(self._services) if self._asks_name else None

    @property
    def _asks_name(self) -> bool:
        line = self._referee.device.line
        is_nameless = self._is_inviter and self._driver.is_unsent and not line.name_of(line.inviter)
        return is_nameless or not (self._own or self._before)

    def _buttons(self) -> Child:
        if not self._own:
            label = tr("Rematch") if self._before else tr("Join")
            is_reply = self._referee.device.line.asks and not self._before
            return (
                copy_button(self._services, self._driver) if is_reply else None,
                button(label, Action("join", self._join), "play", "primary"),
            )
        is_unsent, can_begin = self._driver.is_unsent, self._is_inviter and self._chosen()
        label = tr("Send") if is_unsent else tr("Send again")
        leads = "primary" * (is_unsent and not can_begin)
        send = button(label, Action("send", self._send), "share", leads)
        if can_begin:
            return send, button(tr("Begin"), Action("begin", self._begin), "play", "primary")
        paste = button(tr("Paste a link"), opening_file(self._services), "open")
        return send, None if is_unsent else paste

    def _join(self) -> None:
        if not (self._before and rematch.ask_for(self._services, self._before)):
            name = typed_name(self._services.settings["own_name"])
            self._referee.act(lambda device: device.join(Key.new(), name))

    def _send(self) -> None:
        name = typed_name(self._services.settings["own_name"])
        if name and self._asks_name:
            self._referee.act(lambda device: device.rename(name))
        self._driver.send(self._services.outbox)

    def _switch(self, friend: DeviceId) -> None:
        """One more than there is room for takes the place of the last."""
        replies, chosen = self._referee.device.line.asks, self._chosen()
        if friend in chosen:
            chosen.remove(friend)
        else:
            chosen = [*chosen[: self._room - 1], friend]
        self._left_out = set(replies).difference(chosen)

    def _begin(self) -> None:
        self._referee.act(lambda device: device.begin(self._chosen()))
