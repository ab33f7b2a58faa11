"""Opening a link, a record or a backup, pasted or from a file; and writing a backup."""

import re
from collections.abc import Sequence

from chasebox.core.errors import ChaseboxError, RecordError
from chasebox.core.formats import link, record
from chasebox.core.formats.decoding import decode
from chasebox.core.limits import file_too_large
from chasebox.core.match import Match
from chasebox.core.reading import Found, game_in, record_or_link
from chasebox.core.words import phrase, sentences, tr, tr_plural, translated
from chasebox.draw.markup import Child, h
from chasebox.table.store import backup, save
from chasebox.table.ui import controls
from chasebox.table.ui.actions import Action, Edit, Upload
from chasebox.table.ui.controls import button, row, submit, text_box
from chasebox.table.ui.icons import icon
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Message, Sheet

_INVITATION = re.compile(r"#(join/[\w-]+|seat/[\w-]+/\w+)")
_OWN_ADDRESS = re.compile(r"#(play|table|replay|review)/[0-9a-f]")


class Opener(Sheet):
    title = phrase("Open a game")

    def __init__(self, services: Services) -> None:
        self._services, self._shell = services, services.shell
        self._open_match = services.launcher.open_match
        self._text = self._error = ""
        self._offer: Child = None

    def body(self) -> Child:
        label = tr("Paste a link or a record")
        upload, edit = Upload("file", self._take_file), Edit("pasted", setattr, self, "_text")
        picker = h("input", type="file", id="file", data_file=upload, class_="visually-hidden")
        trouble = h(
            "div",
            h("p", self._error, role="alert"),
            self._offer,
            id="trouble",
            class_="callout",
        )
        return h(
            "form",
            text_box(label, edit, "", "textarea", placeholder=label, rows=5),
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
            data_submit=Action("pasted", lambda: self._open(self._text)),
        )

    def _take_file(self, data: bytes | None) -> None:
        def when_ready(ready: bool) -> None:
            if self._shell.sheet is not self:
                return
            if ready:
                self._open(data)
            else:
                self._offer = None
                self._error = tr(
                    "The part of Chasebox that reads files could not be loaded. "
                    "Go online and choose the file again, or paste its text."
                )

        if data is None:
            self._open(None)
        else:
            self._services.host.prepare_decoding(self._shell.callback(when_ready))

    def _open(self, source: str | bytes | None) -> None:
        self._error, self._offer = "", None
        try:
            if source is None:
                raise file_too_large()
            self._open_text(decode(source) if isinstance(source, bytes) else source)
        except ChaseboxError as error:
            self._error = translated(error)

    def _open_text(self, text: str) -> None:
        if not text.strip():
            raise ChaseboxError(phrase("There is nothing to open yet. Paste a link or a record."))
        if backup.is_backup(text):
            self._show(backup.restore(self._services.library, text))
        elif backup.is_json_object(text):  # the raw text of one save
            stored = save.read(text)
            self._open_match(stored.to_match(), stored.notes)
        elif len(records := record.read_all(text)) > 1:
            self._open_all([game_in(each) for each in records])
        elif records[0].tags:  # before any address, which a comment may hold
            self._open_one(game_in(records[0]))
        elif invitation := _INVITATION.search(text):
            self._shell.go(invitation[1])
        else:
            self._open_match(read_game(text))

    def _open_one(self, found: Found) -> None:
        _, match, notes, error = found
        if match and not error:
            self._open_match(match, notes)
        elif match and (steps := len(match.history)):
            label = tr_plural(
                "Open the valid part ({count} step)", "Open the valid part ({count} steps)", steps
            )
            self._offer = button(label, Action("valid-part", self._open_match, match, notes))
        if error:
            raise error

    def _open_all(self, games: Sequence[Found]) -> None:
        """One that is refused does not stop the others."""
        whole = [(game.match, game.notes) for game in games if game.match and not game.error]
        refusals = [
            phrase(
                "Game {number} was left out, for line {line}. {cause}",
                number=number,
                line=line,
                cause=error.cause if isinstance(error, RecordError) else error.message,
            )
            for number, (line, _, _, error) in enumerate(games, 1)
            if error
        ]
        self._show(backup.take_records(self._services.library, whole), refusals)

    def _show(self, report: backup.Report, refusals: Sequence[str] = ()) -> None:
        shell, text = self._shell, _in_words(report)
        shell.go("games", replace=shell.fragment == "games")
        if refusals:
            shell.sheet = Message(self.title, [h("p", each) for each in (text, *refusals)])
        else:
            shell.notify(text, lasting=bool(report.no_room or report.unreadable))


def _in_words(report: backup.Report) -> str:
    added, updated, known, no_room, unreadable, junk, others = report
    more = {
        tr_plural(
            "{count} other item added, such as a result or house rules.",
            "{count} other items added, such as results or house rules.",
            others,
        ): others,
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
    """A link or a record. Raises ChaseboxError."""
    if _OWN_ADDRESS.search(text) and "[" not in text and not link.holds_link(text):
        raise ChaseboxError(
            phrase(
                "This address is not a game link: it works only in the browser that has the "
                "game. Open the game there, tap Share, and copy its link."
            )
        )
    return record_or_link(text)


def opening_file(services: Services) -> Action:
    return services.shell.opening("open", lambda: Opener(services))


def backing_up(services: Services) -> Action:
    def save_file() -> None:
        services.outbox.save_file(["chasebox", "backup"], "json", backup.write(services.library))

    return Action("backup", save_file)
