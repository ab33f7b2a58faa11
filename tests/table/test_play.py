"""Turns, pacing, undo, the worker and the coach, on the play screen."""

import pytest

from chasebox import Match
from chasebox.table import jobs
from chasebox.table.ui.play.fairness import chance_of_being_so_uneven, roll_counts
from tests.support import GAME_IDS, case_match
from tests.table.fake_host import (
    LiveMatch,
    add_person,
    key_on,
    match_on,
    open_match,
    start_app,
    take_back,
    take_turn,
    type_move,
)

COMPUTERS = {f"Computer{seat}": "normal" for seat in (2, 3, 4)}
HARD_TO_MOVE = Match({"Game": "darebase", "Computer1": "hard"}, ["roll1", "roll4", "roll5"])


def against_computers(host, game_id):
    app = open_match(Match({"Game": game_id, "Id": "one"} | COMPUTERS), host)
    host.settle()
    return app, LiveMatch(app)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_game_from_set_up_to_rematch_is_saved_at_every_step(host, game_id):
    app = start_app(host, f"new/{game_id}")
    add_person(app, "  Ann ")
    app.act("start")
    host.settle()
    match, key = LiveMatch(app), key_on(app)
    while host.waits_for != "nothing":
        assert host.awake
        take_turn(app)
        assert app.library.get(key).save.to_match().steps == match.steps
    assert match.tags["Player1"] == "Ann"
    assert not host.awake
    assert host.text("sheet-title").endswith(("wins!", "draw."))
    assert host.sounds[-1] == app.screen.board.presenter.sounds["win"]
    app.act("rematch")
    assert match_on(app).tags["Id"] != match.tags["Id"]
    assert len(app.library.everything()) == 2


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_undo_goes_back_to_your_own_decision_and_never_rerolls(host, game_id):
    app, match = against_computers(host, game_id)
    while len(match.steps) < 20 or host.waits_for != "move":
        take_turn(app)
    before = match.steps
    take_turn(app)
    after = match.steps
    take_back(app)
    host.settle()
    assert match.steps == before
    reloaded = start_app(host, host.fragment)
    take_turn(reloaded)
    assert match_on(reloaded).steps == after


def test_undo_passes_over_forced_turns_and_asks_when_that_is_far(host):
    app, match = against_computers(host, "dine-and-dash")
    rolls = None
    while rolls != 2:
        if host.waits_for == "move":
            decision, rolls = match.steps, 0
        elif rolls is not None:
            rolls += 1
        take_turn(app)
        rolls = None if rolls and host.waits_for == "move" else rolls
    app.act("undo")
    assert "2 rolls ago" in host.text()
    app.act("undo:yes")
    assert match.steps == decision


def test_dice_that_came_from_another_device_come_again_after_undo(host):
    original = case_match("darebase", step_count=15)
    open_match(original, host).act("undo")
    app = start_app(host, host.fragment)
    type_move(app, original.steps[12])
    host.settle()
    assert match_on(app).steps == original.steps


def test_undo_past_a_drawn_card_asks_first(host):
    app, match = against_computers(host, "decipher")
    while match.history[-1].seat or not any(entry.seat == 1 for entry in match.history):
        take_turn(app)
    steps = match.steps
    app.act("undo")
    assert "A card has been drawn since" in host.text()
    assert match.steps == steps


def test_steps_that_need_nobody_come_one_at_a_time_and_a_tap_hurries_them(host):
    app = open_match(Match({"Game": "dine-and-dash", "Computer1": "normal"} | COMPUTERS), host)
    app.clear()
    match, started = LiveMatch(app), host.clock
    for count in range(1, 7):
        host.tick()
        assert len(match.steps) == count
    assert host.clock - started > 3
    assert host.motions
    assert any("rolls" in text for text in host.spoken)
    app.point((0, 0), 1)
    assert len(match.steps) == 7


