"""The hard computer and the hint, through the real worker."""

from playwright.sync_api import expect

from chasebox import Match
from e2e.player import sit_down

GAME = Match({"Game": "darebase", "Id": "e2e", "Computer2": "hard"}, ["roll1", "roll4", "roll5"])
WORKER_START_MS = 90_000


def test_the_worker_starts_when_needed_gives_a_hint_and_plays(visitor):
    player = sit_down(visitor, GAME.to_link(""))
    page = player.page
    assert page.workers == []
    player.press("hint")
    expect(page.locator("#board .hint-route").first).to_be_attached(timeout=WORKER_START_MS)
    assert player.note().endswith(".")
    player.type_move("1/4:off-c1-c2-c3-c4")
    assert player.wait() == "move"
    assert [entry.seat for entry in player.match().history if entry.seat] == [1, 2]
    assert len(page.workers) == 1


def test_when_the_worker_cannot_start_a_quick_move_is_played(visitor):
    player = sit_down(visitor, GAME.to_link(""), allow_errors=True)
    player.page.context.route("**/worker.js", lambda route: route.abort())
    player.type_move("1/4:off-c1-c2-c3-c4")
    assert player.wait() == "move"
    assert len(player.match().steps) == 9
