"""What only a browser can show of zooming, idle motion and sitting face to face."""

import pytest

from chasebox import Match
from chasebox.games.decipher.presenter.lessons import LESSONS
from e2e.harness import PHONE, PORTRAIT
from e2e.player import centre, sit_down

START = Match.from_record(LESSONS[0].record)
CHASE = Match({**START.tags, "Hands": "open"}, START.steps)
IDLE_ENDS = """document.getAnimations().filter((each) => each.effect.target.closest(".idle"))
  .map((each) => each.effect.getComputedTiming().endTime)"""


def test_two_fingers_zoom_one_pans_and_a_tap_still_lands(visitor, server):
    player = sit_down(visitor, CHASE.to_link(server.url), PHONE)
    page = player.page
    touch = page.context.new_cdp_session(page)

    def slide(*moments):
        for kind, pixels in zip(("Start", "Move", "End"), (*moments, ()), strict=True):
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(pixels)]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def view():
        matrix = "board => (({a, e}) => [a, e])(board.getScreenCTM())"
        return page.eval_on_selector("#board", matrix)

    (whole, _), (x, y) = view(), centre(page, "#board")
    slide([(x - 40, y), (x + 40, y)], [(x - 80, y), (x + 80, y)])
    scale, left = view()
    assert scale == pytest.approx(2 * whole, rel=0.02)
    slide([(x, y)], [(x + 60, y)])
    assert view() == pytest.approx([scale, left + 60], abs=1)
    assert (page.evaluate("visualViewport.scale"), page.locator("#note").count()) == (1, 0)

    player.press("tap:hand2")
    player.tap_spot("f15")
    player.press("tap:confirm")
    assert player.match().steps[len(START.steps)].endswith("-f15")


def test_idle_motion_ends_by_itself_and_obeys_reduced_motion(visitor, server):
    page = sit_down(visitor, CHASE.to_link(server.url), settings={"speed": "normal"}).page
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(IDLE_ENDS) == []
    page.emulate_media(reduced_motion="no-preference")
    assert page.evaluate(IDLE_ENDS) == [11_000]


def test_face_to_face_the_box_for_typing_is_at_the_movers_end(visitor, server):
    match = Match({"Game": "darebase"}, ["roll1", "roll4", "roll5"])
    player = sit_down(visitor, match.to_link(server.url), PORTRAIT, settings={"typing": True})
    for action in ("sheet:menu", "sheet:settings", "option:face-to-face"):
        player.press(action)
    player.page.keyboard.press("Escape")

    def is_below_the_board():
        return centre(player.page, "#move-box")[1] > centre(player.page, "#board")[1]

    assert is_below_the_board()
    player.type_move("1/4:off-b1")
    assert (player.wait(), is_below_the_board()) == ("move", False)
