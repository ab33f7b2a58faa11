"""The page's few delegated listeners, which turn DOM events into calls of the app."""

from functools import partial
from typing import Any

import js
from js import document
from pyodide.ffi import create_proxy

from chasebox.browser.host import Browser
from chasebox.browser.keyboard import Keyboard
from chasebox.browser.pointer import Pointer, wake_sound
from chasebox.core.words import tr
from chasebox.table.app import App
from chasebox.table.ui.gestures import SlipGuard


class Listeners:
    def __init__(self, app: App, browser: Browser) -> None:
        self._app, self._browser = app, browser
        guard = SlipGuard()
        pointer, keyboard = Pointer(app, browser, guard), Keyboard(app, browser, guard)
        for target, name, handler in (
            (browser.root, "click", pointer.on_click),
            (browser.root, "click", self._on_link),
            (browser.root, "input", self._on_input),
            (browser.root, "submit", self._on_submit),
            (browser.root, "pointerdown", pointer.on_down),
            (browser.root, "pointermove", pointer.on_move),
            (browser.root, "pointercancel", pointer.on_cancel),
            (js.window, "pointerup", pointer.on_up),
            (js.window, "keyup", lambda _: app.release()),
            (js.window, "blur", lambda _: app.release()),
            (browser.root, "contextmenu", pointer.on_context_menu),
            (browser.root, "touchend", pointer.on_touch_end),
            (js.window, "keydown", keyboard.on_key),
            (js.window, "popstate", self._on_history),
            (js.window, "hashchange", self._on_address),
            (js.window, "storage", self._on_storage),
            (js.window, "pagehide", lambda _: app.hidden()),
            (document, "visibilitychange", self._on_visibility),
        ):
            target.addEventListener(name, create_proxy(handler))

    def _on_input(self, event: Any) -> None:
        target = event.target
        if field := target.getAttribute("data-edit"):
            self._app.edit(field, target.value)
        elif (action := target.getAttribute("data-file")) and target.files.length:
            self._read_file(action, target.files.item(0))
            target.value = ""

    def _read_file(self, action: str, file: Any) -> None:
        from chasebox.table.store.backup import MAX_BACKUP_LENGTH

        if file.size > MAX_BACKUP_LENGTH:
            self._app.upload(action, None)
            return
        unreadable = partial(self._app.shell.notify, tr("That file could not be read."))
        file.arrayBuffer().then(
            lambda data: self._app.upload(action, data.to_bytes()),
            lambda _: self._app.run(unreadable),
        )

    def _on_submit(self, event: Any) -> None:
        event.preventDefault()
        self._app.act(event.target.getAttribute("data-submit"))
        wake_sound(self._app, self._browser)

    def _on_link(self, event: Any) -> None:
        """Left to the browser, a link in a sheet would bury the sheet's entry in the history."""
        if not self._browser.history.is_on_sheet_entry or event.defaultPrevented:
            return
        link = event.target.closest("a[href^='#']")
        if link and not (event.ctrlKey or event.metaKey or event.shiftKey):
            event.preventDefault()
            fragment = link.getAttribute("href")[1:]
            self._browser.go_to(fragment, replace=False)
            self._app.visit(fragment)

    def _on_history(self, _event: Any) -> None:
        if self._browser.history.moved() and self._app.sheet:
            self._app.escape()

    def _on_address(self, _event: Any) -> None:
        if self._browser.history.take_new_address():
            self._app.visit(js.location.hash[1:])
            self._browser.new_screen()

    def _on_storage(self, event: Any) -> None:
        self._app.storage_changed(event.key if isinstance(event.key, str) else None)

    def _on_visibility(self, _event: Any) -> None:
        self._browser.wake_lock.renew()
        if document.hidden:
            self._app.hidden()
        else:
            self._app.storage_changed()  # a page that was put away hears no storage events
            self._browser.offline.check_for_update()