def test_instant_speed_and_mute_leave_out_motion_and_sound(host):
    app, _ = against_computers(host, "dine-and-dash")
    app.act("set:speed:instant")
    app.act("toggle:sound")
    take_turn(app)
    assert (host.motions, host.sounds) == ([], [])


def test_only_hard_needs_the_worker_and_its_death_costs_no_move(host):
    against_computers(host, "darebase")
    assert host.thinker.pending is None
    match = LiveMatch(open_match(HARD_TO_MOVE, host))
    host.settle()
    assert len(match.steps) == 3
    host.thinker.fail()
    assert len(match.steps) == 4


@pytest.mark.parametrize("leave", [lambda app: app.visit(""), lambda app: app.act("undo")])
def test_leaving_or_undo_cancels_the_search_and_a_late_answer_is_dropped(host, leave):
    app = open_match(Match({"Game": "darebase", "Computer2": "hard"}, HARD_TO_MOVE.steps), host)
    match = LiveMatch(app)
    take_turn(app)
    _, answer_late, _, _ = host.thinker.pending
    late_step = match.legal_steps()[0]
    leave(app)
    steps = match.steps
    assert host.thinker.pending is None
    answer_late(jobs.encoded(late_step))
    host.settle()
    assert match.steps == steps


def test_a_hint_is_drawn_and_explained_but_not_played(host):
    app, match = against_computers(host, "darebase")
    app.act("hint")
    host.thinker.answer()
    assert "hint-route" in host.html
    assert host.text("note").endswith(".")
    assert len(match.steps) == 3


def test_a_refused_move_says_why_and_stays_in_the_box(host):
    app, _ = against_computers(host, "darebase")
    type_move(app, "pass")
    assert "pass" in host.text("note")
    assert host.find("id", "edit-move")[0].attributes["value"] == "pass"


def test_a_die_cannot_be_chosen_unless_the_dice_are_real(host):
    app, match = against_computers(host, "dine-and-dash")
    type_move(app, "roll6")
    assert not app.offers("die:roll6")
    assert match.steps == []
    app.act("sheet:menu")
    app.act("real-dice")
    app.act("die:roll6")
    host.settle()
    type_move(app, "2")
    assert match.steps == ["roll6", "move6", "roll2"]
    app.act("undo")
    assert match.steps == ["roll6", "move6"]


def test_after_the_winner_the_others_may_play_on(host):
    match = case_match("dine-and-dash")
    while match.winners:
        last = match.steps[-1]
        match.undo()
    match.play(last)
    app = open_match(match, host)
    assert host.waits_for == "nothing"
    app.act("play-on")
    assert host.waits_for == "roll"


def test_fairness_counts_each_seat_and_knows_the_chi_squared_tail():
    match = Match({"Game": "dine-and-dash", "Players": "3"}, ["roll2", "move2", "roll5", "move5"])
    assert roll_counts(match) == [[0, 1, 0, 0, 0, 0], [0, 0, 0, 0, 1, 0], [0] * 6]
    assert chance_of_being_so_uneven([5] * 6) == 1
    # Chi-squared is 13.4 here, and tables give 0.0199 for five degrees of freedom.
    assert chance_of_being_so_uneven([5, 8, 9, 8, 10, 20]) == pytest.approx(0.0199, abs=1e-4)


def test_an_unexpected_error_keeps_the_save_and_offers_the_record(host, monkeypatch):
    app, match = against_computers(host, "darebase")
    app.edit("move", match.legal_steps()[0])
    with monkeypatch.context() as patch:
        patch.setattr(type(app.screen.board.presenter), "scene", lambda *_: 1 / 0)
        app.act("typed")
    assert "ZeroDivisionError" in host.errors.pop()
    assert "Your saved games are safe" in host.text("crash")
    app.act("report")
    assert Match.from_record(host.downloads[-1][1]).steps == match.steps
    app.act("retry")
    assert len(match_on(app).steps) == 4
