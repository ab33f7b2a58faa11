"""Replay, review and the tutorials."""

import pytest

from chasebox.games import LISTINGS
from chasebox.table.seating import presenter_of
from tests.support import GAME_IDS, case_match
from tests.table.fake_host import open_match, start_app, type_move

every_game = pytest.mark.parametrize("game_id", GAME_IDS)


def visit_saved(host, screen, match):
    app = start_app(host)
    app.visit(f"{screen}/{app.library.add(match)}")
    return app


@every_game
def test_replay_steps_scrubs_and_plays_to_the_end(host, game_id):
    match = case_match(game_id, 7)
    app = visit_saved(host, "replay", match)
    app.act("step:1")
    once = app.screen.step_count
    app.act("step:1")
    assert app.screen.step_count > once > 0
    app.act("step:-1")
    assert app.screen.step_count == once
    app.edit("scrub", "0")
    assert app.screen.step_count == 0
    app.act("autoplay")
    host.settle()
    assert app.screen.step_count == len(match.steps)


def test_playing_on_from_a_point_makes_a_new_game(host):
    match = case_match("darebase")
    app = visit_saved(host, "replay", match)
    app.edit("scrub", "9")
    app.act("branch")
    assert app.screen.game.match.steps == match.steps[:9]
    assert len(app.library.everything()) == 2


def test_review_shows_progress_survives_a_dead_worker_and_points_at_turns(host):
    app = visit_saved(host, "review", case_match("darebase", 7))
    assert "<progress" in host.html
    host.thinker.fail()
    app.act("retry")
    host.thinker.answer()
    assert host.find("id", "plot")
    assert "estimates" in host.text()
    app.act("point-at:0")
    assert 0 < app.screen.step_count < 37


def test_an_unfinished_game_has_no_review(host):
    visit_saved(host, "review", case_match("decipher", step_count=50))
    assert "once it has been won" in host.text()


@every_game
def test_the_tutorial_is_offered_until_it_is_done_and_saves_no_game(host, game_id):
    app = start_app(host, f"new/{game_id}")
    assert "New to" in host.text()
    app.visit(f"learn/{game_id}")
    for lesson in presenter_of(LISTINGS[game_id]).lessons():
        assert host.text("prompt") == lesson.text
        type_move(app, lesson.solution)
        assert host.text("prompt") == lesson.praise
        app.act("next")
    assert host.fragment == f"new/{game_id}"
    assert "New to" not in host.text()
    assert app.library.everything() == []


def test_the_slider_never_lags_behind_the_finger_that_drags_it(host):
    app = open_match(case_match("darebase", 7), host)
    app.go(app.fragment.replace("play", "replay"))
    app.act("step:1")
    assert "dock" in app.screen.may_follow
    host.motions.clear()
    app.edit("scrub", "30")
    assert host.motions, "the pawns glide"
    assert "dock" not in app.screen.may_follow
