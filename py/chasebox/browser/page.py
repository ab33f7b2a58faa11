"""Where the page's Python starts."""

import js
from js import document

from chasebox.browser import language
from chasebox.browser.events import Listeners
from chasebox.browser.host import Browser
from chasebox.browser.pointer import read_click
from chasebox.table.app import App

#: Long enough for the first taps to come before the downloads for offline play.
_SETTLE_SECONDS = 0.5


def start() -> None:
    language.install()

    def offline_changed(state: str) -> None:
        app.offline_changed(state)
        # By now every file is on the device, so the worker downloads nothing.
        if state == "ready" and document.documentElement.dataset.start == "plain":
            browser.thinker.make_snapshot()

    browser = Browser(offline_changed, lambda: app.run(lambda: None))
    app: App = App(browser)
    early_taps = [read_click(app, event) for event in js.chasebox.takeEarlyTaps()]
    painted = _steps_on_screen()
    app.visit(js.location.hash[1:])
    # A tap on a picture of some other position would make a move that nobody chose.
    if painted == _steps_on_screen():
        for tap in filter(None, early_taps):
            tap()
    Listeners(app, browser)
    document.documentElement.dataset.app = "ready"
    if app.settings["sound"]:
        browser.later(_SETTLE_SECONDS / 2, browser.sounds.prepare)
    browser.later(_SETTLE_SECONDS, browser.offline.start)


def _steps_on_screen() -> str:
    stage = document.querySelector("[data-steps]")
    return str(stage.dataset.steps) if stage else ""
