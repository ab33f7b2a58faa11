"""Sending a link that starts something: a position, or house rules."""

from chasebox.core.words import tr
from chasebox.draw.markup import Child, h
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button, row, text_to_copy
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.qr import QrCode
from chasebox.table.ui.sheet import Sheet


class LinkSheet(Sheet):
    def __init__(
        self, title: str, about: str, link: str, outbox: Outbox, heading: str = ""
    ) -> None:
        """A `heading` is shown, and sent before the link."""
        self.title, self._about, self._heading = title, about, heading
        self._link, self._outbox = link, outbox
        self._qr = QrCode(outbox)

    def body(self) -> Child:
        if picture := self._qr.picture_of(self._link):
            return picture
        return (
            h("p", h("b", self._heading)) if self._heading else None,
            h("p", self._about),
            text_to_copy(tr("Link"), self._link, "edit-link"),
            row(
                button(tr("Send"), Action("send", self._send), "share", "primary"),
                button(tr("Copy link"), Action("copy-link", self._copy), "copy"),
                self._qr.button(self._link),
            ),
        )

    def _send(self) -> None:
        self._outbox.send(f"{self._heading}\n{self._link}".strip())

    def _copy(self) -> None:
        self._outbox.copy(self._link, tr("The link is copied."))
