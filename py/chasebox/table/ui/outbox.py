"""Things on their way off the device: to the clipboard, the share sheet, a file or a QR code."""

import time
import unicodedata
from collections.abc import Callable, Sequence

from chasebox.core.words import tr
from chasebox.draw.markup import h
from chasebox.table.host import Host
from chasebox.table.ui.sheet import Message
from chasebox.table.ui.shell import Shell


class Outbox:
    def __init__(self, host: Host, shell: Shell) -> None:
        self._host, self._shell = host, shell
        self.base_url, self.can_share = host.base_url, host.can_share

    def copy(self, text: str, done_text: str, then: Callable[[], None] = lambda: None) -> None:
        def done(copied: bool) -> None:
            then()
            if copied:
                self._shell.notify(done_text)
                return
            title = tr("Copy it by hand")
            box = h("textarea", text, readonly=True, rows=8, aria_label=title, data_select=True)
            advice = tr("This browser will not copy for you. Select the text, then copy it.")
            self._shell.sheet = Message(title, h("p", advice), box)

        self._host.copy(text, self._shell.callback(done))

    def send(self, text: str, then: Callable[[], None] = lambda: None) -> None:
        """By the share sheet, or else the clipboard. A change of mind does not call `then`."""

        def answered(result: str) -> None:
            if result == "shared":
                then()
            elif result == "failed":
                self.copy(text, tr("The message is copied. Paste it into your chat."), then)

        if self.can_share:
            self._host.share_message(text, self._shell.callback(answered))
        else:
            answered("failed")

    def save_file(self, words: Sequence[str], extension: str, text: str) -> None:
        self._host.download(file_name(words, extension, self._host.now()), text)

    def send_picture(self, words: Sequence[str], source: str) -> None:
        name = file_name(words, "png", self._host.now())
        failed = self._shell.callback(
            lambda: self._shell.notify(tr("This browser cannot make the picture."))
        )
        self._host.share_picture(name, source, failed)

    def make_qr(self, text: str, done: Callable[[list[list[bool]] | None], None]) -> None:
        self._host.make_qr(text, self._shell.callback(done))


def file_name(words: Sequence[str], extension: str, now: float) -> str:
    """Letters, their marks and digits only, so a name cannot make a path or hide the extension."""
    text = " ".join(word[:20] for word in words)
    kept = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in text)
    stem = "-".join(kept.split())[:60].rstrip("-")
    return f"{stem}-{time.strftime('%Y-%m-%d', time.localtime(now))}.{extension}"
