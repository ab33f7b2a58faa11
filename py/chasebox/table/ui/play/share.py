"""Sending the game: as a message, a link, a QR code, text or a file."""

from chasebox.core.words import figure, phrase, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.link.seat_choice import secrets_warning
from chasebox.table.session.local import LocalSession
from chasebox.table.session.post import Mail, Post
from chasebox.table.ui.controls import button, row, text_box
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.qr import LONGEST_QR_LINK, qr_picture
from chasebox.table.ui.sheet import Sheet

#: Discord cuts a message here.
LONGEST_MESSAGE = 2000


def send_button(mail: Mail, element_id: str) -> Node | None:
    if mail is Mail.NOTHING:
        return None
    if mail is Mail.SENT:
        return button(tr("Send again"), "send", "share", id=element_id)
    label = tr("Send your move") if mail is Mail.MOVE else tr("Send the game")
    return button(label, "send", "share", "primary", id=element_id)


def send(post: Post, outbox: Outbox) -> None:
    """With its words, or as the bare link where a chat would cut both."""
    if post.is_ready:
        message = post.message(outbox.base_url)
        fits = len(message) <= LONGEST_MESSAGE
        post.note_exposed()
        outbox.send(message if fits else post.link(outbox.base_url), post.note_sent)


class ShareActions:
    def __init__(self, post: Post, outbox: Outbox) -> None:
        self._post, self._outbox = post, outbox

    def on_send(self, _: str) -> None:
        send(self._post, self._outbox)

    def on_copy_link(self, _: str) -> None:
        link = self._post.link(self._outbox.base_url)
        self._outbox.copy(link, tr("The link is copied."), self._post.note_sent)

    def on_copy_record(self, _: str) -> None:
        self._outbox.copy(self._post.record(), tr("The record is copied."))

    def on_save_record(self, _: str) -> None:
        self._outbox.save_file(self._post.file_words(), "txt", self._post.record())

    def on_copy_position(self, _: str) -> None:
        self._outbox.copy(self._post.position(), tr("The position is copied."))

    def on_copy_report(self, _: str) -> None:
        post = self._post
        self._outbox.copy(post.report(), tr("The report is copied."), post.note_reported)


class Share(Sheet):
    title = phrase("Share this game")

    def __init__(self, session: LocalSession, outbox: Outbox) -> None:
        self._session, self._post, self._outbox = session, session.post, outbox
        self._qr: tuple[str, Node] | None = None  # a link, and its code or the reason for none
        self._post.note_exposed()

    @property
    def _link(self) -> str:
        return self._post.link(self._outbox.base_url)

    def body(self) -> Child:
        if not self._post.is_ready:
            return h("p", tr("One moment: the link is ready when a person is next."), role="status")
        link, status = self._link, self._session.status()
        if self._qr and self._qr[0] == link:
            return self._qr[1]
        people = [info for info in self._session.seats.all() if not info.level]
        seats = button(tr("Play by link"), "sheet:seats", "link", id="share-seats")
        others = h(
            "div",
            button(tr("Copy as text"), "copy-position", "text"),
            button(tr("Copy a report"), "copy-report", "text"),
            button(tr("Copy the record"), "copy-record", "copy"),
            button(tr("Save the record"), "save-record", "file"),
            seats if len(people) > 1 and not status.outcome.over else None,
            class_="menu-grid",
        )
        return self._link_part(link), others, secrets_warning(status.hides)

    def _link_part(self, link: str) -> Child:
        if len(link) > LONGEST_MESSAGE:
            text = tr(
                "Chat apps would cut this game's link. Its length: {length}.",
                length=figure(len(link)),
            )
            instead = tr("Send a file instead")
            return h("p", text), row(
                button(tr("Copy it anyway"), "copy-link", "copy"),
                button(instead, "save-record", "file", "primary", id="file-instead"),
            )
        return (
            h("p", tr("The link holds the whole game, and opens it in any browser.")),
            text_box(tr("Link"), "link", link, readonly=True, data_select=True),
            row(
                button(tr("Send"), "send", "share", "primary"),
                button(tr("Copy link"), "copy-link", "copy"),
                button(tr("QR code"), "qr", "qr"),
            ),
        )

    def on_qr(self, _: str) -> None:
        link = self._link

        def show(content: Node) -> None:
            self._qr = link, h("div", content, id="qr", role="status")

        def made(rows: list[list[bool]] | None) -> None:
            failed = tr("The QR code did not load. Close this, and try again.")
            show(qr_picture(rows) if rows else h("p", failed))

        if len(link) > LONGEST_QR_LINK:
            text = tr("This game is too long for a QR code. Save the record, and send that file.")
            show(h("p", text))
        else:
            show(h("p", tr("Making the code\u2026")))
            self._outbox.make_qr(link, made)
