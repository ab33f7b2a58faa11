"""Games by keyboard alone, with the focus always in sight and every move spoken."""

import random

import pytest

from chasebox import Match
from e2e.harness import TABLET
from e2e.player import sit_down
from tests.support import GAME_IDS

COMPUTERS = {f"Computer{seat}": "normal" for seat in (2, 3, 4)}
ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
PRESSES = 30
LISTEN = """() => {
  window.spoken = [];
  const listen = (changes) => spoken.push(...changes.map((each) => each.addedNodes[0].textContent));
  new MutationObserver(listen).observe(document.getElementById("announcer"), {childList: true});
}"""
FOCUSED = """() => {
  const node = document.querySelector("#app :focus-visible");
  const ring = node?.matches(".spot");
  const shows = node && getComputedStyle(node)[ring ? "stroke" : "outlineStyle"];
  if (ring && getComputedStyle(node).filter != "none") return "a ring that Safari would not draw";
  return shows && shows != "none" && (ring ? "spot" : node.tagName);
}"""


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_playing_by_keyboard(visitor, game_id):
    match = Match({"Game": game_id, "Player2": "Robot", "Id": "keys"} | COMPUTERS)
    player = sit_down(visitor, match.to_link(""), TABLET)
    page, rng = player.page, random.Random(1)
    heard_from = len(player.match().steps)
    page.evaluate(LISTEN)
    while not page.evaluate("document.activeElement.matches('.spot, .tray button')"):
        page.keyboard.press("Tab")
    for _ in range(PRESSES):
        if player.wait() == "nothing":
            break
        focused = page.evaluate(FOCUSED)
        assert focused in ("spot", "BUTTON"), player.prompt()
        if focused == "spot":
            page.keyboard.press(rng.choice(ARROWS))
        page.keyboard.press("Enter")
    played = player.match()
    assert sum(entry.seat == 1 for entry in played.history[heard_from:]) > 1
    computer_moves = sum(entry.seat == 2 for entry in played.history[heard_from:])
    assert sum("Robot" in text for text in page.evaluate("spoken")) >= computer_moves > 0


def test_a_sheet_takes_the_focus_and_gives_it_back(open_page):
    page = open_page()
    page.locator("#do-settings").press("Enter")
    assert page.evaluate("document.activeElement.id") == "sheet-title"
    page.locator("[data-act='set:theme:dark']").press("Space")
    assert page.evaluate("document.activeElement.dataset.act") == "set:theme:dark"
    assert page.get_attribute("html", "data-theme") == "dark"
    page.keyboard.press("Escape")
    assert page.evaluate("document.activeElement.id") == "do-settings"
