"""The position editor, and games that begin from a position."""

import json
import random
from contextlib import suppress

import pytest

from chasebox import Match
from chasebox.core.errors import PositionError
from chasebox.draw.editor import editor_of
from chasebox.draw.scene import ViewContext
from chasebox.games import LISTINGS
from chasebox.table.players.rematch import rematch_of
from chasebox.table.store.settings import SETTINGS_KEY
from chasebox.table.ui.editor_link import source_of
from chasebox.table.ui.play.fairness import roll_counts
from tests.support import GAME_IDS, case_match, cases, random_match
from tests.table.fake_host import (
    key_on,
    match_on,
    open_match,
    start_app,
    take_back,
    take_turn,
    walk,
)
from tests.table.friends import join, message_from, receive

PEOPLE = {f"Computer{seat}": "" for seat in range(1, 7)}


def from_scratch(host, game_id, **choices):
    app = start_app(host)
    app.settings["setups"] = {game_id: PEOPLE | {"HouseRules": ""} | choices}
    app.visit(f"new/{game_id}" + "/link" * ("link" in choices.values()))
    app.act("more-options")
    follow_link(app)
    return app


def follow_link(app):
    app.visit(app.host.find("id", "to-editor")[0].attributes["href"][1:])


def from_game(host, match, step_count=""):
    app = start_app(host)
    app.visit(f"position/{app.library.add(match)}/{step_count}")
    return app


def put(app, tool, *targets):
    app.act(f"take:{tool}")
    for target in targets:
        app.act(f"tap:{target}")
    app.escape()


def choose(app, **values):
    for name, value in values.items():
        app.edit(f"value:{name.replace('_', '-')}", str(value))


def shown(host, name):
    (menu,) = host.find("data-edit", f"value:{name}")
    return next(o.attributes["value"] for o in menu.children if "selected" in o.attributes)


def sent(app):
    app.act("share")
    app.act("copy-link")
    app.act("close")
    return Match.from_link(app.host.clipboard)


def is_refused(host):
    return "aria-disabled" in host.find("id", "do-start")[0].attributes


def test_dine_and_dash_with_meals_laps_and_a_roll(host):
    app = from_scratch(host, "dine-and-dash", Players="3", Player1="Ann", Computer3="hard")
    choose(app, where2="in-1", laps1=2, turn=3, roll=4)
    put(app, "1", "7")
    put(app, "3", "30")
    match = sent(app)
    assert match.tags["Position"] == "7+2/in1/30 3 4"
    assert (match.tags["Player1"], match.tags["Computer3"]) == ("Ann", "hard")
    choose(app, where1="done-1")
    assert "the game is over" in host.text("position-status")


def test_darebase_with_power_jails_flags_and_dice(host):
    app = from_scratch(host, "darebase")
    for pawn, square in (("B1", "d4"), ("Y2", "e7"), ("B3", "a9"), ("B4", "a9"), ("B5", "b2")):
        put(app, pawn, square)
    put(app, "flag", "c9", "c6")
    app.act("flip:bearsY2")
    choose(app, power0="B1", jail2_0="B4", die0=2, die1=5, die2=6, turn=2, played=31)
    assert sent(app).position() | {"pawns": None} == {
        "to_act": 2,
        "over": False,
        "winners": [],
        "dice": [2, 5, 6],
        "pawns": None,
        "power": ["B1", "B5", "Y2"],
        "jails": [[], ["B4", "B3"]],
        "bearers": ["Y2"],
        "flags": ["c9", "f6"],
        "supply": 5,
        "turns_played": 31,
    }


