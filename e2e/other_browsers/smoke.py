"""A short visit in Firefox and WebKit: `python3 py/dev.py test --browsers [firefox] [webkit]`.

Start, a snapshot, a move in each game and a reload; then, with the server stopped, a link, the
worker and a QR code.
"""

import random
import sys
import traceback

from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from chasebox import Match
from chasebox.core.registry import LISTINGS
from chasebox.table.ui.gestures import NOTICE_SECONDS
from e2e.harness import DEFAULT_SETTINGS
from e2e.harness_server import Host, load_site
from e2e.other_browsers.drivers import BROWSERS, MissingProgramError

PATIENCE_SECONDS = 60
MOST_TAPS = 40
# Steps that need nobody have been played, and it is a person's turn.
SETTLED = ":is([data-wait=move], [data-wait=roll], [data-wait=hand-over])"
CENTRE_OF = """const box = arguments[0].getBoundingClientRect();
return [box.x + box.width / 2, box.y + box.height / 2];"""
# Asking the cache itself would keep it alive, and so hide its loss.
NOTE_WORKERS_END = """const {terminate} = Worker.prototype;
Worker.prototype.terminate = function () {
  terminate.call(this);
  setTimeout(() => document.documentElement.dataset.workerEnded = "", 1000);
};"""
# The page falls back on a quick move if its worker fails, and says so only in the console.
NOTE_WARNINGS = "console.warn = (text) => { document.documentElement.dataset.warning = text }"


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        waiting = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.1)
        return waiting.until(lambda _: self.all(selector), f"{selector} never appeared")[0]

    def load(self, url):
        """A whole new page, also where only the fragment differs."""
        self.driver.get("about:blank")
        self.driver.get(url)
        self.wait_until_ready()

    def reload(self):
        self.driver.refresh()
        self.wait_until_ready()

    def wait_until_ready(self):
        state = self.find("html:not([data-app=loading])").get_attribute("data-app")
        assert state == "ready", self.find("#splash").text

    def tap(self, element):
        # By position, because WebKit's driver refuses an SVG element that lets taps through.
        x, y = self.driver.execute_script(CENTRE_OF, element)
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.pause(1.1 * NOTICE_SECONDS).move_to_location(x, y).click()
        actions.perform()

    def steps(self):
        self.find(SETTLED)
        return self.find("[data-steps]").get_attribute("data-steps")


def make_a_move(tab):
    before, chooser = tab.steps(), random.Random(1)
    for _ in range(MOST_TAPS):
        try:
            tab.driver.execute_script("document.querySelector('#do-reveal')?.click()")
            main_action = tab.all("#dock .actions .primary:not([aria-disabled=true])")
            choices = main_action or tab.all("#board [data-act]") or tab.all("#dock .dc-card")
            tab.tap(chooser.choice(choices))
        except StaleElementReferenceException:
            continue
        if tab.steps() != before:
            return
    raise AssertionError(f"{MOST_TAPS} taps made no move")


def link_to(record, host):
    return Match.from_record(record).to_link(host.url)


def visit(tab, host):
    """Yields the name of each check as it passes."""
    tab.load(host.url)
    tab.driver.execute_script(NOTE_WORKERS_END)
    tab.find("#offline-status[data-state=ready]")
    script = "localStorage.setItem('chasebox:settings', JSON.stringify(arguments[0]))"
    tab.driver.execute_script(script, DEFAULT_SETTINGS | {"speed": "fast"})
    yield "starts, and gets ready for offline play"

    tab.find("html[data-worker-ended]")
    tab.reload()
    assert tab.find("html").get_attribute("data-start") == "snapshot"
    yield "makes a snapshot, and starts from it"

    for game in LISTINGS:
        tab.load(link_to(f'[Game "{game}"]', host))
        make_a_move(tab)
        played = tab.steps()
        tab.reload()
        assert tab.steps() == played, "the reload lost a step"
        assert tab.find("html").get_attribute("data-start") == "snapshot"
        yield f"{game}: opens from a link, takes a move, keeps it over a reload"

    host.stop()
    tab.load(link_to('[Game "darebase"] [Player1 "Offline"] roll1 roll4 roll5', host))
    yield "opens a link with the server stopped"

    tab.find(SETTLED)
    tab.driver.execute_script(NOTE_WARNINGS)
    tab.tap(tab.find("[data-act=hint]"))
    WebDriverWait(tab.driver, PATIENCE_SECONDS).until(
        lambda _: not tab.find("#note.advice").text.startswith("Thinking"), "no hint came"
    )
    warning = tab.find("html").get_attribute("data-warning")
    assert not warning, warning
    yield "thinks in the worker, offline"

    tab.tap(tab.find("[data-act='sheet:share']"))
    tab.tap(tab.find("[data-act=qr]"))
    tab.find("#qr svg")
    yield "draws a QR code, offline"


def passes(name, site):
    try:
        with Host(site) as host, BROWSERS[name]() as driver:
            print(name, driver.capabilities["browserVersion"])
            driver.set_window_size(1024, 860)
            for check in visit(Tab(driver), host):
                print(f"  ok  {check}", flush=True)
    except MissingProgramError as error:
        print(f"{name}: {error}", file=sys.stderr)
    except Exception:
        traceback.print_exc()
    else:
        return True
    return False


def main(names):
    if unknown := [name for name in names if name not in BROWSERS]:
        sys.exit(f"No browser called {unknown[0]}. Choose from: {', '.join(BROWSERS)}.")
    site = load_site()
    results = [passes(name, site) for name in names or BROWSERS]
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
