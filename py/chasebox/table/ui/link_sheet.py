"""Sending a link that starts something: a position, or house rules."""

from chasebox.core.words import tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.ui.controls import button, row, text_box
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.qr import LONGEST_QR_LINK, qr_picture
from chasebox.table.ui.sheet import Sheet


class LinkSheet(Sheet):
    def __init__(
        self, title: str, about: str, link: str, outbox: Outbox, heading: str = ""
    ) -> None:
        """A `heading` is shown, and sent before the link."""
        self.title, self._about, self._heading = title, about, heading
        self._link, self._outbox = link, outbox
        self._qr: Node | None = None

    def body(self) -> Child:
        if self._qr:
            return h("div", self._qr, id="qr", role="status")
        return (
            h("p", h("b", self._heading)) if self._heading else None,
            h("p", self._about),
            text_box(tr("Link"), "link", self._link, readonly=True, data_select=True),
            row(
                button(tr("Send"), "send", "share", "primary"),
                button(tr("Copy link"), "copy-link", "copy"),
                button(tr("QR code"), "qr", "qr") if len(self._link) <= LONGEST_QR_LINK else None,
            ),
        )

    def on_send(self, _: str) -> None:
        self._outbox.send(f"{self._heading}\n{self._link}".strip())

    def on_copy_link(self, _: str) -> None:
        self._outbox.copy(self._link, tr("The link is copied."))

    def on_qr(self, _: str) -> None:
        def made(rows: list[list[bool]] | None) -> None:
            failed = tr("The QR code did not load. Close this, and try again.")
            self._qr = qr_picture(rows) if rows else h("p", failed)

        self._qr = h("p", tr("Making the code\u2026"))
        self._outbox.make_qr(self._link, made)
