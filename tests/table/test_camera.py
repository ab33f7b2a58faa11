"""Decipher on a small screen: zooming to the walk in hand, pinching and panning."""

import pytest

from chasebox import Match
from chasebox.games.decipher.presenter.lessons import LESSONS
from chasebox.table.ui.board.camera import Camera
from tests.games.decipher.positions import CONTEXT, PRESENTER, decisions, tapped
from tests.table.fake_host import open_match

PHONE, TABLET = (382, 420), (740, 740)


def chase_on(host, size):
    host.board_size = size
    start = Match.from_record(LESSONS[0].record)
    return open_match(Match({**start.tags, "Hands": "open"}, start.steps), host)


def window(host):
    return tuple(map(float, host.find("id", "board")[0].attributes["viewBox"].split()))


def test_a_phone_zooms_to_the_card_holds_still_and_returns_with_the_move(host):
    app = chase_on(host, PHONE)
    whole = window(host)
    app.act("tap:hand2")
    close = window(host)
    assert close[2] < 0.6 * whole[2]
    for target in (app.spots()[0].target, "steer", "steer", app.spots()[-1].target):
        app.act(f"tap:{target}")
        assert window(host) == close
    app.act("tap:confirm")
    assert window(host) == whole


def test_a_tablet_is_left_alone_and_one_tap_shows_a_phone_all(host):
    app = chase_on(host, TABLET)
    whole = window(host)
    app.act("tap:hand2")
    assert window(host) == whole
    host.board_size = PHONE
    app.act("tap:hand3")
    app.act("whole-board")
    assert (window(host), app.offers("whole-board")) == (whole, False)


def test_every_end_of_a_card_stays_in_sight():
    zooms = 0
    for view in decisions(every=37):
        for slot in range(5 * (view.phase == "move")):
            scene = PRESENTER.scene(view, tapped(view, f"hand{slot}"), CONTEXT)
            camera = Camera(lambda: PHONE)
            camera.follow(scene)
            left, top, width, height = camera.window or (0, 0, *scene.size)
            zooms += camera.window is not None
            for spot in scene.spots:
                assert left + 20 <= spot.x <= left + width - 20
                assert top + 20 <= spot.y <= top + height - 20
    assert zooms > 30


def test_the_board_sticks_to_the_fingers_and_never_leaves_the_screen(host):
    app = chase_on(host, PHONE)
    whole = window(host)
    app.move_camera([(300, 350), (340, 350)], [(280, 350), (360, 350)])
    left, top, _, height = window(host)
    assert height == pytest.approx(whole[3] / 2, abs=0.01)
    assert (350 - top) / height == pytest.approx(350 / whole[3], abs=0.001)
    app.move_camera([(300, 300)], [(330, 290)])
    assert window(host)[:2] == pytest.approx((left - 30, top + 10), abs=0.01)
    app.move_camera([(300, 300)], [(5000, 5000)])
    assert window(host)[:2] == (0, 0)
    app.move_camera([(0, 0), (300, 0)], [(100, 0), (200, 0)])
    assert window(host) == whole
