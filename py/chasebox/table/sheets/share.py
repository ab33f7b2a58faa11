"""Sending the game: as a link, a QR code, text or a file."""

from itertools import groupby

from chasebox.draw.markup import Child, Node, h
from chasebox.table import seating, turns
from chasebox.table.sheets import GameSheet
from chasebox.table.sheets.seats import secrets_warning
from chasebox.table.widgets import button, row, text_box

#: Discord cuts a message here.
LONGEST_CHAT_LINK = 2000
#: Beyond this the squares are too small for a camera to read off a phone.
LONGEST_QR_LINK = 1200
_QUIET_ZONE = 4


class Share(GameSheet):
    title = "Share this game"
    _qr: tuple[str, Node] | None = None  # a link, and its code or the reason for none

    @property
    def _link(self) -> str:
        return self.play.game.match.to_link(self.app.host.base_url)

    def body(self) -> Child:
        match = self.play.game.match
        if turns.is_by_link(match) and self.play.turn.wait in turns.AUTOMATIC:
            # Sent now, each device would make these steps in its own way.
            return h("p", "One moment: the link is ready when a person is next.", role="status")
        by_link = len(seating.people(match)) > 1 and not match.over
        others = h(
            "div",
            button("Copy as text", "copy-position", "text"),
            button("Copy the record", "copy-record", "copy"),
            button("Save the record", "save-record", "file"),
            button("Play by link", "sheet:seats", "link", id="share-seats") if by_link else None,
            class_="menu-grid",
        )
        return self._link_part(self._link), secrets_warning(self), others

    def _link_part(self, link: str) -> Child:
        if len(link) > LONGEST_CHAT_LINK:
            text = f"This game's link has {len(link):,} characters, and chat apps would cut it."
            return h("p", text), row(
                button("Copy it anyway", "copy-link", "copy"),
                button("Send a file instead", "save-record", "file", "primary", id="file-instead"),
            )
        can_share = self.app.host.can_share
        return (
            h("p", "The link holds the whole game, and opens it in any browser."),
            text_box("Link", "link", link, readonly=True, data_select=True),
            row(
                button("Send", "send", "share", "primary") if can_share else None,
                button("Copy link", "copy-link", "copy", "" if can_share else "primary"),
                button("QR code", "qr", "qr"),
            ),
            self._qr[1] if self._qr and self._qr[0] == link else None,
        )

    def on_copy_link(self, _: str = "") -> None:
        self.app.commands.copy(self._link, "The link")

    def on_send(self, _: str) -> None:
        title = f"A game of {self.play.game.match.listing.title}"
        self.app.host.share(title, self._link, self.app.callback(self.on_copy_link))

    def on_qr(self, _: str) -> None:
        link = self._link

        def show(content: Node) -> None:
            self._qr = link, h("div", content, id="qr", role="status")

        def made(rows: list[list[bool]] | None) -> None:
            show(qr_picture(rows) if rows else h("p", "The QR code did not load. Try again."))

        if len(link) > LONGEST_QR_LINK:
            show(
                h("p", "This game is too long for a QR code. Save the record, and send that file.")
            )
        else:
            show(h("p", "Making the code\u2026"))
            self.app.host.make_qr(link, self.app.callback(made))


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
        aria_label="QR code of the link",
    )
