"""A live table over real WebRTC."""

import json

from playwright.sync_api import expect

from chasebox import Match, bots
from e2e.harness import axe_source, reload
from e2e.live import LiveTable
from e2e.player import Player
from e2e.test_every_screen import AXE, LAYOUT_FAULTS
from e2e.tour import named, open_match

SHORT_DECIPHER = {"Game": "decipher", "Rules": "2", "Players": "3", "Goal": "2", "Id": "live"}


def assert_sound(page):
    page.evaluate(axe_source())
    assert page.evaluate(AXE, {}) + page.evaluate(LAYOUT_FAULTS) == []


def play_turns(live, most):
    for _ in range(most):
        match = live.at_rest()
        if match.over:
            return
        live.play(match, bots.choose(match, "normal", seconds=None) if match.to_act else "roll")


def test_decipher_goes_on_through_a_drop_and_a_reload_on_each_side(visitor):
    live = LiveTable(visitor, named(Match(SHORT_DECIPHER)))
    table = live.table.page
    assert_sound(table)
    ann, bo, cleo = live.pair(1, by_camera=True), live.pair(2), live.pair(3, inspect=assert_sound)
    assert ann.page.evaluate("camera.getTracks()[0].readyState") == "ended"
    play_turns(live, 2)

    bo.page.evaluate("channel.close()")
    expect(bo.page.locator("#prompt")).to_contain_text("The connection is lost")
    expect(ann.page.locator("#seats > .seat-2")).to_contain_text("Away")
    assert_sound(table)
    live.pair(2)
    play_turns(live, 2)

    reload(cleo.page)
    expect(cleo.page.locator("#advice")).to_contain_text("new code")
    assert_sound(cleo.page)
    live.pair(3)
    play_turns(live, 2)

    before = live.at_rest()
    reload(table)
    for seat in live.phones:
        live.pair(seat)
    assert live.at_rest().steps == before.steps
    updates = (json.loads(text)[1] for text in ann.page.evaluate("heard"))
    views = [step[4] for update in updates if update[0] == "Update" for step in update[2]]
    own, *others = views[-1][3]
    assert (tuple(own), any(map(any, others))) == (before.state.hands[0], False)
    play_turns(live, 1)


def test_the_other_games_run_live_with_the_server_gone(visitor, server):
    dine = Match({"Game": "dine-and-dash", "Rules": "2", "Players": "2", "Id": "live"})
    live = LiveTable(visitor, dine, service_workers="allow")
    phone = live.phones[1] = live.new_phone()
    for player in (live.table, phone):
        player.page.wait_for_function("() => navigator.serviceWorker.controller")
    server.stop()
    live.pair(1, by_camera=True)
    live.table.press("close")
    phone.press("tap:roll")
    live.table.page.wait_for_selector('.stage:not([data-steps="0"])')
    play_turns(live, 3)

    open_match(live.table.page, Match({"Game": "darebase", "Id": "live"}))
    live.host()
    expect(phone.page.locator("#prompt")).to_contain_text("The table has closed")
    live.pair(1)
    live.table.press("close")
    play_turns(live, 3)
    assert [entry.seat for entry in live.at_rest().history if entry.seat] == [1, 2, 1]


def test_a_game_on_one_device_asks_for_nothing_of_this(open_page, server):
    player = Player(open_page(Match({"Game": "darebase"}).to_link("")))
    player.wait()
    assert not [path for path in server.requests if "live" in path or "scanner" in path]
