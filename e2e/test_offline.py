"""Playing with no network, and moving from one deployed version to the next."""

import re

import pytest
import zxingcpp
from PIL import Image, ImageOps
from playwright.sync_api import expect

from chasebox import Match
from chasebox.core.registry import LISTINGS
from chasebox.site.build import build_site, read_sources
from chasebox.table import jobs
from e2e.harness import (
    START_TIMEOUT_MS,
    reload,
    retry,
    run_python,
    wait_for_snapshot,
    wait_for_start,
    wait_until_ready,
    with_python_exposed,
)
from e2e.harness_server import files_to_keep, path_of, with_python_error, without
from e2e.player import Player

GAME = Match.from_record('[Game "darebase"] roll1 roll4 roll5')
UPDATE_BUTTON = "button[data-act=update]"

FINISH_UPDATE_CHECK = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const newer = registration.installing;
  while (newer?.state === "installing") await new Promise((go) => setTimeout(go, 20));
}"""
OPEN_AN_OLD_FILE = """
    from chasebox.browser import packages
    from chasebox.core.formats.decoding import decode

    await packages.load("charset_normalizer")
    decode("Zoë Müller is café-bound".encode("cp1252"))
"""
GREET_AND_WAIT = """() => new Promise((answered) => {
  const { serviceWorker } = navigator;
  serviceWorker.addEventListener("message", () => answered());
  serviceWorker.controller.postMessage({ type: "hello", ...document.documentElement.dataset });
})"""
KEPT_FILES = """async () => {
  const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(opened.map((cache) => cache.keys()));
  return requests.flat().map((request) => request.url);
}"""


@pytest.fixture(scope="module")
def versions(site):
    """This version of the site, and a later one."""
    sources = read_sources()
    later = sources._replace(static=sources.static | {"css/later.css": b"/* later */"})
    return with_python_exposed(site), with_python_exposed(build_site(later))


@pytest.fixture
def visited(open_page, server, versions):
    """The home screen of the first version, once it says that it is ready for offline play."""
    server.deploy(versions[0])
    page = open_page(service_workers="allow")
    expect_offline_state(page, "ready")
    return page


def expect_offline_state(page, state):
    status = page.locator("#offline-status")
    expect(status).to_have_attribute("data-state", state, timeout=START_TIMEOUT_MS)


def version_of(site):
    return re.search(r'data-version="(\w+)"', site["index.html"].decode())[1]


def running_version(page):
    return page.get_attribute("html", "data-version")


def accept_update(page):
    with page.expect_navigation():
        page.locator(UPDATE_BUTTON).tap(timeout=START_TIMEOUT_MS)
    wait_until_ready(page)


def assert_the_worker_answers(page):
    request = jobs.encoded(jobs.ChooseMove(GAME.to_packed(), "easy"))
    code = f"""
        import asyncio
        from chasebox.browser.worker import Thinker

        step = asyncio.Future()
        Thinker().ask({request!r}, step.set_result, step.cancel, print)
        await step
    """
    GAME.copy().play(jobs.decoded(run_python(page, code)))


def scanned_qr_code(page, text):
    rows = run_python(page, f"from chasebox.browser.qr import qr_rows; await qr_rows({text!r})")
    shades = bytes(0 if dark else 255 for row in rows for dark in row)
    image = ImageOps.expand(Image.frombytes("L", (len(rows), len(rows)), shades), 4, 255)
    return zxingcpp.read_barcode(ImageOps.scale(image, 4, Image.Resampling.NEAREST)).text


def test_after_one_visit_everything_works_with_the_server_stopped(visited, open_page, server):
    context = visited.context
    context.new_cdp_session(visited).send("Network.clearBrowserCache")
    visited.close()
    server.stop()

    page = open_page(f"{server.url}?utm_source=chat", context=context)
    expect_offline_state(page, "ready")
    assert page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
    player = Player(page)
    for game in LISTINGS:
        page.goto(Match.from_record(f'[Game "{game}"]').to_link(server.url))
        player.press(f"rules:{game}")
        expect(page.get_by_role("dialog")).to_contain_text("How to play")
    assert_the_worker_answers(page)
    assert run_python(page, OPEN_AN_OLD_FILE) == "Zoë Müller is café-bound"
    assert "Mozilla Public License" in page.evaluate("fetch('licences.txt').then((r) => r.text())")
    page.goto(GAME.to_link(server.url).replace("#", "%23"), wait_until="commit")
    expect(page.locator("svg#board")).to_be_visible(timeout=START_TIMEOUT_MS)
    assert scanned_qr_code(page, GAME.to_link(server.url)) == GAME.to_link(server.url)


def test_an_update_is_offered_whole_and_another_tab_keeps_its_version(
    visited, open_page, server, versions
):
    old, new = versions
    other_tab = open_page(context=visited.context)
    visited.context.new_cdp_session(visited).send("Network.clearBrowserCache")
    server.deploy(new)
    server.requests.clear()
    visited.evaluate(FINISH_UPDATE_CHECK)
    expect(visited.locator(UPDATE_BUTTON)).to_be_visible()
    fetched = {path for path in server.requests if path.startswith("assets/")}
    assert fetched == new.keys() - old.keys()
    assert path_of(new, "pyodide.asm.wasm") not in fetched

    server.stop()
    assert running_version(visited) == version_of(old)
    accept_update(visited)
    assert running_version(visited) == version_of(new)
    expect_offline_state(visited, "ready")

    expect(other_tab.locator(UPDATE_BUTTON)).to_be_visible()
    assert running_version(other_tab) == version_of(old)
    assert_the_worker_answers(other_tab)
    visited.close()
    accept_update(other_tab)
    expect_offline_state(other_tab, "ready")
    assert running_version(other_tab) == version_of(new)
    if other_tab.get_attribute("html", "data-start") == "plain":  # or the first tab has made it
        wait_for_snapshot(other_tab)
    kept = other_tab.evaluate(KEPT_FILES)
    assert len(kept) == len(files_to_keep(new)) + 1
    assert server.url + path_of(new, "app.bin").replace("app.bin", "snapshot") in kept


@pytest.mark.parametrize("fault", ["a file", "the page"])
def test_a_broken_update_leaves_the_old_version_working(visited, server, versions, fault):
    # Two faults in one browser would add up to a whole version: it keeps what did arrive.
    old, new = versions
    answered_with_html = new | {path_of(new, "app.bin"): new["index.html"]}
    deploys = {
        "a file": [without(new, "app.bin"), answered_with_html],
        "the page": [new | {"index.html": old["index.html"]}],
    }
    for broken in deploys[fault]:
        server.deploy(broken)
        visited.evaluate(FINISH_UPDATE_CHECK)
        assert visited.evaluate("navigator.serviceWorker.ready.then((ready) => !ready.waiting)")

    server.stop()
    expect_offline_state(reload(visited), "ready")
    assert running_version(visited) == version_of(old)

    server.start()
    server.deploy(new)
    visited.evaluate(FINISH_UPDATE_CHECK)
    expect(visited.locator(UPDATE_BUTTON)).to_be_visible()


def test_an_interrupted_update_fetches_only_what_is_still_missing(visited, server, versions):
    new = versions[1]
    server.deploy(without(new, "worker.js"))
    visited.evaluate(FINISH_UPDATE_CHECK)
    visited.evaluate(GREET_AND_WAIT)  # as any visit does, and old files are deleted then
    visited.context.new_cdp_session(visited).send("Network.clearBrowserCache")
    server.deploy(new)
    server.requests.clear()
    visited.evaluate(FINISH_UPDATE_CHECK)
    expect(visited.locator(UPDATE_BUTTON)).to_be_visible()
    assert {path for path in server.requests if "assets/" in path} == {path_of(new, "worker.js")}


def test_retry_leaves_a_kept_version_that_cannot_start(open_page, server, versions):
    old, new = versions
    server.deploy(with_python_error(old))
    page = open_page(wait=False, service_workers="allow", allow_errors="ZeroDivisionError")
    assert wait_for_start(page) == "failed"
    page.evaluate("navigator.serviceWorker.register('service-worker.js')")
    page.evaluate("navigator.serviceWorker.ready")
    server.deploy(new)
    page.evaluate(FINISH_UPDATE_CHECK)
    page.reload()
    assert (wait_for_start(page), running_version(page)) == ("failed", version_of(old))
    assert running_version(retry(page)) == version_of(new)


def test_a_page_that_loads_during_a_deploy_is_offered_the_new_version(open_page, server, versions):
    old, new = versions
    server.deploy(old | new | {"index.html": old["index.html"]})

    def finish_the_deploy(path, body, write):
        server.deploy(old | new)
        write(body)

    server.send = finish_the_deploy
    page = open_page(service_workers="allow")
    assert running_version(page) == version_of(old)
    accept_update(page)
    assert running_version(page) == version_of(new)


def test_a_failed_first_download_is_told_and_made_good_later(open_page, server, versions):
    server.deploy(without(versions[0], "installer.bin"))
    page = open_page(service_workers="allow", allow_errors="404")
    expect_offline_state(page, "failed")
    with pytest.raises(Exception, match=r"installer\.bin: HTTP 404"):
        scanned_qr_code(page, "Zoë")

    server.deploy(versions[0])
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_offline_state(page, "ready")
    assert scanned_qr_code(page, "Zoë") == "Zoë"


@pytest.mark.parametrize(
    ("browser_quirk", "state"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "insecure"),
        ("delete Navigator.prototype.serviceWorker", "unsupported"),
    ],
)
def test_the_page_says_why_it_cannot_be_kept(new_context, open_page, browser_quirk, state):
    context = new_context(service_workers="allow")
    context.add_init_script(browser_quirk)
    expect_offline_state(open_page(context=context), state)