def test_decipher_with_hands_discards_and_a_roadblock(host):
    app = from_scratch(host, "decipher", Players="2")
    city = Match({"Game": "decipher"}).state.city
    put(app, "suitcase", city.numbered[1], city.numbered[2], city.numbered[9])
    put(app, "block", city.hospital)
    put(app, "2", city.numbered[7])
    app.act("flip:smoke")
    choose(app, carrier=2, points2=3, discards8=2, **{f"card1_{n}": 6 - n for n in range(1, 6)})
    position = sent(app).position()
    assert position["suitcases"] == [3, 4, 5, 6, 9]
    assert (position["roadblock"], position["smoke"]) == (city.hospital, True)
    assert (position["carrier"], position["pawns"][1]) == (2, city.numbered[7])
    assert (position["points"], position["discarded"]) == ([0, 3], [8, 8])
    assert position["hands"][0] == [1, 2, 3, 4, 5]
    assert len({tuple(sent(app).position()["hands"][1]) for _ in range(5)}) > 1


def test_an_impossible_position_is_refused_with_its_cause_until_it_is_mended(host):
    app = from_scratch(host, "darebase")
    put(app, "flag", "c6")
    assert "must add up to 8, not 7" in host.text("position-status")
    for action in ("start", "analyse", "share"):
        app.act(action)
    assert is_refused(host)
    assert (app.library.everything(), app.sheet) == ([], None)
    app.act("undo")
    assert not is_refused(host)


def test_a_tap_that_cannot_be_done_says_why_and_changes_nothing(host):
    app = from_scratch(host, "darebase")
    app.act("tap:d4")
    assert host.text("position-status") == "Choose a piece first."
    put(app, "Y1", "d4")
    app.act("tap:B1")
    for square, cause in (("d4", "Another pawn stands on d4."), ("h1", "its own team's jail")):
        app.act(f"tap:{square}")
        assert cause in host.text("position-status")
    assert sent(app).position()["pawns"]["B1"] == "off"


def test_a_drag_is_one_edit_and_leaves_nothing_in_its_wake(host):
    app = from_scratch(host, "darebase")
    at = {spot.target: (spot.x, spot.y) for spot in app.spots()}
    app.drag([at["B2"], at["c1"]], True, lambda: None)
    for square in ("a9", "d5"):
        app.drag([at[square]], False, lambda: None)
    position = sent(app).position()
    assert (position["pawns"]["B2"], position["jails"]) == ("d5", [[], []])
    app.act("undo")
    assert sent(app).position()["pawns"]["B2"] == "off"


def test_a_draft_and_its_undo_survive_a_reload_a_reset_and_a_change_of_seats(host):
    app = from_scratch(host, "dine-and-dash")
    choose(app, laps1=3, laps2=1)
    app.act("reset")
    app = from_scratch(host, "dine-and-dash", Player1="Ann")
    assert shown(host, "laps1") == "0"
    app.act("undo")
    app.act("undo")
    assert (shown(host, "laps1"), shown(host, "laps2")) == ("3", "0")


