"""Controls do what they show, and the screens keep to a few of them."""

import pytest

from chasebox import Match
from chasebox.table.app import App, NoSuchControlError
from tests.support import GAME_IDS, case_match
from tests.table.fake_host import (
    UsedApp,
    key_on,
    match_on,
    open_match,
    start_app,
    take_back,
    type_move,
)

DINE = {"Game": "dine-and-dash", "Id": "a", "Players": "4"}
COMPUTERS = {f"Computer{seat}": "easy" for seat in (2, 3, 4)}


def entries(host):
    (grid,) = host.find("class", "menu-grid")
    return len(grid.children)


def test_a_control_that_is_not_on_screen_is_an_error(host):
    app = start_app(host)
    for use in (lambda: App.act(app, "undo"), lambda: app.edit("move", "x")):
        with pytest.raises(NoSuchControlError):
            use()


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize("step_count", [40, None])
def test_more_has_eight_entries_at_most_and_share_four(host, game_id, step_count):
    app = open_match(case_match(game_id, 0, step_count), host)
    app.act("sheet:menu")
    assert entries(host) <= 8
    app.act("sheet:share")
    if app.offers("share:yes"):
        app.act("share:yes")
    assert entries(host) in (3, 4)


@pytest.mark.parametrize("leave", [UsedApp.escape, lambda app: app.visit("")])
def test_players_keeps_its_changes_however_it_is_closed(host, leave):
    app = open_match(Match(DINE), host)
    key = key_on(app)
    app.act("sheet:players")
    app.edit("player-name:2", "Bo")
    leave(app)
    assert app.library.get(key).save.summary.names[1] == "Bo"


def test_type_does_not_stay_on(host):
    app = open_match(Match(DINE), host)
    app.act("toggle:typing")
    assert "typing" in host.find("id", "stage-Play")[0].attributes["class"]
    start_app(host, host.fragment)
    assert "typing" not in host.find("id", "stage-Play")[0].attributes["class"]


def test_roll_for_me_does_not_play_again_what_was_taken_back(host):
    app = open_match(Match(DINE | COMPUTERS), host)
    type_move(app, "roll")
    host.settle()
    app.settings["auto_roll"] = True
    take_back(app)
    host.settle()
    assert (match_on(app).steps, host.waits_for) == ([], "roll")


def test_no_computer_is_ranked_first_when_the_last_person_resigns(host):
    app = open_match(Match(DINE | COMPUTERS), host)
    app.act("resign:1")
    host.settle()
    places = [node.children[0] for node in host.find("class", "place")]
    assert places == ["\u2013"] * 4


def test_a_real_die_is_not_asked_of_one_who_has_left(host):
    app = open_match(Match(DINE | {"Dice": "real", "Player1": "Ann"}), host)
    app.act("resign:1")
    assert host.text("prompt").startswith("Roll a real die for Ann.")
