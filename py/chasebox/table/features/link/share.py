"""Other ways for a game by link to leave the device than its Send button."""

from functools import partial

from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.link.driver import LinkDriver
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button, text_to_copy
from chasebox.table.ui.qr import QrCode
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Sheet


def share_button(services: Services, driver: LinkDriver, style: str = "tool") -> Node:
    opening = services.shell.opening("sheet:share", partial(Share, services, driver))
    return button(tr("Share"), opening, "share", style)


def copy_button(services: Services, driver: LinkDriver) -> Node:
    """For a link that has opened in the wrong browser."""
    outbox = services.outbox

    def copy() -> None:
        outbox.copy(driver.link(outbox.base_url), tr("The link is copied."))

    return button(tr("Copy link"), Action("copy-link", copy), "copy")


class Share(Sheet):
    title = phrase("Share this game")

    def __init__(self, services: Services, driver: LinkDriver) -> None:
        self._outbox, self._driver = services.outbox, driver
        self._qr = QrCode(services.outbox)
        driver.referee.note_exposed()

    def body(self) -> Child:
        driver, outbox = self._driver, self._outbox
        if not driver.is_ready:
            return h("p", tr("One moment: the link is ready when a person is next."), role="status")
        link = driver.link(outbox.base_url)
        if picture := self._qr.picture_of(link):
            return picture
        about = (
            tr("Anyone with the link can watch. It gives away no seat, and no secret.")
            if driver.sealed
            else tr("This game began before there were seals, so its link holds all of it.")
        )
        send = Action("send", driver.send, outbox)
        entries = (
            button(tr("Send"), send, "share", "primary", id="share-send"),
            self._qr.button(link),
            button(tr("Save the record"), Action("save-record", self._save_record), "file"),
        )
        return (
            h("p", about),
            text_to_copy(tr("Link"), link, "edit-link"),
            h("div", entries, class_="menu-grid"),
        )

    def _save_record(self) -> None:
        self._outbox.save_file(self._driver.sharing.file_words(), "txt", self._driver.record())
