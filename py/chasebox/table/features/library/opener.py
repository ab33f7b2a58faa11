"""Opening a link, a record or a backup, pasted or from a file."""

import re
from collections.abc import Callable

from chasebox.core.errors import ChaseboxError, RecordError
from chasebox.core.formats import collection, link
from chasebox.core.formats.decoding import decode
from chasebox.core.limits import MAX_RECORD_LENGTH, file_too_large
from chasebox.core.match import Match
from chasebox.core.reading import record_or_link
from chasebox.core.words import phrase, sentences, tr, tr_plural, translated
from chasebox.draw.markup import Child, h
from chasebox.table.store import backup, many, notes, save
from chasebox.table.store.library import Library
from chasebox.table.ui import controls
from chasebox.table.ui.controls import button, row, submit, text_box
from chasebox.table.ui.icons import icon
from chasebox.table.ui.sheet import Message, Sheet
from chasebox.table.ui.shell import Shell

_INVITATION = re.compile(r"#(join/[\w-]+)")
_OWN_ADDRESS = re.compile(r"#(play|table|replay|review)/[0-9a-f]")


class Opener(Sheet):
    title = phrase("Open a game")

    def __init__(
        self,
        shell: Shell,
        library: Library,
        open_match: Callable[[Match, str], None],
        prepare_decoding: Callable[[Callable[[bool], None]], None],
    ) -> None:
        self._shell, self._library = shell, library
        self._open_match, self._prepare_decoding = open_match, prepare_decoding
        self._text = self._error = ""
        self._valid_part: Match | None = None

    def body(self) -> Child:
        label = tr("Paste a link or a record")
        picker = h("input", type="file", id="file", data_file="file", class_="visually-hidden")
        part = self._valid_part
        steps = len(part.history) if part else 0
        offer = tr_plural(
            "Open the valid part ({count} step)", "Open the valid part ({count} steps)", steps
        )
        trouble = h(
            "div",
            h("p", self._error, role="alert"),
            button(offer, "valid-part") if part else None,
            id="trouble",
            class_="callout",
        )
        return h(
            "form",
            text_box(label, "pasted", "", "textarea", placeholder=label, rows=5),
            trouble if self._error else None,
            row(
                h("label", icon("open"), h("span", tr("Choose a file")), picker, class_="button"),
                controls.link(tr("Scan a code"), "scan", "qr", id="open-scan"),
                submit(tr("Open")),
            ),
            h(
                "p",
                tr("A file may hold the records of one game or many, or a backup."),
                class_="aside",
            ),
            class_="stack",
            data_submit="pasted",
        )

    def edit_pasted(self, _: str, text: str) -> None:
        self._text = text

    def on_pasted(self, _: str) -> None:
        self._open(self._text)

    def on_file(self, _: str, data: bytes | None) -> None:
        """None stands for a file that is too large to read."""

        def when_ready(ready: bool) -> None:
            if self._shell.sheet is not self:
                return
            if ready:
                self._open(data)
            else:
                self._valid_part = None
                self._error = tr(
                    "The part of Chasebox that reads files could not be loaded. "
                    "Go online and choose the file again, or paste its text."
                )

        if data is None:
            self._open(None)
        else:
            self._prepare_decoding(self._shell.callback(when_ready))

    def on_valid_part(self, _: str) -> None:
        if self._valid_part:
            self._open_match(self._valid_part, "")

    def _open(self, source: str | bytes | None) -> None:
        self._error, self._valid_part = "", None
        try:
            if source is None:
                raise file_too_large()
            text = decode(source) if isinstance(source, bytes) else source
            if backup.is_backup(text):
                self._restore(text)
            elif invitation := _INVITATION.search(text):
                self._shell.go(invitation[1])
            else:
                self._open_games(text)
        except ChaseboxError as error:
            self._error = translated(error)
            if isinstance(error, RecordError) and error.valid_part and error.valid_part.history:
                self._valid_part = error.valid_part

    def _open_games(self, text: str) -> None:
        try:
            match = read_game(text)
        except ChaseboxError:
            records = collection.split(text) if len(text) <= MAX_RECORD_LENGTH else []
            if len(records) < 2:
                raise
        else:
            is_save = backup.is_json_object(text)
            self._open_match(match, save.read(text).notes if is_save else notes.in_record(text))
            return
        added, updated, known, no_room, refusals = many.admit_all(self._library, records)
        report = _report(backup.Restored(added, updated, known, no_room))
        self._shell.go("games", replace=self._shell.fragment == "games")
        if refusals:
            self._shell.sheet = Message(self.title, [h("p", each) for each in (report, *refusals)])
        else:
            self._shell.notify(report, lasting=bool(no_room))

    def _restore(self, text: str) -> None:
        restored = backup.restore(self._library, text)
        self._shell.go("games", replace=self._shell.fragment == "games")
        self._shell.notify(_report(restored), lasting=bool(restored.no_room or restored.unreadable))


def _report(restored: backup.Restored) -> str:
    added, updated, known, no_room, unreadable, junk, kept = restored
    more = {
        tr_plural(
            "{count} other item added, such as a result or house rules.",
            "{count} other items added, such as results or house rules.",
            kept,
        ): kept,
        tr_plural("{count} brought up to date.", "{count} brought up to date.", updated): updated,
        tr_plural("{count} was already here.", "{count} were already here.", known): known,
        tr_plural(
            "{count} did not fit: storage is full or blocked, so keep the file.",
            "{count} did not fit: storage is full or blocked, so keep the file.",
            no_room,
        ): no_room,
        tr_plural(
            "{count} save is damaged or from a newer Chasebox, and is kept as it is.",
            "{count} saves are damaged or from a newer Chasebox, and are kept as they are.",
            unreadable,
        ): unreadable,
        tr_plural("{count} entry is not a game.", "{count} entries are not games.", junk): junk,
    }
    first = tr_plural("{count} game added.", "{count} games added.", added)
    return sentences(first, *[text for text, count in more.items() if count])


def read_game(text: str) -> Match:
    """A record, a link or a save, whichever `text` is."""
    if not text.strip():
        raise ChaseboxError(phrase("There is nothing to open yet. Paste a link or a record."))
    if backup.is_json_object(text):  # the raw text of one save
        return save.read(text).to_match()
    if _OWN_ADDRESS.search(text) and "[" not in text and not link.holds_link(text):
        raise ChaseboxError(
            phrase(
                "This address is not a game link: it works only in the browser that has the "
                "game. Open the game there, tap Share, and copy its link."
            )
        )
    return record_or_link(text)
