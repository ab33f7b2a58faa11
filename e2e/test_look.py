"""What only a browser shows: its voices, its forced colours, and layouts at the extremes."""

import pytest

from chasebox import Match
from e2e import tour
from e2e.harness import PHONE
from e2e.player import Player, centre, sit_down
from tests.support import case_match

ON_ITS_SIDE = {"width": 844, "height": 390}
VOICES = """
window.heard = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
Object.defineProperty(window, "speechSynthesis", {value: {
  pending: false,
  speaking: false,
  getVoices: () => %s.map(([lang, localService]) =>
    ({lang, localService, voiceURI: lang, default: false})),
  speak: (said) => heard.push([said.text, said.voice.lang]),
  cancel() {},
}});"""


def with_voices(visitor, voices):
    context = visitor.new_context()
    context.add_init_script(VOICES % voices)
    player = Player(visitor.open_page("new/dine-and-dash", context=context))
    player.press("more-options")
    return player


def test_a_voice_of_the_device_reads_the_prompt(visitor):
    player = with_voices(visitor, '[["en-US", false], ["de-DE", true], ["en-GB", true]]')
    player.page.click('[data-act="toggle:aloud"]')
    player.press("close")
    player.press("start")
    player.wait()
    text, language = player.page.evaluate("heard.at(-1)")
    assert text.startswith(player.prompt())
    assert language == "en-GB"


def test_online_and_foreign_voices_do_not_count(visitor):
    page = with_voices(visitor, '[["en-US", false], ["de-DE", true]]').page
    assert page.locator('[data-act="toggle:auto_roll"]').count() == 1
    assert page.locator('[data-act="toggle:aloud"]').count() == 0


def test_darebase_lies_across_a_phone_on_its_side(visitor):
    player = sit_down(visitor, case_match("darebase", 3, 3).to_link(""), ON_ITS_SIDE)
    page = player.page
    assert page.locator(".spot").first.bounding_box()["width"] > 32
    player.tap(".spot")
    squares = [target for target in player.spots() if target[0].islower() and target != "off"]
    page.focus(f"#spot-{squares[0]}")
    before = centre(page, ":focus")
    page.keyboard.press("ArrowDown")
    after = centre(page, ":focus")
    assert after[0] == pytest.approx(before[0], abs=1)
    assert after[1] > before[1]
    player.tap_spot(squares[-1])
    player.press("tap:confirm")
    assert player.match().steps[3].endswith(squares[-1])


def test_set_up_shows_its_seats_on_a_short_screen(open_page):
    page = open_page("new/darebase", {"width": 740, "height": 330})
    for selector in ("#setup-seats", "#do-start"):
        box = page.locator(selector).bounding_box()
        assert 0 <= box["y"] <= 330 - box["height"]


def test_the_turn_shows_in_forced_colours(open_page):
    page = open_page(size=PHONE, forced_colors="active")
    tour.open_match(page, Match({"Game": "dine-and-dash", "Players": "3"}))
    colours = "seats => seats.map(seat => getComputedStyle(seat).borderTopColor)"
    up, second, third = page.eval_on_selector_all(".seats li", colours)
    assert up != second == third
    assert page.locator(".actions > .slot").count() > 0 == page.locator(".slot:visible").count()


def test_forced_dark_mode_leaves_the_light_theme_alone(open_page):
    page = open_page("learn/decipher", PHONE, settings={"theme": "light"}, color_scheme="dark")
    page.wait_for_selector(".lesson")
    before = page.locator("#seats").screenshot()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.locator("#seats").screenshot() == before
