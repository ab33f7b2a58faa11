"""Back closes an open sheet, and a sheet leaves nothing behind in the history."""

import pytest
from playwright.sync_api import expect

from e2e import tour
from e2e.harness import reload
from e2e.player import Player
from tests.support import case_match

ENTRIES_SO_FAR = """navigation.entries().slice(0, navigation.currentEntry.index + 1)
  .map((entry) => new URL(entry.url).hash.split("/")[0]).join()"""


def expect_history(page, *screens):
    page.wait_for_function(f"wanted => {ENTRIES_SO_FAR} == wanted", arg=",".join(screens))


@pytest.fixture
def player(open_page):
    page = open_page()
    tour.open_match(page, case_match("darebase", 7))
    return Player(page)


def test_back_closes_a_sheet_and_then_leaves_the_game(player):
    page = player.page
    player.press("sheet:menu")
    player.press("sheet:players")
    page.go_back()
    expect(page.locator(".sheet")).to_have_count(0)
    expect(page.locator("#board")).to_be_visible()
    page.go_back()
    expect(page.locator("#home")).to_be_visible()


def test_closing_reloading_and_going_forward_leave_no_entry(player):
    page = player.page
    for leave in (lambda: player.press("close"), lambda: reload(page)):
        player.press("sheet:menu")
        expect_history(page, "", "#play", "#play")
        leave()
        expect_history(page, "", "#play")
    page.go_forward()
    expect_history(page, "", "#play")


def test_a_screen_that_is_opened_from_a_sheet_takes_its_entry(player):
    page = player.page
    player.press("sheet:results")
    player.tap(".sheet a[href^='#review']")
    expect_history(page, "", "#play", "#review")
    page.wait_for_selector("#stage-Replay")
    page.go_back()
    player.press("sheet:results")
    player.press("rematch")
    expect_history(page, "", "#play", "#play")
    page.go_back()
    expect(page.locator("[data-wait=nothing]")).to_be_visible()


def test_an_address_that_is_typed_over_a_sheet_and_replaced_leaves_no_entry(player):
    page = player.page
    player.press("sheet:menu")
    page.wait_for_selector(".sheet")
    tour.go(page, "v1g0zzabc", ".sheet [role=alert]")
    page.go_back()
    expect(page.locator(".sheet")).to_have_count(0)
    expect(page.locator("#home")).to_be_visible()
    page.go_back()
    expect_history(page, "", "#play")
    expect(page.locator("#board")).to_be_visible()