@pytest.mark.parametrize("damage", ["put 9 7", "put 1 999", "set laps1 -1", None, ["x"], ""])
def test_a_damaged_draft_opens_as_far_as_it_is_sound(host, damage):
    choose(from_scratch(host, "dine-and-dash"), laps1=3)
    settings = json.loads(host.storage.items[SETTINGS_KEY])
    next(iter(settings["positions"].values())).append(damage)
    host.storage.items[SETTINGS_KEY] = json.dumps(settings)
    start_app(host, "position/dine-and-dash")
    assert shown(host, "laps1") == "3"


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_point_of_a_game_begins_as_a_possible_position(game_id):
    editor, rng = editor_of(LISTINGS[game_id]), random.Random(0)
    all_cases = cases(game_id)
    for case in all_cases[:: len(all_cases) // 5]:
        match = Match(case["tags"], case["steps"][:150])
        for count in range(0, len(match.history), 3):
            then = match.copy(count)
            begun = Match.from_position(then.tags, editor.position(editor.begin(then.state), rng))
            if then.to_act:
                assert begun.position() == then.position()


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_random_editing_never_crashes_and_what_it_allows_can_be_played(host, game_id):
    rng, app, played = random.Random(2), from_scratch(host, game_id), 0
    for _ in range(40):
        node = rng.choice([*host.find("data-edit"), *host.find("role", "switch")])
        tools = [n for n in host.find("aria-pressed") if "take:" in n.attributes["data-act"]]
        if tools and rng.random() < 0.4:
            app.act(rng.choice(tools).attributes["data-act"])
            app.act(f"tap:{rng.choice(app.spots()).target}")
        elif node.tag == "select":
            app.edit(node.attributes["data-edit"], rng.choice(node.children).attributes["value"])
        else:
            app.act(node.attributes["data-act"])
        if not is_refused(host):
            played += len(random_match(sent(app).tags, 0, 2).history) > 0
        elif rng.random() < 0.8:
            app.act("undo")
    assert played > 3


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_however_impossible_a_position_gets_it_can_be_drawn(game_id):
    editor, rng = editor_of(LISTINGS[game_id]), random.Random(0)
    for case in cases(game_id)[::3]:
        match = Match(case["tags"])
        view, context = editor.begin(match.state), ViewContext("ABCDEF"[: match.seat_count], {})
        for _ in range(25):
            control = rng.choice([c for g in editor.groups(view, context) for c in g.controls])
            tools, places = editor.tools(view, context), editor.places(view, context)
            with suppress(PositionError):
                if tools and rng.random() < 0.4:
                    view = editor.put(view, rng.choice(tools).id, rng.choice(places).target)
                else:
                    view = control.change(rng.choice([*control.options]))
                Match.from_position(match.tags, editor.position(view, rng))
            assert editor.scene(view, context).pieces


def test_the_turn_passes_on_from_a_seat_that_finishes(host):
    app = from_scratch(host, "dine-and-dash", Players="4")
    choose(app, where2="in-1", where1="done-1")
    assert sent(app).tags["Position"] == "done1+1/in1/19/28 3"
    choose(app, turn=1)
    assert "has left the board" in host.text("position-status")


def test_from_a_game_it_keeps_the_seats_and_nothing_of_that_game_itself(host):
    match = case_match("darebase", 3, 81)
    marks = {"Id": "old", "ByLink": "yes", "Announced": "1:0:join:1", "GamesWon": "2 1"}
    for tag, value in (marks | {"RematchOf": "older", "Player2": "Bo"}).items():
        match.set_tag(tag, value)
    app = open_match(match, host)
    app.act("sheet:position")
    follow_link(app)
    app.act("start")
    begun = match_on(app)
    assert (begun.position(), begun.tags["Player2"]) == (match.position(), "Bo")
    assert begun.tags["Id"] != "old"
    assert not {"ByLink", "Announced", "GamesWon", "RematchOf"} & set(begun.tags)
    assert len(app.library.everything()) == 2


def cards_shown(host, seat):
    return [int(shown(host, f"card{seat}-{slot}")) for slot in range(1, 6)]


def decipher_in_chase(**tags):
    match = case_match("decipher", 1, 140)
    while match.to_act is None or match.position()["to_place"]:
        match.undo()
    return Match({**match.tags, **tags}, match.steps)


def test_only_the_hand_of_a_lone_player_is_shown_from_an_unfinished_game(host):
    match = decipher_in_chase()
    seats = range(1, match.seat_count + 1)
    app = from_game(host, match)
    assert [cards_shown(host, seat) for seat in seats] == [[0] * 5 for _ in seats]
    assert sent(app).position()["hands"] != match.position()["hands"]
    alone = decipher_in_chase(Id="alone", **{f"Computer{seat}": "easy" for seat in seats[1:]})
    from_game(host, alone)
    assert [cards_shown(host, seat) for seat in (1, 2)] == [match.position()["hands"][0], [0] * 5]
    app.visit(f"position/{source_of(alone)}")
    assert cards_shown(host, 1) == [0] * 5


def test_the_hands_that_were_set_up_cannot_be_looked_up_once_the_game_is_on(host):
    app = from_scratch(host, "decipher")
    choose(app, card2_1=7)
    app.act("start")
    for address in (f"position/{key_on(app)}/0", "position/decipher"):
        app.visit(address)
        assert cards_shown(host, 2) == [0] * 5


def test_a_finished_game_shows_all_and_opens_before_its_last_step(host):
    match = case_match("decipher")
    match.set_tag("Strict", "yes")
    app = from_game(host, match)
    match.undo()
    assert sent(app).position() == match.position()


def test_an_unfinished_strict_game_gives_no_position(host):
    match = decipher_in_chase(Strict="yes")
    app = open_match(match, host)
    app.act("sheet:menu")
    assert not host.find("id", "to-editor")
    for source in (f"{key_on(app)}/30", source_of(match)):
        app.visit(f"position/{source}")
        assert "has to wait until this game is over" in host.text()
        assert not host.find("id", "stage-Position")


def test_analysis_gets_a_game_of_its_own_and_the_draft_stays(host):
    app = from_scratch(host, "decipher", Computer2="hard", Strict="yes")
    choose(app, points1=2)
    app.act("analyse")
    match = app.library.everything()[0].save.to_match()
    assert host.find("id", "board")
    assert not host.find("id", "stage-Position")
    assert (match.position()["points"][0], match.tags["Hands"]) == (2, "open")
    assert not {"Strict", "Computer2"} & set(match.tags)
    app.visit("position/decipher")
    assert shown(host, "points1") == "2"
    app.act("analyse")
    assert len(app.library.everything()) == 1


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_game_from_a_position_has_log_undo_replay_and_a_card(host, game_id):
    app = from_scratch(host, game_id)
    choose(app, turn=2)
    app.act("start")
    host.settle()
    key, first = key_on(app), match_on(app).position()
    take_turn(app)
    lines = [node for node in walk(host.find("id", "side-log")[0]) if node.tag == "li"]
    assert lines[-1].attributes["class"] == "seat-2"
    if game_id != "decipher":
        assert sum(roll_counts(match_on(app))[0]) == 0 < sum(roll_counts(match_on(app))[1])
    take_back(app)
    assert match_on(app).position() == first
    app.visit(f"replay/{key}")
    assert host.steps_shown == 0
    app.visit("games")
    assert "From a position" in host.text(f"save-{key}")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_by_link_the_friend_can_have_the_first_move(host, game_id):
    app = from_scratch(host, game_id, Players="2", Computer2="link")
    choose(app, turn=2)
    if game_id == "dine-and-dash":
        choose(app, laps2=1, roll=3)  # a move with no choice would be made for them
    app.act("start")
    friend = join(message_from(app), "Bo")
    receive(app, message_from(friend))
    app.act("begin")
    host.settle()
    assert host.waits_for == "link"
    receive(friend, message_from(app))
    assert friend.host.waits_for in ("move", "roll")


def won_from_a_position():
    tags = {"Game": "dine-and-dash", "Rules": "2", "Players": "2", "Position": "36/in1 1 6"}
    match = Match(tags)
    match.play(match.legal_steps()[0])
    assert match.winners == [1]
    return match


def test_a_rematch_starts_from_the_beginning():
    rematch = rematch_of(won_from_a_position())
    assert (
        rematch.position()
        == Match({"Game": "dine-and-dash", "Rules": "2", "Players": "2"}).position()
    )


def test_a_win_from_a_position_does_not_count_as_progress(host):
    app = start_app(host)
    for match in (won_from_a_position(), case_match("decipher")):
        app.library.add(match)
    assert [result.game for result in app.library.all_results()] == ["decipher"]


def test_too_many_discards_are_refused_with_a_cause():
    editor = editor_of(LISTINGS["decipher"])
    view = editor.begin(Match({"Game": "decipher"}).state)
    with pytest.raises(PositionError, match="too few cards"):
        editor.position(view._replace(discards=tuple(view.unseen().elements())), random.Random(0))


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_position_travels_under_rules_that_the_first_release_refuses(host, game_id):
    assert sent(from_scratch(host, game_id)).tags["Rules"] == "2"


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_house_rules_come_along(host, game_id):
    for case in [each for each in cases(game_id) if each["tags"].get("Rules") == "2"][::4]:
        match = Match(case["tags"], case["steps"][:40])
        app = from_game(host, match)
        app.act("start")
        assert match_on(app).state.variant == match.state.variant
