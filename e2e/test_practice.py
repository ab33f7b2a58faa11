"""The daily puzzle, with no network."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from chasebox.games.darebase.presenter.offers import target_of
from chasebox.games.darebase.rules.notation import read_walk
from chasebox.table.features.practice.collection import Collection
from chasebox.table.features.practice.diary import date_of
from e2e.harness import START_TIMEOUT_MS, reload
from e2e.player import Player
from tests.table.fake_host import puzzle_bundle

PUZZLES = Collection(puzzle_bundle())
SAVES = [puzzle for puzzle in PUZZLES.by_game["darebase"] if puzzle.goal == "save"]
DAY = next(day for day in range(21_000, 22_000) if PUZZLES.of_day(day) in SAVES)


def test_the_daily_puzzle_is_solved_offline(new_context, open_page, server):
    context = new_context(service_workers="allow", timezone_id="Asia/Tokyo")
    evening_before = datetime.fromtimestamp(DAY * 86_400 - 3_600, UTC)  # morning in Tokyo
    context.add_init_script(f"Date.now = () => {evening_before.timestamp() * 1000}")
    page = open_page(context=context)
    status = page.locator("#offline-status")
    expect(status).to_have_attribute("data-state", "ready", timeout=START_TIMEOUT_MS)
    server.stop()
    player = Player(reload(page))
    player.tap("a[href='#practice']")
    player.tap("#daily a")
    page.wait_for_selector("#stage-Puzzle")

    puzzle = PUZZLES.of_day(DAY)
    walk = read_walk(puzzle.match().state, puzzle.solutions[0])
    for place, mark in zip(walk.path, walk.marks, strict=True):
        player.tap_spot(target_of(walk.pawn, place))
        if mark:
            player.press("tap:flag")
    player.press("tap:confirm")
    expect(page.locator("#prompt")).to_contain_text("Solved in 1 try. Streak: 1 day.")
    assert page.evaluate(f"localStorage['chasebox:kept:daily:{date_of(DAY)}']") == "1"
