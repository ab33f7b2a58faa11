"""Start-up, beside a stock PyScript page on the same runtime."""

import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from urllib.request import Request, urlopen

from playwright.sync_api import Playwright, sync_playwright

from chasebox import Match
from chasebox.site import fetch, pins
from chasebox.site.cache import read_tree
from dev import find_chromium
from e2e.bench.common import Cost, CpuClock, Rows, Site, in_turn, ratios, usual_games
from e2e.harness import CHROMIUM_ARGUMENTS, COUNT_WORKERS, TABLET, wait_for_snapshot
from e2e.harness_server import Host
from e2e.tour import mid_game
from tests.support import GAME_IDS

FIRST_VISITS = 3
LATER_VISITS = 5
_WARMING_VISITS = 2  # the browser keeps compiled code from the second on
STOCK_PAGE = b"""<!doctype html><html data-app="loading"><link rel="icon" href="data:,">
<script type="module" src="assets/core.js"></script>
<script type="py" config='{"interpreter": "./assets/pyodide.mjs"}'>
from pyscript import document
document.body.append("Hello, world")
document.documentElement.dataset.app = "ready"
</script>"""
_WATCH = """console.timeStamp("begun");
window.whenReady = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (document.documentElement.dataset.app != "ready") return;
  observer.disconnect();
  console.timeStamp("ready");
  resolve(performance.now());
}).observe(document, {subtree: true, attributeFilter: ["data-app"]}));"""
_TIME_REVIEW = """async () => {
  const start = performance.now();
  const shown = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((go) => setTimeout(go, 30));
    return (performance.now() - start) / 1000;
  };
  document.querySelector("#dock a[href^='#review']").click();
  return [await shown("button.highlight, #do-summary"), await shown("#do-summary")];
}"""


class Profile:
    """A browser with a disk cache, as people have: without one, compiled code is never kept."""

    def __init__(self, playwright: Playwright, folder: str, host: Host) -> None:
        self.host = host
        self.context = playwright.chromium.launch_persistent_context(
            folder,
            executable_path=find_chromium(),
            args=CHROMIUM_ARGUMENTS,
            viewport=TABLET,
            bypass_csp=host.site["index.html"] == STOCK_PAGE,
        )
        self.context.add_init_script(_WATCH + COUNT_WORKERS)
        self.page = self.context.pages[0]
        self.page.set_default_timeout(300_000)
        self._clock = CpuClock(self.page)
        self.page.wait_for_timeout(2000)  # the browser's own start

    def arrive(self, url: str) -> Cost:
        self.page.goto(url, wait_until="commit")
        wall = self.page.evaluate("whenReady")  # unlike a selector, this does not poll the page
        return Cost(wall, self._clock.between("begun", "ready"))

    def leave(self) -> None:
        self.page.goto("about:blank")
        self.page.wait_for_timeout(500)

    def visit(self, url: str) -> Cost:
        cost = self.arrive(url)
        self.leave()
        return cost

    def settle_in(self) -> None:
        """The visits after which the browser and the page have kept all that they keep."""
        self.arrive(self.host.url)
        if self.page.locator("#home").count():
            self.page.wait_for_selector("#offline-status[data-state=ready]", state="attached")
        if self.page.get_attribute("html", "data-start"):
            wait_for_snapshot(self.page)
        self.leave()
        for _ in range(_WARMING_VISITS):
            self.visit(self.host.url)

    def resumed(self, game_id: str) -> Callable[[], Cost]:
        """Saves a game, and gives what times a visit to it."""
        self.arrive(mid_game(game_id).to_link(self.host.url))
        url = self.page.evaluate("location.href")
        self.leave()
        return partial(self.visit, url)

    def peak_megabytes(self) -> float:
        """Of the largest page process, workers included, since it began. Only Linux tells."""
        session = self.context.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        states = (Path(f"/proc/{p['id']}/status") for p in processes if p["type"] == "renderer")
        peaks = (re.search(r"VmHWM:\s+(\d+)", state.read_text()) for state in states)
        return max(int(peak[1]) for peak in peaks if peak) * 1024 / 1e6


@contextmanager
def fresh_profile(playwright: Playwright, host: Host) -> Iterator[Profile]:
    with tempfile.TemporaryDirectory() as folder:
        profile = Profile(playwright, folder, host)
        with profile.context:
            yield profile


