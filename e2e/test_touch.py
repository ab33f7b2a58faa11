"""Fingers, rotation, motion and staying awake."""

from playwright.sync_api import expect

from chasebox import Match
from e2e import tour
from e2e.hand import Hand
from e2e.harness import PHONE, PORTRAIT, wait_until_ready
from e2e.player import Player, centre

DINE = Match({"Game": "dine-and-dash", "Id": "e2e"}).to_link("")
DAREBASE = Match({"Game": "darebase", "Dice": "real"}, ["roll1", "roll4", "roll5"]).to_link("")
# Every animation of a step: those that the page starts itself, but for the banner's.
RUNNING = """document.getAnimations()
  .filter((each) => each.constructor == Animation && each.effect.target.id != "banner").length"""
# Both clicks are made at once, so that no slow machine can part them.
DOUBLE_TAP = """(button) => {
  const box = button.getBoundingClientRect();
  const place = {clientX: box.x, clientY: box.y};
  const click = () => new MouseEvent("click", {bubbles: true, detail: 1, ...place});
  for (const event of [click(), click()]) document.getElementById(button.id).dispatchEvent(event);
}"""
COUNT_CLICKS = "window.clicks = 0; addEventListener('click', () => clicks++)"


def test_a_finger_in_play_acts_once_and_without_waiting_for_a_click(open_page):
    page = open_page(Match({"Game": "darebase", "Dice": "real"}).to_link(""), hasty=True)
    player, hand = Player(page), Hand(page)
    page.evaluate(COUNT_CLICKS)
    hand.tap("#do-die-3")
    hand.tap("#do-die-3", after=0.1)
    hand.tap("#do-die-4")
    hand.tap("#do-die-5")
    pawns = player.spots()
    hand.tap("#board .spot")
    assert player.match().steps == ["roll3", "roll4", "roll5"]
    assert len(player.spots()) > len(pawns)
    hand.tap("#do-hint")
    page.wait_for_selector("#note")
    assert page.evaluate("clicks") == 1


def test_a_slide_a_pinch_and_a_cancelled_touch_are_no_taps(open_page):
    page = open_page(DINE)
    hand = Hand(page)
    for selector in ("#board .spot", "#dock .primary"):
        x, y = centre(page, selector)
        hand.touch("Start", (x, y), after=1)
        hand.touch("Move", (x + 30, y))
        hand.touch("End")
        hand.touch("Start", (x, y), after=1)
        hand.touch("Start", (x, y), (x + 20, y))
        hand.touch("End")
        hand.touch("Start", (x, y), after=1)
        hand.touch("Cancel")
    assert Player(page).match().steps == []
    hand.tap("#board .spot")
    assert Player(page).match().steps[0].startswith("roll")


def test_a_tap_on_the_board_takes_the_focus_from_the_move_box(open_page):
    player = Player(open_page(DAREBASE, settings={"typing": True}))
    pawns = player.spots()
    player.tap("#move-box input")
    expect(player.page.locator("#move-box input")).to_be_focused()
    player.tap_spot(pawns[0])
    expect(player.page.locator("#move-box input")).not_to_be_focused()
    assert len(player.spots()) > len(pawns)


def test_fingers_alone_never_bring_up_a_focus_ring(open_page):
    player = Player(open_page(tour.mid_game("decipher").to_link("")))
    player.dismiss_notice()
    player.press("reveal")
    player.press("tap:discards")
    player.tap_pixel(20, 400)
    player.page.wait_for_selector(".sheet", state="detached")
    assert player.page.locator(":focus").count() == 1
    assert player.page.locator(":focus-visible").count() == 0


def test_a_quick_second_tap_does_not_act_again_or_zoom(open_page):
    player = Player(open_page(DAREBASE))
    player.type_move("1/4:off-a1")
    player.page.locator("#do-die-3").evaluate(DOUBLE_TAP)
    assert player.match().steps[4:] == ["roll3"]
    expect(player.page.locator("#do-die-3")).to_have_css("touch-action", "manipulation")
    expect(player.page.locator("#board")).to_have_css("touch-action", "pinch-zoom")
    viewport = player.page.get_attribute("meta[name=viewport]", "content")
    assert "user-scalable" not in viewport
    assert "maximum-scale" not in viewport


def test_a_near_miss_snaps_and_rotation_keeps_a_half_built_move(open_page):
    player = Player(open_page(DAREBASE, PHONE))
    pawns = player.spots()
    box = player.page.locator("#board .spot").first.bounding_box()
    player.tap_pixel(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 - 27)
    squares = player.spots()
    assert len(squares) > len(pawns)
    player.page.set_viewport_size({"width": PHONE["height"], "height": PHONE["width"]})
    assert player.spots() == squares
    player.tap_spot("c3")
    player.page.set_viewport_size(PORTRAIT)
    player.press("tap:confirm")
    assert player.match().steps[3].endswith("c3")


def test_a_move_is_animated_unless_motion_is_reduced_and_a_tap_skips_it(open_page):
    move = """() => {
      const box = document.querySelector("#move-box input");
      box.value = "1/4:off-a1-a2-a3-a4";
      box.dispatchEvent(new Event("input", {bubbles: true}));
      box.form.requestSubmit();
      return %s;
    }"""
    page = open_page(DAREBASE, settings={"speed": "slow"})
    assert page.evaluate(move % RUNNING) > 0
    Player(page).press("undo")
    page.wait_for_function(f"() => {RUNNING} == 0")
    skip = "board.dispatchEvent(new MouseEvent('click', {bubbles: true, detail: 1}))"
    assert page.evaluate(move % f"({skip}, {RUNNING})") == 0
    page.keyboard.press("Escape")
    page.locator("#do-undo").press("Enter")
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(move % RUNNING) == 0
    assert len(Player(page).match().steps) == 4


def test_the_screen_stays_awake_during_play_only(new_context, open_page):
    context = new_context()
    context.add_init_script("""window.locks = 0;
        if (isSecureContext)
          navigator.wakeLock.request = async () => (locks++, {release: async () => locks--});""")
    page = open_page(DINE, context=context)
    page.wait_for_function("() => locks == 1")
    tour.go(page, "", "#home")
    page.wait_for_function("() => locks == 0")


def test_the_last_board_shows_before_python_and_a_tap_on_it_is_kept(open_page):
    player = Player(open_page(DINE))
    page, held = player.page, []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.reload(wait_until="commit")
    expect(page.locator("#board")).to_be_visible()
    player.press("tap:roll")
    assert page.get_attribute("html", "data-app") == "loading"
    while not held:
        page.wait_for_timeout(10)
    held.pop().continue_()
    wait_until_ready(page)
    assert player.match().steps[0].startswith("roll")
