"""A phone's screens before it is at the table: reading a code, and showing its reply."""

from collections.abc import Callable

from chasebox.core.errors import ChaseboxError
from chasebox.core.words import phrase, sentences, tr, translated
from chasebox.draw.markup import Node, h
from chasebox.table.features.live.pairing import PATIENCE_SECONDS, Pairing
from chasebox.table.features.live.screens.camera import Camera, PasteForm, ShownCode, trouble_box
from chasebox.table.features.live.wire import codes
from chasebox.table.features.live.wire.line import Line, Surroundings
from chasebox.table.network import Network
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button, link, page, row
from chasebox.table.ui.launcher import Launcher
from chasebox.table.ui.opener import read_game
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.shell import Shell

TAP_TO_STAY_AWAKE = phrase("Tap the screen once, so that it stays on.")


class Scan(Screen):
    """For an invitation, or any game's link."""

    title = phrase("Scan a code")
    keeps_awake = True

    def __init__(self, shell: Shell, network: Network, launcher: Launcher, advice: str) -> None:
        self._shell, self._network, self._launcher = shell, network, launcher
        self._advice = advice
        self._paste = PasteForm("scanned", "edit-scanned", self._open)
        self._error = ""
        self._camera = Camera(shell, network, False, self._open)

    def render(self) -> Node:
        return page(
            self.title,
            h("p", self._advice, id="advice"),
            trouble_box(self._error) if self._error else None,
            self._camera.render(),
            self._paste.render(tr("Or paste the link")),
            class_="joining",
        )

    def leave(self) -> None:
        self._camera.stop()

    def _open(self, text: str) -> None:
        try:
            if codes.is_invitation(text):
                codes.read_invitation(text, self._network.version)
                self._shell.go(text[text.index("#join/") + 1 :].split()[0], replace=True)
            else:
                self._launcher.open_match(read_game(text), replace=True)
        except ChaseboxError as error:
            self._error = translated(error)


class Join(Screen):
    title = phrase("Join the table")
    keeps_awake = True

    def __init__(
        self, shell: Shell, around: Surroundings, outbox: Outbox, connected: Callable[[Line], None]
    ) -> None:
        self._shell, self._network = shell, around.network
        version = around.network.version
        self._code = ShownCode(outbox)
        self._pairing: Pairing | None = None
        self._failure = ""
        self._is_late = False
        try:
            invitation = codes.read_invitation(f"#{shell.fragment}", version)
            self._pairing = Pairing(
                around, lambda reply: codes.write_reply(reply, version), connected, invitation
            )
        except ChaseboxError as error:
            self._failure = error.message
        # A phone cannot know when the table has read its reply, so it warns and goes on waiting.
        shell.later(PATIENCE_SECONDS, lambda: setattr(self, "_is_late", True))

    def follow_up(self) -> None:
        if self._pairing:
            self._failure = self._pairing.trouble
            self._code.show(self._pairing.code)

    def render(self) -> Node:
        scan = link(tr("Scan a code"), "scan", "qr")
        instead = tr("The table can also send the game by link.")
        if self._failure:
            again = button(
                tr("Try again"), Action("reply-again", self._shell.reopen), style="primary"
            )
            ways_on = (again if self._pairing else None, scan)
            trouble = trouble_box(sentences(self._failure, instead), *ways_on)
            return page(self.title, trouble, class_="joining")
        check = tr(
            "If the table has read this and nothing happens, put both devices on the same Wi-Fi, "
            "or on the hotspot of a phone that is not playing, and try a new code."
        )
        late = h("p", sentences(check, instead), id="pair-trouble", role="status", class_="aside")
        tap = h("p", TAP_TO_STAY_AWAKE, id="stay-awake", role="status", class_="callout")
        return page(
            self.title,
            h("p", tr("Show this reply to the table's camera."), id="advice"),
            self._code.render(),
            tap if self._network.sleeps_until_tapped else None,
            (late, row(scan)) if self._is_late else None,
            class_="joining",
        )

    def leave(self) -> None:
        if self._pairing:
            self._pairing.cancel()
