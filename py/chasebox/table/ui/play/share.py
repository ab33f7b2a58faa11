"""Sending the game: as a message, a QR code or a file."""

from chasebox.core.words import figure, phrase, tr
from chasebox.draw.markup import Child, h
from chasebox.table.players import seating
from chasebox.table.session.local import LocalDriver
from chasebox.table.session.sharing import Sharing
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button, row, text_to_copy
from chasebox.table.ui.launcher import choosing_seat
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.qr import QrCode
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Sheet

#: Discord cuts a message here.
LONGEST_MESSAGE = 2000


def send(sharing: Sharing, outbox: Outbox) -> None:
    """With its words, or as the bare link where a chat would cut both."""
    message = sharing.message(outbox.base_url)
    outbox.send(message if len(message) <= LONGEST_MESSAGE else sharing.link(outbox.base_url))


class Share(Sheet):
    title = phrase("Share this game")

    def __init__(self, services: Services, driver: LocalDriver) -> None:
        self._shell, self._outbox = services.shell, services.outbox
        self._driver, self._sharing = driver, driver.sharing
        self._qr = QrCode(services.outbox)
        self._asks_first = driver.hides

    def body(self) -> Child:
        driver, sharing, outbox = self._driver, self._sharing, self._outbox
        may_part = len(seating.people(driver.match)) > 1 and not driver.outcome.over
        by_link = button(tr("Play by link"), choosing_seat(self._shell, driver.key), "link")
        if self._asks_first:
            warning = tr("The link and the record hold every hand. Whoever gets one can read them.")
            anyway = button(tr("Share it all"), Action("share:yes", self._agree), "share")
            return h("p", warning), row(by_link if may_part else None, anyway)
        link = sharing.link(outbox.base_url)
        if picture := self._qr.picture_of(link):
            return picture
        fits = len(link) <= LONGEST_MESSAGE
        too_long = tr(
            "Chat apps would cut this game's link. Its length: {length}.", length=figure(len(link))
        )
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
            by_link if may_part else None,
            class_="menu-grid",
        )
        about = tr("The link holds the whole game, and opens it in any browser.")
        return (
            h("p", about if fits else too_long),
            text_to_copy(tr("Link"), link, "edit-link"),
            entries,
        )

    def _agree(self) -> None:
        self._asks_first = False

    def _save_record(self) -> None:
        self._outbox.save_file(self._sharing.file_words(), "txt", self._sharing.record())
