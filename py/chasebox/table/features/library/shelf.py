"""My games: every save, the bin, and who has won how often."""

import math

from chasebox.core.words import figure, tr, tr_plural
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.library.rename import Rename
from chasebox.table.store.bin import BIN_DAYS, DAY, Binned
from chasebox.table.store.library import Library, StoredGame, shelved
from chasebox.table.ui.controls import button, link, page, row
from chasebox.table.ui.game_card import game_card
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.sheet import Message
from chasebox.table.ui.shell import Shell

PAGE_SIZE = 12


class Shelf(Screen):
    def __init__(self, shell: Shell, library: Library, outbox: Outbox) -> None:
        self._shell, self._library, self._outbox = shell, library, outbox
        self.title = tr("My games")
        self._page = 0
        self._in_bin = False
        self._deleted: list[Binned] = []  # on this visit, for Undo
        self.storage_changed()

    def storage_changed(self) -> None:
        self._items = self._library.everything()
        self._binned = {entry.name: entry for entry in self._library.bin.entries()}
        count = len(self._binned if self._in_bin else self._items)
        self._page_count = max(1, -(-count // PAGE_SIZE))
        self._page = min(self._page, self._page_count - 1)

    def render(self) -> Node:
        pager = row(
            button(tr("Newer"), "page:-1", enabled=self._page > 0),
            h("span", tr("{page} of {pages}", page=self._page + 1, pages=self._page_count)),
            button(tr("Older"), "page:1", enabled=self._page < self._page_count - 1),
        )
        content = self._bin() if self._in_bin else self._games()
        return page(self.title, content, pager if self._page_count > 1 else None, class_="shelf")

    def _games(self) -> Child:
        shown = self._items[self._page * PAGE_SIZE :][:PAGE_SIZE]
        cards = [game_card(item, self._shell.now(), _tools(item)) for item in shown]
        empty = tr("No games yet. Each game that you play is kept here.")
        return (
            row(
                link(tr("Progress"), "progress/games", "cup"),
                button(tr("Back up"), "backup", "file"),
                button(tr("Open or restore"), "open", "open"),
                button(tr("Bin ({count})", count=figure(len(self._binned))), "bin", "delete"),
            ),
            h("h2", tr_plural("{count} saved game", "{count} saved games", len(self._items))),
            h("ul", cards, class_="saves") if cards else h("p", empty, class_="callout quiet"),
        )

    def _bin(self) -> Child:
        shown = [*self._binned.values()][self._page * PAGE_SIZE :][:PAGE_SIZE]
        count = len(self._binned)
        about = tr(
            "A deleted game stays here for {days} days, or until its room is needed.", days=BIN_DAYS
        )
        return (
            row(button(tr("Saved games"), "bin", "library")),
            h("h2", tr_plural("{count} game in the bin", "{count} games in the bin", count)),
            h("p", about, class_="aside"),
            h("ul", map(self._binned_card, shown), class_="saves") if shown else None,
        )

    def _binned_card(self, entry: Binned) -> Node:
        now = self._shell.now()
        days = min(BIN_DAYS, max(1, math.ceil(entry.seconds_left(now) / DAY)))
        tools = h(
            "div",
            button(tr("Restore"), f"unbin:{entry.name}", "undo", "tool"),
            button(tr("Delete for good"), f"ask-erase:{entry.name}", "delete", "tool bare"),
        )
        item = shelved(entry.name, self._library.bin.text(entry) or "")
        return game_card(item, now, tools, tr_plural("{count} day left", "{count} days left", days))

    def on_bin(self, _: str) -> None:
        self._in_bin, self._page = not self._in_bin, 0
        self._deleted.clear()
        self._changed()

    def on_page(self, change: str) -> None:
        self._page = max(0, min(self._page + int(change), self._page_count - 1))

    def on_rename(self, key: str) -> None:
        item = self._library.get(key)
        if item and item.save:
            self._shell.sheet = Rename(key, item.save.shown_title)

    def on_name(self, key: str) -> None:
        item, sheet = self._library.get(key), self._shell.sheet
        if item and item.save and isinstance(sheet, Rename):
            renamed = item.save._replace(title=sheet.name, side_line=False)
            self._library.put_text(key, renamed.to_text())
        self._shell.sheet = None
        self.storage_changed()

    def on_raw(self, key: str) -> None:
        self._outbox.save_file(["chasebox", "save", key], "txt", self._library.text(key) or "")

    def on_delete(self, key: str) -> None:
        if entry := self._library.move_to_bin(key):
            self._deleted.append(entry)
        elif self._library.text(key) is not None:
            self._ask(tr("There is no room to keep this game in the bin."), f"remove:{key}")
        self._changed()

    def on_undelete(self, _: str) -> None:
        if self._deleted:
            self._take_from_bin(self._deleted.pop())

    def on_unbin(self, name: str) -> None:
        if name in self._binned and self._take_from_bin(self._binned[name]):
            self._shell.notify(tr("The game is back among your saved games."))

    def on_ask_erase(self, name: str) -> None:
        if entry := self._binned.get(name):
            save = shelved(name, self._library.bin.text(entry) or "").save
            self._ask(save.shown_title if save else tr("Cannot be opened"), f"erase:{name}")

    def on_erase(self, name: str) -> None:
        if name in self._binned:
            self._library.bin.erase(self._binned[name])
        self._shell.sheet = None
        self._changed()

    def on_remove(self, key: str) -> None:
        self._library.remove(key)
        self._shell.sheet = None
        self._changed()

    def _ask(self, about: str, action: str) -> None:
        keep = button(tr("Keep it"), "close", style="primary", id="keep")
        self._shell.sheet = Message(
            tr("Delete for good?"),
            h("p", h("b", about), dir="auto"),
            h("p", tr("This cannot be undone.")),
            row(keep, button(tr("Delete for good"), action, "delete")),
        )

    def _take_from_bin(self, entry: Binned) -> bool:
        found = self._library.take_from_bin(entry) is not None
        self._changed()
        if not found:
            self._shell.notify(tr("That game is no longer in the bin."))
        return found

    def _changed(self) -> None:
        self.storage_changed()
        self._shell.notice = None
        self._deleted = [entry for entry in self._deleted if entry.name in self._binned]
        if count := len(self._deleted):
            text = tr_plural(
                "{count} game moved to the bin.", "{count} games moved to the bin.", count
            )
            self._shell.notify(text, button(tr("Undo"), "undelete", "undo"), lasting=True)


def _tools(item: StoredGame) -> Node:
    first = (
        button(tr("Rename"), f"rename:{item.key}", "edit", "tool bare")
        if item.save
        else button(tr("Export its raw text"), f"raw:{item.key}", "file", "tool bare")
    )
    return h("div", first, button(tr("Delete"), f"delete:{item.key}", "delete", "tool bare"))
