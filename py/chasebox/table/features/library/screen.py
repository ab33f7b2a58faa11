"""My games: every save, and the bin."""

import math
from collections.abc import Callable

from chasebox.core.limits import MAX_NAME_LENGTH
from chasebox.core.tags import one_line
from chasebox.core.words import figure, phrase, tr, tr_in, tr_plural
from chasebox.draw.markup import Child, Node, h
from chasebox.table.store.library import BIN_DAYS, DAY, StoredGame
from chasebox.table.store.save import Save
from chasebox.table.ui.actions import CLOSE, Action, Edit
from chasebox.table.ui.controls import button, link, page, row, submit, text_box
from chasebox.table.ui.game_card import game_card
from chasebox.table.ui.opener import backing_up, opening_file
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Message, Sheet

PAGE_SIZE = 12


class MyGames(Screen):
    def __init__(self, services: Services) -> None:
        self._services, self._shell, self._library = services, services.shell, services.library
        self.title = tr("My games")
        self._page = 0
        self._in_bin = False
        self._deleted: list[StoredGame] = []  # on this visit, for Undo
        self.storage_changed()

    def storage_changed(self) -> None:
        self._saved, self._binned = self._library.everything(), self._library.binned()
        self._page_count = max(1, -(-len(self._listed) // PAGE_SIZE))
        self._turn_page(0)

    @property
    def _listed(self) -> list[StoredGame]:
        return self._binned if self._in_bin else self._saved

    def render(self) -> Node:
        newer, older = (Action(f"page:{by}", self._turn_page, by) for by in (-1, 1))
        pager = row(
            button(tr("Newer"), newer, enabled=self._page > 0),
            h("span", tr("{page} of {pages}", page=self._page + 1, pages=self._page_count)),
            button(tr("Older"), older, enabled=self._page < self._page_count - 1),
        )
        shown = self._listed[self._page * PAGE_SIZE :][:PAGE_SIZE]
        cards = map(self._binned_card if self._in_bin else self._card, shown)
        return page(
            self.title,
            self._bin_heading() if self._in_bin else self._heading(),
            h("ul", cards, class_="saves") if shown else None,
            pager if self._page_count > 1 else None,
            class_="shelf",
        )

    def _heading(self) -> Child:
        empty = tr("No games yet. Each game that you play is kept here.")
        to_bin = tr("Bin ({count})", count=figure(len(self._binned)))
        return (
            row(
                link(tr("Progress"), "progress/games", "cup"),
                button(tr("Back up"), backing_up(self._services), "file"),
                button(tr("Open or restore"), opening_file(self._services), "open"),
                button(to_bin, Action("bin", self._switch_list), "delete"),
            ),
            h("h2", tr_plural("{count} saved game", "{count} saved games", len(self._saved))),
            None if self._saved else h("p", empty, class_="callout quiet"),
        )

    def _bin_heading(self) -> Child:
        count = len(self._binned)
        about = tr(
            "A deleted game stays here for {days} days, or until its room is needed.", days=BIN_DAYS
        )
        return (
            row(button(tr("Saved games"), Action("bin", self._switch_list), "library")),
            h("h2", tr_plural("{count} game in the bin", "{count} games in the bin", count)),
            h("p", about, class_="aside"),
        )

    def _card(self, game: StoredGame) -> Node:
        key = game.key
        if save := game.save:
            rename = self._shell.opening(f"rename:{key}", lambda: Rename(key, save, self._rename))
            first = button(tr("Rename"), rename, "edit", "tool bare")
        else:
            save_file, words = self._services.outbox.save_file, ["chasebox", "save", key]
            export = Action(f"raw:{key}", save_file, words, "txt", game.text)
            first = button(tr("Export its raw text"), export, "file", "tool bare")
        delete = Action(f"delete:{key}", self._delete, game)
        tools = h("div", first, button(tr("Delete"), delete, "delete", "tool bare"))
        return game_card(game, self._shell.now(), tools)

    def _binned_card(self, game: StoredGame) -> Node:
        now, title = self._shell.now(), game.save.shown_title if game.save else ""
        days = min(BIN_DAYS, max(1, math.ceil(game.seconds_left(now) / DAY)))
        erase = self._shell.opening(
            f"ask-erase:{game.name}", lambda: self._question(title or tr("Cannot be opened"), game)
        )
        tools = h(
            "div",
            button(
                tr("Restore"), Action(f"unbin:{game.name}", self._restore, game), "undo", "tool"
            ),
            button(tr("Delete for good"), erase, "delete", "tool bare"),
        )
        return game_card(game, now, tools, tr_plural("{count} day left", "{count} days left", days))

    def _question(self, about: str, game: StoredGame) -> Sheet:
        erase = Action(f"erase:{game.name}", self._erase, game).closing()
        return Message(
            tr("Delete for good?"),
            h("p", h("b", about), dir="auto"),
            h("p", tr("This cannot be undone.")),
            row(
                button(tr("Keep it"), CLOSE, style="primary", id="keep"),
                button(tr("Delete for good"), erase, "delete"),
            ),
        )

    def _switch_list(self) -> None:
        self._in_bin, self._page = not self._in_bin, 0
        self._deleted.clear()
        self._changed()

    def _turn_page(self, by: int) -> None:
        self._page = max(0, min(self._page + by, self._page_count - 1))

    def _rename(self, key: str, title: str) -> None:
        self._library.rename(key, title)
        self.storage_changed()

    def _delete(self, game: StoredGame) -> None:
        if binned := self._library.move_to_bin(game.key):
            self._deleted.append(binned)
        self._changed()
        if self._library.get(game.key):
            why = tr("There is no room to keep this game in the bin.")
            self._shell.notice, self._shell.sheet = None, self._question(why, game)

    def _erase(self, game: StoredGame) -> None:
        self._library.erase(game)
        self._changed()

    def _restore(self, game: StoredGame) -> None:
        if self._library.at(game.storage_key) is None:
            fault = tr("That game is no longer in the bin.")
        elif not self._library.take_from_bin(game):
            fault = tr("There is no room to bring this game back. It stays in the bin.")
        else:
            fault = ""
        self._changed()
        if fault or self._in_bin:
            self._shell.notify(fault or tr("The game is back among your saved games."))

    def _changed(self) -> None:
        self.storage_changed()
        self._shell.notice = None
        self._deleted = [game for game in self._deleted if game in self._binned]
        if count := len(self._deleted):
            text = tr_plural(
                "{count} game moved to the bin.", "{count} games moved to the bin.", count
            )
            undo = Action("undelete", self._restore, self._deleted[-1])
            self._shell.notify(text, button(tr_in("a change", "Undo"), undo, "undo"), lasting=True)


class Rename(Sheet):
    title = phrase("Rename the game")

    def __init__(self, key: str, save: Save, rename: Callable[[str, str], None]) -> None:
        self._key, self._name, self._rename = key, save.shown_title, rename

    def body(self) -> Child:
        edit = Edit("name", setattr, self, "_name")
        box = text_box(
            tr("Name of this game"), edit, self._name, maxlength=MAX_NAME_LENGTH, dir="auto"
        )
        done = Action(f"name:{self._key}", self._submit).closing()
        return h("form", box, row(submit(tr("Rename"))), class_="stack", data_submit=done)

    def _submit(self) -> None:
        self._rename(self._key, one_line(self._name)[:MAX_NAME_LENGTH])
