"""A tap or a key that was meant for what was there before does nothing."""

import pytest
from playwright.sync_api import expect

from chasebox import Match
from e2e import tour
from e2e.hand import Hand
from e2e.harness import PHONE, TABLET
from e2e.player import Player, centre
from tests.support import case_match

CONFIRM, COVER = "[data-act='tap:confirm']", "#uncover"
UNDER_THE_FINGER = "at => document.elementFromPoint(...at).closest('[data-act]')?.dataset.act"


@pytest.fixture
def page(open_page):
    return open_page(size=PHONE, hasty=True)


def under(hand):
    return hand.page.evaluate(UNDER_THE_FINGER, hand.pixel)


def hold_cover(hand):
    hand.touch("Start", centre(hand.page, COVER), after=2)
    hand.page.wait_for_selector(".stage[data-wait=move]")
    hand.touch("End", after=0.8)


def ready_to_confirm(page):
    match = tour.mid_game("decipher")
    tour.open_match(page, match)
    hand = Hand(page)
    hold_cover(hand)
    hand.tap(".tray [data-act^='tap:'] >> nth=3")
    while not page.locator(CONFIRM).count():
        hand.tap("#board .spot")
    return hand


def test_no_taps_at_any_pace_show_the_next_hand(page):
    hand, player = ready_to_confirm(page), Player(page)
    hand.tap(CONFIRM)
    assert (player.wait(), under(hand)) == ("hand-over", None)
    for place in (hand.pixel, centre(page, COVER)):
        hand.pixel = place
        for pause in (0.1, 0.5, 1.5, 3):
            hand.tap_again(after=pause)
    assert player.wait() == "hand-over"
    hold_cover(hand)
    assert not page.locator(".tray [aria-pressed=true]").count(), "lifting the finger is no tap"


@pytest.mark.parametrize("key", ["Enter", " "])
def test_only_a_key_that_is_held_shows_the_next_hand(page, key):
    hand, player = ready_to_confirm(page), Player(page)
    page.focus(CONFIRM)
    hand.key(key)
    assert player.wait() == "hand-over"
    expect(page.locator(COVER)).to_be_focused()
    for _ in range(3):
        hand.key(key)
    assert player.wait() == "hand-over"
    page.keyboard.down(key)
    page.wait_for_selector(".stage[data-wait=move]")
    page.keyboard.up(key)


def test_hurrying_to_the_end_neither_starts_a_rematch_nor_closes_the_results(page):
    page.set_viewport_size(TABLET)
    match = case_match("darebase", 7)
    tour.open_match(page, match)
    hand, last = Hand(page), match.steps[-1]
    hand.pixel = centre(page, "[data-act=rematch]")
    match.undo()
    match.set_tag("Id", "unfinished")
    tour.open_match(page, match)
    address = page.url
    hand.tap_again(after=2)
    hand.tap_again(after=0.4)
    page.evaluate(
        """(step) => {
          const box = document.querySelector("#move-box input");
          box.value = step;
          box.dispatchEvent(new Event("input", {bubbles: true}));
          box.form.requestSubmit();
        }""",
        last,
    )
    page.wait_for_selector(".standings")
    assert under(hand) == "close"
    for _ in range(5):
        hand.tap_again(after=0.4)
    expect(page.locator(".standings")).to_be_visible()
    page.evaluate("document.querySelector('.scrim').click()")
    assert under(hand) == "rematch"
    for _ in range(5):
        hand.tap_again(after=0.4)
    assert page.url == address
    hand.tap_again(after=1.1)
    assert page.url != address


def test_a_second_tap_does_not_close_the_sheet_that_the_first_opened(page):
    hand = Hand(page)
    hand.tap("#do-settings")
    assert under(hand) == "close"
    hand.tap_again(after=0.5)
    expect(page.locator(".sheet")).to_be_visible()
    hand.tap(".sheet [data-act='set:theme:dark']", after=0.1)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_two_taps_on_a_bin_delete_one_game(page):
    for name in "abc":
        tour.open_match(page, Match({"Game": "dine-and-dash", "Id": name}))
    tour.go(page, "games", ".shelf")
    hand, bins = Hand(page), "[data-act^='delete:']"
    hand.tap(bins)
    assert under(hand).startswith("delete:")
    hand.tap_again(after=0.5)
    expect(page.locator(bins)).to_have_count(2)


def test_a_key_does_not_undo_itself_on_a_button_that_changes_its_meaning(page):
    tour.open_match(page, tour.mid_game("darebase"))
    tour.go(page, page.url.partition("#")[2].replace("play", "replay"), "[data-act=autoplay]")
    hand, button = Hand(page), page.locator("[data-act=autoplay]")
    button.focus()
    hand.key()
    hand.key(after=0.5)
    expect(button).to_have_text("Pause")


def test_a_held_key_acts_once_except_on_the_steps_of_a_replay(page):
    tour.open_match(page, Match({"Game": "darebase", "Dice": "real"}))
    hand, player = Hand(page), Player(page)
    page.focus("#do-die-3")
    hand.key(repeats=4)
    assert player.match().steps == ["roll3"]
    hand.tap("#do-die-4")
    hand.tap_again(after=0.3)
    assert player.match().steps == ["roll3", "roll4"]
    hand.tap_again(after=1.2)
    assert player.match().steps == ["roll3", "roll4", "roll4"]

    tour.go(page, page.url.partition("#")[2].replace("play", "replay"), "[data-act='step:1']")
    page.focus("[data-act='step:1']")
    hand.key(repeats=2)
    expect(page.locator(".stage")).to_have_attribute("data-steps", "3")
    hand.tap("[data-act='step:-1']")
    hand.tap_again(after=0.1)
    expect(page.locator(".stage")).to_have_attribute("data-steps", "1")
