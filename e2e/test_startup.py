"""From the first byte to `ready`, and everything that can go wrong on the way."""

import json
import threading

import pytest
from playwright.sync_api import expect

from chasebox import Match
from chasebox.site.build import build_site, read_sources
from e2e.harness import retry, wait_for_start, wait_until_ready, with_python_exposed
from e2e.harness_server import path_of, with_python_error, without
from tests.site.test_build import TINY_APP

GAME = Match.from_record('[Game "darebase"] roll1 roll4 roll5')
WASM = "pyodide.asm.wasm"
MOST_BYTES = 4_400_000

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, {
    configurable: true,
    get() { throw new DOMException("Blocked", "SecurityError"); },
  });
}"""


@pytest.fixture
def head_start():
    return None


@pytest.fixture
def let_through(server):
    """Holds Python's largest file back. Each call lets another quarter of it through."""
    gate = threading.Semaphore(0)

    def send(path, body, write):
        if not path.endswith(WASM):
            write(body)
            return
        quarter = len(body) // 4 + 1
        for start in range(0, len(body), quarter):
            gate.acquire()
            write(body[start : start + quarter])

    server.send = send
    yield gate.release
    gate.release(100)


def page_with_clock(context, url):
    context.clock.install()
    page = context.new_page()
    page.goto(url, wait_until="domcontentloaded")
    return page


def wait_for_progress(page, above):
    while page.locator("#splash progress").evaluate("bar => bar.value") <= above:
        assert page.get_attribute("html", "data-app") == "loading"
        page.wait_for_timeout(20)


def test_a_first_visit_fetches_each_file_once_and_within_budget(open_page, server):
    page = open_page(GAME.to_link(server.url))
    expect(page.locator("svg#board")).to_be_visible()
    expect(page.locator("#splash")).to_be_hidden()
    assets = [path for path in server.requests if path.startswith("assets/")]
    assert len(assets) == len(set(assets))
    assert not [path for path in assets if path.endswith((".whl", "installer.bin"))]
    assert not [path for path in server.requests if path.startswith(("pictures/", "licences"))]
    assert server.bytes_sent < MOST_BYTES


def test_the_home_screen_shows_before_python_and_keeps_a_tap(open_page, let_through):
    page = open_page(wait=False, settings={"theme": "dark"})
    page.locator("[data-act=settings]").tap()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("html")).to_have_attribute("data-app", "loading")
    assert page.locator("#splash").bounding_box()["height"] < 10
    let_through(4)
    wait_until_ready(page)
    expect(page.get_by_role("dialog")).to_contain_text("Settings")


def test_the_last_screen_of_an_address_shows_before_python(new_context, open_page, let_through):
    context = new_context()
    paints = json.dumps({"#play/1": "<p>The last board</p>"})
    context.add_init_script(f"try {{ localStorage['chasebox:paint'] = {paints!r} }} catch {{}}")
    known = open_page("play/1", context=context, wait=False)
    expect(known.locator("#app")).to_have_text("The last board")
    expect(known.locator("#app")).to_be_visible()
    unknown = open_page("play/2", context=context, wait=False)
    expect(unknown.locator(".splash-name")).to_be_visible()
    expect(unknown.locator("#app")).to_be_empty()


def test_a_slow_download_moves_the_bar_and_is_no_hang(new_context, server, let_through):
    page = page_with_clock(new_context(), server.url)
    for _ in range(3):
        # Fixed shares would depend on the files' sizes, and could be passed by an earlier quarter.
        share = page.locator("#splash progress").evaluate("bar => bar.value")
        let_through()
        wait_for_progress(page, above=share)
        page.clock.run_for(15_000)
    wait_for_progress(page, above=0.45)
    expect(page.locator("html")).to_have_attribute("data-app", "loading")
    let_through()
    wait_until_ready(page)


def test_a_hang_ends_in_a_message_and_retry_works(new_context, server, let_through):
    page = page_with_clock(new_context(allow_errors=True), server.url)
    while page.get_attribute("html", "data-app") == "loading":  # until the other files are in
        page.clock.run_for(31_000)
    expect(page.get_by_role("alert")).to_contain_text("taking too long")
    server.send = None
    retry(page)


@pytest.mark.parametrize("lost", [WASM, "start.bin", "core.js", "boot.js", "assets.js"])
def test_a_missing_file_is_reported(open_page, server, site, lost):
    server.deploy(without(site, lost))
    page = open_page(wait=False, allow_errors=True)
    assert wait_for_start(page) == "failed"
    expect(page.get_by_role("alert")).to_contain_text("did not arrive")
    expect(page.get_by_role("button", name="Retry")).to_be_focused()


def test_one_dropped_connection_does_not_stop_a_start(open_page, server):
    def drop_once(path, body, write):
        if path.endswith(WASM):
            server.send = None
            write(body[:100_000])
            raise ConnectionResetError
        write(body)

    server.send = drop_once
    open_page(allow_errors="Failed to load resource")
    assert len([path for path in server.requests if path.endswith(WASM)]) == 2


def test_webassembly_that_will_not_compile_is_reported(open_page, server, site):
    server.deploy(site | {path_of(site, WASM): b"\0asm from the future"})
    page = open_page(wait=False, allow_errors="WebAssembly")
    assert wait_for_start(page) == "failed"
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old")


def test_a_python_error_is_reported_and_retry_keeps_the_link(open_page, server, site):
    server.deploy(with_python_error(site))
    page = open_page(GAME.to_link(server.url), wait=False, allow_errors="ZeroDivisionError")
    assert wait_for_start(page) == "failed"
    expect(page.get_by_role("alert")).to_contain_text("ZeroDivisionError: division by zero")
    server.deploy(site)
    expect(retry(page).locator("svg#board")).to_be_visible()


def test_it_starts_with_all_storage_blocked(new_context, open_page, server):
    context = new_context()
    context.add_init_script(BLOCK_STORAGE)
    page = open_page(GAME.to_link(server.url), context=context)
    expect(page.locator("svg#board")).to_be_visible()


def test_lockdown_mode_is_named(new_context, open_page):
    context = new_context(allow_errors="WebAssembly")
    context.add_init_script("delete window.WebAssembly")
    page = open_page(context=context, wait=False)
    expect(page.get_by_role("alert")).to_contain_text("turn Lockdown Mode off for this site")


def test_a_fatal_error_in_python_is_reported_and_retry_returns_to_the_game(open_page, server, site):
    server.deploy(with_python_exposed(site))
    page = open_page(GAME.to_link(server.url), allow_errors=True)
    page.evaluate("code => { setTimeout(() => python.runPython(code)) }", "import os; os.abort()")
    expect(page.get_by_role("alert")).to_contain_text("Chasebox has stopped")
    expect(page.get_by_role("button", name="Go to the home screen")).to_be_visible()
    expect(retry(page).locator("svg#board")).to_be_visible()


def test_a_failure_is_told_in_the_chosen_language(open_page, server):
    sources = read_sources()
    made_up = {"locales/eo.po": b'msgid "Retry"\nmsgstr "Ree </script>"\n'}
    site = build_site(sources._replace(package=TINY_APP | made_up))
    server.deploy(without(site, "boot.js"))
    page = open_page(wait=False, allow_errors=True, settings={"language": "eo"})
    expect(page.get_by_role("button", name="Ree </script>")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("did not arrive")  # which is not translated
