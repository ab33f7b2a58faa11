"""Opens the real site in Chromium, for tests (see conftest.py) and for plain scripts.

With the repository and its `py` folder on PYTHONPATH:

    from e2e.harness import PHONE, visit

    with visit() as visitor:
        visitor.open_page(size=PHONE).screenshot(path="home.png")
"""

import json
import textwrap
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from chasebox.site import fetch
from chasebox.site.pins import NpmPackage
from dev import find_chromium
from e2e.harness_server import HEAD_START, Host, load_site

TABLET = {"width": 1024, "height": 768}
PORTRAIT = {"width": 768, "height": 1024}
PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1440, "height": 900}

DEFAULT_SETTINGS = {"speed": "instant", "taught": ["dine-and-dash", "darebase", "decipher"]}
START_TIMEOUT_MS = 90_000

AXE_CORE = NpmPackage(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
# Chromium takes one list, so this repeats Playwright's. It adds the address bar's pop-ups: pages
# that nobody sees, which cost each new profile about as much as a start of Chasebox.
_FEATURES_OFF = """
    AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
    HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding OptimizationHints
    SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning NetworkTimeServiceQuerying
    AvoidCorsURLLoaderRestartOnRedirect AimEnabled PreconnectToSearch
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI PreloadTopChromeWebUI
"""
CHROMIUM_ARGUMENTS = [
    f"--disable-features={','.join(_FEATURES_OFF.split())}",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--allow-loopback-in-peer-connection",  # where a live table's devices meet
]

_SEED_SETTINGS = """try {
  if (!localStorage.getItem("chasebox:settings")) localStorage.setItem("chasebox:settings", %s);
} catch {}"""
_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`));"""
# The page ignores a tap or a key that comes too soon after the last. This saves waiting for it.
_PAUSE_BEFORE_EACH_PRESS = """{
  let paused = 0;
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  Object.defineProperty(Event.prototype, "timeStamp", {get() { return real.call(this) + paused }});
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => paused += 2e3, true);
}"""
COUNT_WORKERS = """window.workerCounts = { started: 0, ended: 0 };
window.Worker = class extends Worker {
  constructor(...values) { super(...values); workerCounts.started++; }
  terminate() { super.terminate(); workerCounts.ended++; }
};"""
# A fresh profile is handed the snapshot that an earlier one made, which halves the cost of a start.
_LEND_SNAPSHOT = """if (window.caches) caches.match = async (url, { cacheName }) => {
  const isFresh = cacheName && !(await caches.has(cacheName));
  if (isFresh) await (await caches.open(cacheName)).put(url, await fetch(%s));
  return CacheStorage.prototype.match.call(caches, url, { cacheName, ignoreVary: true });
};"""
_SAVE_SNAPSHOT = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.includes("snapshot")));
  const [kept] = await cache.matchAll();
  const href = URL.createObjectURL(await kept.blob());
  Object.assign(document.createElement("a"), { href, download: "snapshot" }).click();
  return kept.headers.get("Seal");
}"""
_RUN_PYTHON = """async (code) => {
  const value = await python.runPythonAsync(code);
  return value?.toJs ? value.toJs() : value;
}"""
_DOM_IS_AS_DRAWN = """
import gc, js
from chasebox.draw.markup import to_html
from chasebox.table.app import App
if "running" not in globals():
    (running,) = [each for each in gc.get_objects() if isinstance(each, App)]
fresh, shown = js.document.createElement("div"), running.host.root.firstChild.cloneNode(True)
# Within `run`, which chooses the wording.
running.run(lambda: setattr(fresh, "innerHTML", to_html(running.frame(running.screen.render()))))
fresh.firstChild.isEqualNode(shown)
"""


def axe_source():
    """axe-core's script. Run it with `page.evaluate`, which the page's policy does not bind."""
    return (fetch.npm_package(AXE_CORE) / "axe.min.js").read_text("utf-8")


@contextmanager
def chromium(*more_arguments, preferred=()):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(*preferred), args=[*CHROMIUM_ARGUMENTS, *more_arguments]
        )
        try:
            yield browser
        finally:
            browser.close()


def wait_for_start(page):
    """Waits until the page has stopped loading, and returns "ready" or "failed"."""
    started = "html:not([data-app=loading])"
    page.wait_for_selector(started, state="attached", timeout=START_TIMEOUT_MS)
    return page.get_attribute("html", "data-app")


def wait_until_ready(page):
    assert wait_for_start(page) == "ready", page.inner_text("#splash")
    return page


def wait_for_snapshot(page):
    """After a plain start with service_workers="allow": until the worker that makes it ends."""
    page.wait_for_function("() => workerCounts.ended", polling=100, timeout=START_TIMEOUT_MS)
    return page


def make_head_start(browser, site):
    """For `Host.head_start`."""
    with Host(site) as host:
        visitor = Visitor(browser, host)
        page = wait_for_snapshot(visitor.open_page(service_workers="allow"))
        with page.expect_download() as download:
            seal = page.evaluate(_SAVE_SNAPSHOT)
        snapshot = download.value.path().read_bytes()
        visitor.close()
    return seal, snapshot


def reload(page):
    page.reload()
    return wait_until_ready(page)


def retry(page):
    """Taps Retry on a page that failed to start."""
    with page.expect_navigation():
        page.get_by_role("button", name="Retry").tap()
    return wait_until_ready(page)


def with_python_exposed(site):
    """The same site, except that `run_python` works in its pages."""
    script = b"from chasebox.browser.page import start"
    exposed = b"import js, pyodide_js; js.python = pyodide_js; " + script
    return site | {"index.html": site["index.html"].replace(script, exposed)}


def run_python(page, code):
    """The value of the code's last expression, run in the page's own Python. It may `await`."""
    return page.evaluate(_RUN_PYTHON, textwrap.dedent(code))


def dom_is_as_drawn(page):
    """Whether the patched page equals one drawn afresh. It needs `with_python_exposed`."""
    return run_python(page, _DOM_IS_AS_DRAWN)


class Visitor:
    """Opens pages of one host, and notes in `problems` whatever goes wrong in them."""

    def __init__(self, browser, host):
        self.browser, self.host = browser, host
        self.problems = []
        self._contexts = []

    def new_context(self, size=TABLET, settings=None, allow_errors=False, hasty=False, **options):
        """A fresh browser profile.

        `settings` go over DEFAULT_SETTINGS, and are stored unless the profile has some already.
        `allow_errors` is True, or pieces of text that mark the errors which the test expects.
        Unless `hasty`, each tap and key seems to the page to come after a pause for thought.
        Other options are Playwright's, such as service_workers="allow" or color_scheme="dark".
        """
        defaults = {"viewport": size, "has_touch": True, "service_workers": "block"}
        context = self.browser.new_context(**defaults | options)
        self._contexts.append(context)
        stored = json.dumps(DEFAULT_SETTINGS | (settings or {}))
        context.add_init_script(_SEED_SETTINGS % json.dumps(stored))
        context.add_init_script(_REPORT_VIOLATIONS + COUNT_WORKERS)
        if self.host.head_start:
            context.add_init_script(_LEND_SNAPSHOT % json.dumps(self.host.url + HEAD_START))
        if "camera" not in options.get("permissions", ()):
            # An invitation would be announced on the network. See e2e/live.py.
            context.add_init_script("delete window.RTCPeerConnection")
        if not hasty:
            context.add_init_script(_PAUSE_BEFORE_EACH_PRESS)
        self._watch(context, allow_errors)
        return context

    def open_page(self, fragment="", size=TABLET, context=None, wait=True, **options):
        """A page that is ready, at a fragment or a whole link; in a new context unless given one.

        With wait=False it is returned while it still loads. For the options, see `new_context`.
        """
        page = (context or self.new_context(size, **options)).new_page()
        if context:
            page.set_viewport_size(size)
        if fragment.startswith(self.host.url):
            url = fragment
        else:
            url = self.host.url + (fragment and "#" + fragment.split("#", 1)[-1])
        page.goto(url, wait_until="commit")
        return wait_until_ready(page) if wait else page

    def close(self):
        while self._contexts:
            self._contexts.pop().close()

    def _watch(self, context, allow_errors):
        origin = "/".join(self.host.url.split("/")[:3]) + "/"
        expected = [allow_errors] if isinstance(allow_errors, str) else allow_errors or ()

        def on_error(text):
            if expected is not True and not any(piece in text for piece in expected):
                self.problems.append(text)

        def on_console(message):
            # The loan of a snapshot is not the page's request, and fails once the host has stopped.
            if message.type == "error" and not message.location["url"].endswith(HEAD_START):
                on_error(f"console error: {message.text} ({message.location['url']})")

        def on_request(request):
            if not request.url.startswith((origin, f"blob:{origin}", "data:")):
                self.problems.append(f"request to another origin: {request.url}")

        context.on("weberror", lambda failure: on_error(f"page error: {failure.error}"))
        context.on("console", on_console)
        context.on("request", on_request)


@contextmanager
def visit(site=None):
    """A Visitor with a browser and a host of its own. Its problems are printed at the end."""
    with Host(site or load_site()) as host, chromium() as browser:
        visitor = Visitor(browser, host)
        try:
            yield visitor
        finally:
            visitor.close()
            for problem in visitor.problems:
                print(problem)
