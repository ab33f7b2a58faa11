"""The app: it holds the screen, hands it what the user does, and draws again after each thing."""

import traceback
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from chasebox.core.errors import ChaseboxError
from chasebox.core.registry import LISTINGS
from chasebox.core.words import Wording, reworded, tr, translated
from chasebox.draw.markup import Node, classes, h
from chasebox.draw.scene import Spot
from chasebox.table.commands import Commands
from chasebox.table.features.home import first_paint
from chasebox.table.host import Host
from chasebox.table.routes import Routes
from chasebox.table.store.bin import BIN_PREFIX
from chasebox.table.store.library import GAME_PREFIX, Library
from chasebox.table.store.settings import SETTINGS_KEY, Settings
from chasebox.table.store.storage import Store
from chasebox.table.ui import notices
from chasebox.table.ui.crash import Crash
from chasebox.table.ui.launcher import Launcher
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.sheet import Message, Sheet
from chasebox.table.ui.shell import Shell


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.store = Store(host.storage)
        self.settings = settings = Settings(self.store, host.has_voice)
        self.library = library = Library(self.store, host.now)
        self.shell = shell = Shell(host, settings, self.run, self._show_address)
        self._outbox = outbox = Outbox(host, shell)
        self._launcher = launcher = Launcher(shell, library, settings, host.ask_to_persist)
        self._commands = Commands(host, shell, library, settings, outbox, launcher)
        self._routes = Routes(host, shell, library, settings, outbox, launcher)
        self.screen: Screen = self._routes.home()
        self._busy = False

    def run(self, work: Callable[[], object]) -> None:
        """Do one thing and draw the result. Nothing that goes wrong leaves a dead screen."""
        if self._busy:
            work()
            return
        self._busy = True
        try:
            with reworded(self._wording()):
                try:
                    work()
                except ChaseboxError as error:
                    self.shell.notify(translated(error))
            with reworded(self._wording()):  # the work may have changed it
                self._draw()
        except Exception as error:
            details = "".join(traceback.format_exception(error))
            self.host.report_error(details)
            self._enter(Crash(self.shell, self._outbox, details, self.screen.record()))
            self._draw()
        finally:
            self._busy = False

    def visit(self, fragment: str) -> None:
        """The address has changed."""
        self.run(lambda: self._show_address(fragment))

    def act(self, action: str, *values: Any, prefix: str = "on_") -> None:
        """Call the handler of `name:argument`. A tap on something that has gone finds none."""
        name, _, argument = action.partition(":")
        for owner in (self.shell.sheet, *self.screen.handlers(), self._commands):
            if handler := getattr(owner, prefix + name.replace("-", "_"), None):
                self.run(lambda: handler(argument, *values))
                return

    def edit(self, field: str, value: str) -> None:
        self.act(field, value, prefix="edit_")

    @property
    def sheet(self) -> Sheet | None:
        return self.shell.sheet

    def spots(self) -> Sequence[Spot]:
        return self.screen.spots()

    def storage_changed(self, key: str | None = None) -> None:
        """Another tab wrote `key`. With None, anything may have changed."""

        def catch_up() -> None:
            self.store.retry()
            self.settings.reload()
            self.host.set_theme(self.settings["theme"])
            if key != SETTINGS_KEY:
                self.screen.storage_changed()

        if key in (None, SETTINGS_KEY) or (key or "").startswith((GAME_PREFIX, BIN_PREFIX)):
            self.run(catch_up)

    def offline_changed(self, state: str) -> None:
        self.run(lambda: setattr(self.shell, "offline_state", state))

    def hidden(self) -> None:
        """The page may be closing."""

        def remember() -> None:
            paints = {"": self._routes.home().render()}
            if paint := self.screen.put_away():
                paints[f"#{self.shell.fragment}"] = paint
            frames = {address: self.frame(node, bare=True) for address, node in paints.items()}
            first_paint.remember(self.store, frames, self.host.language)

        self.run(remember)

    def frame(self, content: Node, bare: bool = False) -> Node:
        """The whole page around a screen's content; if `bare`, without sheet and notices."""
        shell = self.shell
        sheet, notice = (None, None) if bare else (shell.sheet, shell.notice)
        has_update = shell.offline_state == "update" and not shell.hides_update
        strips = None if bare else notices.strips(self.library.has_unsaved_games, has_update)
        return h(
            "div",
            h("div", strips, content, id="under", inert=sheet is not None),
            sheet.render() if sheet else None,
            notice.render() if notice else None,
            class_=classes(
                "frame",
                not self.settings.pace and "still",
                self.settings["gentle"] and "gentle",
                self.settings["typing"] and "notation",
            ),
        )

    def _wording(self) -> Wording:
        return _gentle_wording() if self.settings["gentle"] else {}

    def _show_address(self, fragment: str) -> None:
        self._enter(self._routes.home())
        self.shell.fragment = fragment
        try:
            if screen := self._routes.screen_at(fragment):
                self.screen = screen
            else:
                self._launcher.open_link(fragment)
        except ChaseboxError as error:
            self.shell.go("", replace=True)
            cause = h("p", translated(error), role="alert")
            self.shell.sheet = Message(tr("That cannot be opened"), cause)

    def _enter(self, screen: Screen) -> None:
        self.screen.leave()
        self.shell.clear()
        self.screen = screen

    def _draw(self) -> None:
        shell, host = self.shell, self.host
        self.screen.prepare()
        host.show(self.frame(self.screen.render()), translated(self.screen.title))
        if shell.speech:
            host.announce(" ".join(shell.speech))
            shell.speech.clear()
        if shell.reading:
            host.speak(" ".join(shell.reading))
            shell.reading.clear()
        if shell.motions:  # last, as it makes the browser work out the styles of all that changed
            host.animate(shell.motions)
            shell.motions = []
        host.keep_awake(self.screen.keeps_awake)


@cache
def _gentle_wording() -> Wording:
    wordings = (game.part("gentle", "WORDING") or {} for game in LISTINGS.values())
    return {message: forms for wording in wordings for message, forms in wording.items()}
