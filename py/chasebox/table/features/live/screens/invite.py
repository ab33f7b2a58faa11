"""The table's sheet for one pairing."""

from chasebox.core.errors import ChaseboxError
from chasebox.core.game import Seat
from chasebox.core.words import tr, translated
from chasebox.draw.markup import Child, h
from chasebox.table.features.live.pairing import Invitations, Pairing
from chasebox.table.features.live.screens.camera import Camera, PasteForm, ShownCode, trouble_box
from chasebox.table.network import Network
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.sheet import Sheet
from chasebox.table.ui.shell import Shell

#: A browser names its true address only to a page that has the camera, so that is asked first.
_CAMERA_PATIENCE_SECONDS = 8


class Invite(Sheet):
    style = "wide"

    def __init__(
        self,
        shell: Shell,
        network: Network,
        outbox: Outbox,
        invitations: Invitations,
        seat: Seat | None,
        name: str,
        again: Action,
        by_link: Action,
    ) -> None:
        self.title = tr("Invite {name}", name=name) if seat else tr("Let someone watch")
        self._invitations, self._seat = invitations, seat
        self._pairing: Pairing | None = None
        self._code = ShownCode(outbox)
        self._again, self._by_link = again, by_link
        self._paste = PasteForm("pair-reply", "pair-reply", self._take)
        self._error = self._failure = ""
        self._waits_for_camera = True
        self.camera = Camera(shell, network, True, self._take)
        shell.later(_CAMERA_PATIENCE_SECONDS, lambda: setattr(self, "_waits_for_camera", False))

    def closed(self) -> None:
        self.camera.stop()

    def follow_up(self) -> None:
        is_due = self.camera.state != "asking" or not self._waits_for_camera
        if is_due and not (self._pairing or self._failure):
            try:
                self._pairing = self._invitations.make(self._seat)
            except ChaseboxError as error:
                self._failure = error.message
        if self._pairing:
            self._failure = self._pairing.trouble
            self._code.show(self._pairing.code)
        if self._failure:
            self.camera.stop()

    def body(self) -> Child:
        by_link = button(tr("Play by link"), self._by_link)
        if self._failure:
            again = button(tr("Try again"), self._again, style="primary")
            why = self.camera.render() if self.camera.state in ("refused", "insecure") else None
            return trouble_box(self._failure, again, by_link), why
        if self._pairing and self._pairing.is_answered:
            return h("p", tr("Connecting\u2026"), id="connecting", role="status")
        first = h("h3", tr("1. Scan this with the phone's camera."))
        second = h("h3", tr("2. Show the phone's reply to this camera."))
        paste = self._paste.render(tr("Or paste the reply"))
        return (
            trouble_box(self._error) if self._error else None,
            h(
                "div",
                h("section", first, self._code.render()),
                h("section", second, self.camera.render(by_link), paste),
                id="pairing",
            ),
        )

    def _take(self, text: str) -> None:
        try:
            self._pairing, self._error = self._invitations.answer(text), ""
            self.camera.stop()
        except ChaseboxError as error:
            self._error = translated(error)
