"""Later starts from a snapshot that the device has made, and plain starts when it is no good."""

import pytest
from playwright.sync_api import expect

from chasebox import Match
from e2e.harness import reload, retry, run_python, wait_for_snapshot, with_python_exposed
from e2e.harness_server import path_of, with_file
from e2e.player import Player

GAME = Match({"Game": "darebase", "Player1": "Wilhelmina"}, ["roll1", "roll4", "roll5"])
_KEPT = """
  const cache = await caches.open((await caches.keys()).find((name) => name.includes("snapshot")));
  const [key] = await cache.keys(), kept = await cache.match(key);
  let bytes = new Uint8Array(await kept.arrayBuffer()), seal = kept.headers.get("Seal");"""
SPOIL = f"""async () => {{ {_KEPT}
  const resealed = async () => seal.replace(
    /[\\d,]+/, new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)));
  %s;
  await cache.put(key, new Response(bytes, {{ headers: {{ Seal: seal }} }}));
}}"""
HOLDS = f"""async (words) => {{ {_KEPT}
  const text = new TextDecoder("latin1").decode(bytes);
  return words.filter((word) => text.includes(word));
}}"""
FAULTS = {
    "cut": "bytes = bytes.slice(0, 1e6)",
    "altered": "bytes[5e6] ^= 1",
    "of another build": "seal = seal.replace(/app-\\w+/, 'app-000000000000')",
    "refused by Pyodide": "bytes[0] ^= 1; seal = await resealed()",
}
NO_ROOM = b"""Cache.prototype.put = async () => {
  throw new DOMException("No room", "QuotaExceededError");
};"""


def start_of(page):
    return page.get_attribute("html", "data-start")


@pytest.fixture
def head_start():
    return None


@pytest.fixture
def first_visit(open_page, server, site):
    def visit(site=site, **options):
        server.deploy(with_python_exposed(site))
        page = open_page(GAME.to_link(""), service_workers="allow", **options)
        assert start_of(page) == "plain"
        return wait_for_snapshot(page)

    return visit


def test_it_holds_nothing_of_a_user_and_no_two_starts_are_alike(first_visit, server):
    page = first_visit(locale="de-DE")
    server.stop()
    drawn = []
    for _ in range(2):
        assert start_of(reload(page)) == "snapshot"
        page.goto(f"{server.url}#new/darebase")
        expect(page.locator("#do-start")).not_to_have_text("Start")
        page.evaluate("localStorage.removeItem('chasebox:secret')")
        Player(page).press("start")
        secret = page.wait_for_function("() => localStorage['chasebox:secret']").json_value()
        others = run_python(page, "import os, random; [random.random(), os.urandom(16).hex()]")
        drawn += [Player(page).match().tags["Id"], secret, *others]
    assert len(set(drawn)) == len(drawn)
    assert page.evaluate("workerCounts.started") == 0, "it is made once"
    words = ["chasebox.core.match", "Wilhelmina", "Neue Partie", "de_DE", "de-DE"]
    assert page.evaluate(HOLDS, words) == words[:1]


def test_one_that_is_no_good_gives_a_plain_start_and_is_made_again(first_visit):
    page = first_visit()
    for name, fault in FAULTS.items():
        page.evaluate(SPOIL % fault)
        assert start_of(reload(page)) == "plain", name
        expect(page.locator("#board")).to_be_visible()
        wait_for_snapshot(page)
    assert start_of(reload(page)) == "snapshot"


def test_with_no_room_it_is_tried_once_a_visit_and_the_worker_still_thinks(first_visit, site):
    script = path_of(site, "worker.js")
    page = first_visit(with_file(site, script, NO_ROOM + site[script]))
    assert page.evaluate("workerCounts") == {"started": 1, "ended": 1}
    assert start_of(reload(page)) == "plain"
    Player(page).press("hint")
    expect(page.locator("#board .hint-route").first).to_be_attached()
    assert len(page.workers) == 1


def test_retry_after_python_has_died_is_a_plain_start(first_visit):
    page = reload(first_visit(allow_errors=True))
    page.evaluate("code => { setTimeout(() => python.runPython(code)) }", "import os; os.abort()")
    assert start_of(retry(page)) == "plain"
