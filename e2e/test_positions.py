"""A position is set up by finger and keyboard, sent to another profile, and played there."""

from playwright.sync_api import expect

from e2e.harness import reload
from e2e.player import Player


def test_set_up_send_and_play(open_page):
    page = open_page("new/darebase")
    ann = Player(page)
    ann.tap(".segment:has-text('Classic')")
    ann.press("more-options")
    ann.tap("#to-editor")
    ann.tap_spot("B1")
    ann.tap_spot("d4")
    ann.press("take:flag")
    ann.tap_spot("c6")
    expect(page.locator("#position-status")).to_contain_text("must add up to 8, not 7")
    page.locator("#do-flip\\:bearsB1").press("Space")
    page.locator("#do-take\\:Y2").press("Enter")
    page.locator("#spot-d4").focus()
    for key in ("ArrowUp", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    for index, face in enumerate("136"):
        page.select_option(f"#edit-value\\:die{index}", face)
    reload(page)
    ann.press("share")

    bo = Player(open_page(page.input_value("#edit-link")))
    assert bo.wait() == "move"
    position = bo.match().position()
    assert (position["power"], position["bearers"]) == (["Y2", "B1"], ["B1"])
    assert (position["pawns"]["Y2"], position["flags"]) == ("e5", ["f6"])
    bo.dismiss_notice()
    bo.type_move("1/3:d4-d5-d6-d7")
    assert bo.match().steps[0] == "1/3:d4-d5-d6-d7"
