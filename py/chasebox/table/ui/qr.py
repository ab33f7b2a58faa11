"""Handing a link over: its QR code, and the sheet for a link that starts something."""

from itertools import groupby

from chasebox.core.words import tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button, row, text_to_copy
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.sheet import Sheet

#: Beyond this the squares are too small for a camera to read off a phone.
LONGEST_QR_LINK = 1200
_QUIET_ZONE = 4


def qr_picture(rows: list[list[bool]]) -> Node:
    runs = []
    for y, squares in enumerate(rows, _QUIET_ZONE):
        x = _QUIET_ZONE
        for dark, run in groupby(squares):
            width = len(list(run))
            if dark:
                runs.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    size = len(rows) + 2 * _QUIET_ZONE
    return h(
        "svg",
        h("rect", width=size, height=size, fill="#fff"),
        h("path", d="".join(runs)),
        viewBox=f"0 0 {size} {size}",
        shape_rendering="crispEdges",
        role="img",
        aria_label=tr("QR code of the link"),
    )


class QrCode:
    """The button that makes a link's code, and then the code."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._made: tuple[str, Node] | None = None  # a link, and its code or the reason for none

    def button(self, link: str) -> Node | None:
        make = Action("qr", self._make, link)
        return button(tr("QR code"), make, "qr") if len(link) <= LONGEST_QR_LINK else None

    def picture_of(self, link: str) -> Node | None:
        made = self._made
        return h("div", made[1], id="qr", role="status") if made and made[0] == link else None

    def _make(self, link: str) -> None:
        def made(rows: list[list[bool]] | None) -> None:
            failed = tr("The QR code did not load. Close this, and try again.")
            self._made = link, qr_picture(rows) if rows else h("p", failed)

        self._made = link, h("p", tr("Making the code\u2026"))
        self._outbox.make_qr(link, made)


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
