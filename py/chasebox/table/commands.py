"""Actions that work on every screen."""

import re
import time
from typing import TYPE_CHECKING

from chasebox.core.match import Match
from chasebox.core.registry import find
from chasebox.draw.markup import h
from chasebox.table import seating
from chasebox.table.parts import Message
from chasebox.table.saves.save import Save

if TYPE_CHECKING:
    from chasebox.table.app import App


class Commands:
    def __init__(self, app: "App") -> None:
        self.app = app

    def on_close(self, _: str) -> None:
        self.app.sheet = None

    def on_dismiss(self, _: str) -> None:
        self.app.notice = None

    def on_update(self, _: str) -> None:
        if self.app.library.has_unsaved_games:
            self.app.notify("Updating reloads the page, and would lose what is not saved.")
        else:
            self.app.host.apply_update()

    def on_rules(self, game_id: str) -> None:
        listing = find(game_id)
        rules = seating.presenter_of(listing).rules()
        self.app.sheet = Message(
            self.app, f"How to play {listing.title}", rules, style=f"wide game-{listing.id}"
        )

    def on_settings(self, _: str) -> None:
        from chasebox.table.sheets.preferences import Preferences

        self.app.sheet = Preferences(self.app)

    def on_open(self, _: str) -> None:
        from chasebox.table.sheets.opener import Opener

        self.app.sheet = Opener(self.app)

    def on_set(self, argument: str) -> None:
        name, _, value = argument.partition(":")
        self.app.settings[name] = value
        self.app.host.set_theme(self.app.settings["theme"])

    def on_toggle(self, name: str) -> None:
        self.app.settings[name] = not self.app.settings[name]

    def on_backup(self, _: str) -> None:
        from chasebox.table.saves import backup

        self.save_file(["chasebox", "backup"], "json", backup.write(self.app.library))

    def on_save_record(self, _: str) -> None:
        if match := self.app.screen.match_at_hand():
            words = [match.listing.id, *seating.full_names(match)]
            self.save_file(words, "txt", match.to_record())

    def on_copy_record(self, _: str) -> None:
        if match := self.app.screen.match_at_hand():
            self.copy(match.to_record(), "The record")

    def start_game(
        self, match: Match, replace: bool = False, here: list[int] | None = None
    ) -> None:
        key = self.app.library.add(match, Save(match.tags["Id"], here=here))
        self.app.go(f"play/{key}", replace)
        self.app.host.ask_to_persist()

    def save_file(self, words: list[str], extension: str, text: str) -> None:
        self.app.host.download(file_name(words, extension, self.app.host.now()), text)

    def copy(self, text: str, what: str) -> None:
        def done(copied: bool) -> None:
            if copied:
                self.app.notify(f"{what} is copied.")
                return
            box = h("textarea", text, readonly=True, rows=8, aria_label=what, data_select=True)
            advice = h("p", "This browser will not copy for you. Select the text, then copy it.")
            self.app.sheet = Message(self.app, "Copy it by hand", advice, box)

        self.app.host.copy(text, self.app.callback(done))


def file_name(words: list[str], extension: str, now: float) -> str:
    """Letters and digits of any script only, so a name cannot make a path or hide the extension."""
    stem = "-".join(re.findall(r"[^\W_]+", " ".join(word[:20] for word in words)))[:60]
    return f"{stem.rstrip('-')}-{time.strftime('%Y-%m-%d', time.localtime(now))}.{extension}"
