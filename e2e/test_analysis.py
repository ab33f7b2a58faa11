"""Learning from a lost game."""

from random import Random

from playwright.sync_api import expect

from chasebox import Match, bots
from chasebox.core import annotated
from e2e.harness import PHONE, PORTRAIT
from e2e.player import Player, sit_down
from tests.support import play_chance

WORKER_MS = 90_000


def lost_game():
    match = Match({"Game": "darebase", "Id": "lesson", "Player1": "Ann", "Computer2": "normal"})
    rng = Random(1)
    while not match.over:
        if match.to_act is None:
            play_chance(match, rng)
        elif match.to_act == 1:
            match.play(match.legal_steps()[0])
        else:
            match.play(bots.choose(match, "normal", seed=1, seconds=None))
    assert match.winners == [2]
    return match


def test_a_lost_game_is_studied_and_its_side_lines_go_to_another_browser(visitor, server):
    player = sit_down(visitor, lost_game().to_link(server.url))
    page, played = player.page, player.match().steps
    player.tap("#dock a[href^='#review']")

    page.wait_for_selector("#do-summary", timeout=WORKER_MS)
    page.set_viewport_size(PHONE)
    player.tap("button#costliest")
    player.press("why:better")
    expect(page.locator("#prompt")).to_contain_text("a better move gives")
    for part in ("#board", "#why-played", "#why-better", "#moves"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    player.press("explained")
    player.tap("#board .spot")
    expect(page.locator("#moves")).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("Escape")
    page.set_viewport_size(PORTRAIT)
    before = int(page.get_attribute(".stage", "data-steps"))
    assert player.match().history[before].seat == 1

    player.press("tab:moves")
    expect(page.locator("#ideas")).to_contain_text("Played", timeout=WORKER_MS)
    expect(page.locator("#thinking")).to_have_count(0, timeout=WORKER_MS)
    expect(page.locator("#board .idea")).to_have_count(3)
    player.tap("#try-0")
    player.press("die:roll6")
    for back in range(1, 4):
        page.keyboard.press("ArrowLeft")
        expect(page.locator(".stage")).to_have_attribute("data-steps", str(before + 2 - back))
    player.press("step:1")
    page.locator("#ideas li:not(:has(em)) [data-act^=try]").first.tap()
    player.press("tab:lines")
    player.press("comment")
    page.fill("#edit-comment", "Next time")
    player.tap("#comment-done")
    lines = page.locator("#lines .level-1")
    expect(lines).to_have_count(2)
    shown = lines.all_inner_texts()

    player.press("more")
    with page.expect_download() as download:
        player.press("export:file")
    file = download.value.path()
    tree = annotated.read(file.read_text("utf-8"))
    assert (tree.match.steps, len(tree.forks(tree.main_line[before]))) == (played, 2)
    assert page.evaluate("Object.keys(localStorage).filter(key => /:game:/.test(key)).length") == 1

    elsewhere = visitor.open_page()
    Player(elsewhere).press("open")
    elsewhere.set_input_files("#file", file)
    expect(elsewhere.locator("#lines .level-1")).to_have_count(2, timeout=WORKER_MS)
    assert elsewhere.locator("#lines .level-1").all_inner_texts() == shown
