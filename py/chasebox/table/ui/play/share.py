"""Sending the game: as a message, a QR code or a file."""

from chasebox.core.words import figure, phrase, tr
from chasebox.draw.markup import Child, h
from chasebox.table.players import seating
from chasebox.table.session.local import LocalDriver
from chasebox.table.session.sharing import Sharing
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button, text_to_copy
from chasebox.table.ui.launcher import choosing_seat
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.qr import QrCode
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Sheet

#: Discord cuts a message here.
LONGEST_MESSAGE = 2000


def send(sharing: Sharing, outbox: Outbox) -> None:
    """With its words, or as the bare link where a chat would cut both."""
    if sharing.is_ready:
        message = sharing.message(outbox.base_url)
        fits = len(message) <= LONGEST_MESSAGE
        sharing.note_exposed()
        outbox.send(message if fits else sharing.link(outbox.base_url), sharing.note_sent)


def secrets_warning(hides: bool) -> Child:
    text = tr(
        "The link and the record hold every hand, although the page shows only yours. "
        "Anyone who digs into them can read the cards, so play with people you trust."
    )
    return h("p", text, class_="aside") if hides else None


class Share(Sheet):
    title = phrase("Share this game")

    def __init__(self, services: Services, driver: LocalDriver) -> None:
        self._shell, self._outbox = services.shell, services.outbox
        self._driver, self._sharing = driver, driver.sharing
        self._qr = QrCode(services.outbox)
        self._sharing.note_exposed()

    def body(self) -> Child:
        driver, sharing, outbox = self._driver, self._sharing, self._outbox
        if not sharing.is_ready:
            return h("p", tr("One moment: the link is ready when a person is next."), role="status")
        link = sharing.link(outbox.base_url)
        if picture := self._qr.picture_of(link):
            return picture
        fits = len(link) <= LONGEST_MESSAGE
        too_long = tr(
            "Chat apps would cut this game's link. Its length: {length}.", length=figure(len(link))
        )
        may_part = len(seating.people(driver.match)) > 1 and not driver.outcome.over
        entries = h(
            "div",
            button(tr("Send"), Action("send", send, sharing, outbox), "share", "primary" * fits),
            self._qr.button(link),
            button(
                tr("Save the record") if fits else tr("Send a file instead"),
                Action("save-record", self._save_record),
                "file",
                "" if fits else "primary",
            ),
            button(tr("Play by link"), choosing_seat(self._shell, driver.key), "link")
            if may_part
            else None,
            class_="menu-grid",
        )
        about = tr("The link holds the whole game, and opens it in any browser.")
        return (
            h("p", about if fits else too_long),
            text_to_copy(tr("Link"), link, "edit-link"),
            entries,
            secrets_warning(driver.hides),
        )

    def _save_record(self) -> None:
        self._outbox.save_file(self._sharing.file_words(), "txt", self._sharing.record())
