"""Replay, review and the tutorials."""

import pytest

from chasebox.games import LISTINGS
from chasebox.table.players.seating import presenter_of
from tests.support import GAME_IDS, case_match
from tests.table.fake_host import match_on, solve_lesson, start_app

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
    once = app.host.steps_shown
    app.act("step:1")
    assert app.host.steps_shown > once > 0
    app.act("step:-1")
    assert app.host.steps_shown == once
    app.edit("scrub", "0")
    assert app.host.steps_shown == 0
    app.act("autoplay")
    host.settle()
    assert app.host.steps_shown == len(match.steps)


def test_playing_on_from_a_point_makes_a_new_game(host):
    match = case_match("darebase")
    app = visit_saved(host, "replay", match)
    app.edit("scrub", "9")
    app.act("branch")
    assert match_on(app).steps == match.steps[:9]
    assert len(app.library.everything()) == 2


def test_review_shows_progress_survives_a_dead_worker_and_points_at_turns(host):
    app = visit_saved(host, "review", case_match("darebase", 7))
    assert "<progress" in host.html
    host.thinker.fail()
    app.act("retry")
    host.thinker.answer()
    app.act("summary")
    assert host.find("id", "plot")
    assert "estimates" in host.text()
    app.act(next(n.attributes["data-act"] for n in host.find("class", "button finding")))
    assert 0 < app.host.steps_shown < 37


def test_an_unfinished_game_with_hidden_hands_has_no_review(host):
    visit_saved(host, "review", case_match("decipher", step_count=50))
    assert "has to wait until this game is over" in host.text()
    assert not host.thinker.pending


@every_game
def test_the_tutorial_is_offered_in_set_up_leads_back_there_and_saves_no_game(host, game_id):
    app = start_app(host, f"new/{game_id}")
    assert host.find("href", f"#learn/{game_id}")
    app.visit(f"learn/{game_id}")
    for lesson in presenter_of(LISTINGS[game_id]).lessons():
        assert host.text("prompt") == lesson.text
        solve_lesson(app, lesson)
        assert host.text("prompt") == lesson.praise
        app.act("next")
    assert host.fragment == f"new/{game_id}"
    assert game_id in app.settings["taught"]
    assert app.library.everything() == []