def measure_later_visits(site: Site) -> Rows:
    with sync_playwright() as playwright, ExitStack() as stack:
        hosts = [stack.enter_context(Host(files)) for files in (site, _stock_site())]
        ours, stock = (stack.enter_context(fresh_profile(playwright, host)) for host in hosts)
        for profile in (ours, stock):
            profile.settle_in()
        timers = {f"a saved game, {game_id}": ours.resumed(game_id) for game_id in GAME_IDS}
        links = (_link_to_new_copy(ours.host, number) for number in range(LATER_VISITS))
        timers["a link, decipher"] = lambda: ours.visit(next(links))
        hello = partial(stock.visit, stock.host.url)
        *costs, stock_costs = in_turn([*timers.values(), hello], LATER_VISITS)
        for name, our_costs in zip(timers, costs, strict=True):
            yield f"later visit to {name}, over stock PyScript", ratios(our_costs, stock_costs)


def measure_first_visits(site: Site) -> Rows:
    stock_site = _stock_site()
    with sync_playwright() as playwright, Host(site) as ours, Host(stock_site) as stock:
        for host, files in ((ours, site), (stock, stock_site)):
            _fill_gzip_cache(host, files)
        sent: dict[Host, list[float]] = {ours: [], stock: []}

        def first_visit(host: Host) -> Cost:
            with fresh_profile(playwright, host) as profile:
                host.bytes_sent = 0
                cost = profile.arrive(host.url)
                sent[host].append(host.bytes_sent / 1e6)
                return cost

        costs = in_turn([partial(first_visit, host) for host in sent], FIRST_VISITS)
        yield "first visit, over stock PyScript", ratios(*costs)
        sizes = map(median, sent.values())
        yield "bytes before the first move", "{:.2f} MB against {:.2f}".format(*sizes)


def measure_peak_memory(site: Site) -> Rows:
    with sync_playwright() as playwright, Host(site) as ours, Host(_stock_site()) as stock:
        with fresh_profile(playwright, stock) as profile:
            profile.arrive(stock.url)
            yield "peak memory, stock PyScript", f"{profile.peak_megabytes():.0f} MB"
        with tempfile.TemporaryDirectory() as folder:
            profile = Profile(playwright, folder, ours)
            with profile.context:
                profile.arrive(ours.url)
                yield "peak memory, first visit", f"{profile.peak_megabytes():.0f} MB"
                wait_for_snapshot(profile.page)
                yield "peak memory, making the snapshot", f"{profile.peak_megabytes():.0f} MB"
            profile = Profile(playwright, folder, ours)
            with profile.context:
                profile.arrive(mid_game("darebase").to_link(ours.url))
                yield "peak memory, from the snapshot", f"{profile.peak_megabytes():.0f} MB"
                profile.page.click("[data-act=hint]")
                profile.page.wait_for_selector("#board .hint-route", state="attached")
                yield "peak memory, with a search", f"{profile.peak_megabytes():.0f} MB"


def measure_review(site: Site) -> Rows:
    with sync_playwright() as driver, Host(site) as host, fresh_profile(driver, host) as profile:
        profile.settle_in()
        for game_id in GAME_IDS:
            times = [_time_review(profile, match) for match in usual_games(game_id)[3:6]]
            first, whole = map(median, zip(*times, strict=True))
            yield f"review, {game_id}", f"first finding {first:.1f} s, whole {whole:.1f} s"


def _time_review(profile: Profile, match: Match) -> tuple[float, float]:
    """In a page that has just started, so that its worker has yet to."""
    profile.arrive(match.to_link(profile.host.url))
    profile.page.wait_for_timeout(1000)
    times = profile.page.evaluate(_TIME_REVIEW)
    profile.leave()
    return times


def _link_to_new_copy(host: Host, number: int) -> str:
    match = mid_game("decipher")
    match.set_tag("Id", f"link{number}")
    return match.to_link(host.url)


def _stock_site() -> Site:
    files = read_tree(fetch.npm_package(pins.PYODIDE))
    files |= read_tree(fetch.npm_package(pins.PYSCRIPT) / "dist")
    assets = {f"assets/{name}": content for name, content in files.items()}
    return assets | {"index.html": STOCK_PAGE}


def _fill_gzip_cache(host: Host, files: Site) -> None:
    for name in files:
        with urlopen(Request(host.url + name, headers={"Accept-Encoding": "gzip"})) as response:
            response.read()
