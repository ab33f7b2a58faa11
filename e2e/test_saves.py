"""Saves in a real localStorage: tabs, closing, a full disk, backups and a large library."""

import json

from playwright.sync_api import expect

from chasebox import Match
from chasebox.table.store.library import GAME_PREFIX
from chasebox.table.store.save import Save, read
from e2e import tour
from e2e.harness import reload
from e2e.player import Player
from tests.support import GAME_IDS, case_match

GAME = Match({"Game": "darebase", "Id": "e2e", "Dice": "real"}, ["roll1", "roll4", "roll5"])
LINK = GAME.to_link("")
FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)) } catch { size >>= 1 }
  }
}"""
MISS_STORAGE_EVENTS = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def download(page, action):
    with page.expect_download() as started:
        Player(page).press(action)
    return started.value


def test_a_second_tab_follows_and_a_real_fork_keeps_both(new_context, open_page):
    context = new_context()
    first = Player(open_page(LINK, context=context))
    second = Player(open_page(first.page.url, context=context))
    first.type_move("1/4:off-a1")
    expect(second.page.locator(".side-log")).to_contain_text("1/4:off-a1")

    second.page.add_init_script(MISS_STORAGE_EVENTS)
    reload(second.page)
    first.press("die:roll2")
    second.press("die:roll3")
    expect(second.page.locator("#notice")).to_contain_text("Both games are kept")
    assert (first.match().steps[-1], second.match().steps[-1]) == ("roll2", "roll3")


def test_closing_in_an_animation_or_the_computers_turn_loses_no_step(new_context, open_page):
    context = new_context(settings={"speed": "slow"})
    context.add_init_script(
        "window.Worker = class { postMessage() {} terminate() {} }"
    )  # thinks on
    match = Match({"Game": "darebase", "Id": "e2e", "Computer2": "hard"}, GAME.steps)
    player = Player(open_page(match.to_link(""), context=context))
    player.type_move("1/4:off-b1-b2-b3-b4")
    url = player.page.url
    player.page.close()

    player = Player(open_page(url, context=context))
    player.page.wait_for_selector("[data-wait=computer]")
    steps = player.match(at_rest=False).steps
    assert (steps[3], len(steps)) == ("1/4:off-b1-b2-b3-b4", 6)
    player.page.close()

    page = open_page(url, context=context)
    expect(page.locator("[data-wait=computer]")).to_have_attribute("data-steps", "6")


def test_with_full_storage_play_goes_on_and_the_export_restores_elsewhere(open_page):
    page = open_page()
    page.evaluate(FILL_STORAGE)
    tour.open_match(page, GAME)
    Player(page).type_move("1/4:off-a1")
    expect(page.locator("#strip-unsaved")).to_contain_text("Not saved")
    backup = download(page, "backup")

    elsewhere = Player(open_page())
    elsewhere.press("open")
    elsewhere.page.set_input_files("#file", backup.path())
    expect(elsewhere.page.locator("#notice")).to_contain_text("1 game added")
    elsewhere.tap(".save a")
    assert elsewhere.wait() == "real_die"
    assert elsewhere.match().steps == [*GAME.steps, "1/4:off-a1"]


def test_a_thousand_games_fit_beside_a_damaged_one(open_page):
    page = open_page()
    texts = [Save("seed").holding(case_match(game_id), 1e9).to_text() for game_id in GAME_IDS]
    saves = {f"{GAME_PREFIX}{n:010}": texts[n % len(texts)] for n in range(1000)}
    saves[GAME_PREFIX + "f" * 10] = "{broken"
    page.evaluate("saves => Object.assign(localStorage, JSON.parse(saves)) && 0", json.dumps(saves))
    tour.open_match(page, GAME)
    expect(page.locator("#strip-unsaved")).to_have_count(0)
    tour.go(page, "games", ".shelf")
    expect(page.locator(".shelf h2")).to_have_text("1,002 saved games")
    expect(page.locator(".save .picture")).to_have_count(11)
    assert download(page, "raw:" + "f" * 10).path().read_text() == "{broken"


def test_a_name_stays_text_on_the_page_and_in_the_file(open_page):
    names = ['<img src=x id="x">', "\"'&amp;</svg>", "\U0001f419\u05d3\u05e0\u05d4", "../\u202etxt"]
    page = open_page("new/dine-and-dash")
    player = Player(page)
    for name in names:
        player.press("add-person")
        page.fill("#edit-person-name", name)
        player.tap(".sheet [type=submit]")
    player.press("start")
    player.press("tap:roll")
    player.wait()
    shown = [text.strip("\u2068\u2069") for text in page.locator(".seats b").all_text_contents()]
    assert shown == names
    expect(page.locator("#x")).to_have_count(0)
    player.press("sheet:share")
    file = download(page, "save-record")
    assert file.suggested_filename.startswith("dine-and-dash-img-src-x-id-x-amp-svg-\u05d3")
    tags = Match.from_record(file.path().read_bytes()).tags
    assert [tags[f"Player{seat}"] for seat in (1, 2, 3, 4)] == names


def test_it_asks_to_keep_saves_and_explains_the_home_screen_on_ios(new_context, open_page):
    context = new_context()
    context.add_init_script(
        """navigator.standalone = false;
        if (isSecureContext) navigator.storage.persist = async () => { window.asked = true };"""
    )
    page = open_page(context=context)
    expect(page.locator("#home")).to_contain_text("Add to Home Screen")
    tour.open_match(page, GAME)
    assert page.evaluate("window.asked")


def test_two_tabs_that_move_at_once_lose_no_move(new_context, open_page):
    context = new_context()
    first = Player(open_page(LINK, context=context))
    second = Player(open_page(first.page.url, context=context))
    key = GAME_PREFIX + first.page.url.rpartition("/")[2]
    # The second tab reads what it had, as it does until the browser passes a write on.
    second.page.add_init_script(MISS_STORAGE_EVENTS)
    second.page.add_init_script(
        f"""const read = Storage.prototype.getItem, stale = localStorage.getItem("{key}");
        Storage.prototype.getItem = function (key) {{
          return key === "{key}" ? stale : read.call(this, key);
        }};"""
    )
    reload(second.page)
    first.type_move("1/4:off-a1")
    second.type_move("1/4:off-g1")
    first.page.wait_for_function("key => `${key}-2` in localStorage", arg=key)
    texts = first.page.evaluate("key => [localStorage[key], localStorage[`${key}-2`]]", key)
    assert [read(text).to_match().steps[3] for text in texts] == ["1/4:off-g1", "1/4:off-a1"]
