"""People, their colours and helps, and set-up in two taps."""

import pytest

from chasebox.draw.colours import colours_of
from chasebox.games.darebase.presenter import TEAM_NAMES
from chasebox.table.players import seating
from chasebox.table.players.rematch import rematch_of
from chasebox.table.store import backup
from chasebox.table.store.rule_sets import RuleSet, RuleSets
from tests.support import GAME_IDS, case_match
from tests.table.fake_host import (
    FakeHost,
    add_person,
    key_on,
    match_on,
    paste,
    start_app,
    take_turn,
    walk,
)


def person(app, name):
    return app.services.people.named(name)


def edit_person(app, name):
    app.visit(f"people/{person(app, name).id}")


def colours_by_name(match):
    names = [match.tags.get(f"Player{seat}") for seat in range(1, match.seat_count + 1)]
    return {n: c for n, c in zip(names, colours_of(match.tags, match.seat_count), strict=True) if n}


def family(host, game_id="dine-and-dash"):
    app = start_app(host, f"new/{game_id}")
    for name in ("Ann", "Bo"):
        add_person(app, name)
    return app


def finish(app, game_id, name):
    """A game that this name has won, or lost."""
    match = case_match(game_id)
    match.set_tag("Player1", name)
    match.set_tag("Id", f"game-of-{name}")
    app.library.add(match)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_first_game_is_the_short_one_and_set_up_has_no_list(host, game_id):
    app = start_app(host, f"new/{game_id}")
    assert not [node for node in walk(host.page) if node.tag == "select"]
    app.act("start")
    match = match_on(app)
    assert (
        match.game.house_rules(match.state)
        == RuleSets(match.listing, app.library, app.settings).short().tags
        != {}
    )


def test_classic_is_remembered(host):
    app = start_app(host, "new/darebase")
    app.act(f"length:{RuleSet('', {}).key}")
    start_app(host, "new/darebase").act("start")
    assert app.library.everything()[0].save.tags()["Rules"] == "1"


def test_people_keep_their_colours_through_a_rematch_and_into_another_game(host):
    app = family(host)
    edit_person(app, "Ann")
    app.act("colour:pink")
    colours = {"Ann": "pink", "Bo": "yellow"}
    for game_id in ("decipher", "dine-and-dash"):
        app.visit(f"new/{game_id}")
        app.act("start")
        assert colours_by_name(match_on(app)) == colours
    assert "pink-1" in host.page.attributes["class"]
    again = rematch_of(match_on(app))
    assert (colours_by_name(again), again.tags["Player1"]) == (colours, "Bo")


def test_a_rematch_has_the_name_and_head_start_that_a_person_has_by_then(host):
    app = family(host, "darebase")
    app.act("start")
    for name, size, seat in (("Anna", "large", 2), ("Annie", "", 1)):
        app.act("resign:1")
        address = app.shell.fragment
        edit_person(app, "Ann")
        app.edit("person-name", name)
        app.act(f"head-start:darebase:{size}")
        app.visit(address)
        app.act("rematch")
        match = match_on(app)
        assert match.tags[f"Player{seat}"] == name
        assert dict(match.game.head_starts(match.state)) == ({seat: size} if size else {})
    assert match.tags["GamesWon"] == "1 1"


@pytest.mark.parametrize(
    ("colour", "after"),
    [
        ("pink", {"Ann": "pink", "Bo": "yellow"}),
        ("red", {"Ann": "red", "Bo": "yellow"}),  # from the computer
        ("yellow", {"Ann": "blue", "Bo": "yellow"}),  # but not from another person
    ],
)
def test_a_rematch_has_the_colour_that_a_person_has_by_then(host, colour, after):
    app = family(host)
    app.act("start")
    for seat in (1, 2):
        app.act(f"resign:{seat}")
    address = app.shell.fragment
    edit_person(app, "Ann")
    app.act(f"colour:{colour}")
    app.visit(address)
    app.act("rematch")
    assert colours_by_name(match_on(app)) == after


def test_a_new_name_reaches_the_games_that_go_on_at_this_device_and_no_others(host):
    app = family(host, "darebase")
    finish(app, "darebase", "Ann")
    app.act("start")
    host.settle()
    key, before = key_on(app), match_on(app)
    app.visit("new/darebase/link")
    app.act("start")
    saves = {game.key: game.save for game in app.library.everything()}
    edit_person(app, "Ann")
    app.edit("person-name", "Anna")
    app.visit("")
    assert "Anna and Bo" in host.text("continue")
    now = {game.key: game.save for game in app.library.everything()}
    assert [each for each in now if now[each] != saves[each]] == [key]
    assert len(now) == 3
    assert now[key].updated == saves[key].updated
    app.visit(before.to_link("")[1:])  # sent before the change
    assert key_on(app) == key
    assert (match_on(app).tags["Player1"], match_on(app).steps) == ("Anna", before.steps)


def test_two_who_want_one_colour_get_different_ones(host):
    app = family(host)
    edit_person(app, "Bo")
    app.act("colour:blue")
    app.visit("new/dine-and-dash")
    app.act("start")
    assert len(set(colours_of(match_on(app).tags, 4))) == 4
    assert colours_by_name(match_on(app))["Ann"] == "blue"


def test_play_again_is_one_tap_with_the_same_people_and_another_starts(host):
    app = family(host, "darebase")
    app.act("start")
    first = match_on(app)
    app = start_app(host)
    assert "Ann and Bo" in host.text("again")
    app.visit(host.find("id", "again")[0].attributes["href"][1:])
    second = match_on(app)
    assert (second.tags["Player1"], second.tags["Player2"]) == ("Bo", "Ann")
    assert second.tags["Field"] == first.tags["Field"]
    assert host.fragment.startswith("play/")


def test_a_chip_seats_and_unseats_and_a_full_table_makes_room(host):
    app = family(host, "darebase")
    add_person(app, "Cy")
    assert [each.name for each in app.services.people.seated()] == ["Ann", "Cy"]
    for name in ("Ann", "Cy"):
        app.act(f"person:{person(app, name).id}")
    app.act("start")
    assert len(seating.people(match_on(app))) == 1, "somebody always plays"


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "Type a name"), ("ANN", "someone called Ann already")]
)
def test_a_name_that_cannot_be_used_says_why_and_stays_in_the_box(host, name, cause):
    app = family(host)
    add_person(app, name)
    assert cause in host.text("sheet-NewPerson")
    assert len(app.services.people.all()) == 2


def test_names_in_results_become_people_but_not_the_games_own(host):
    app = start_app(host)
    finish(app, "darebase", "Oma")
    app.visit("people")
    assert [each.name for each in app.services.people.all()] == ["Oma"]


def test_a_seats_own_name_becomes_nobody_in_another_language(host, monkeypatch):
    app = start_app(host)
    finish(app, "darebase", "Oma")
    for seat, name in enumerate(("Blau", "Gelb"), 1):
        monkeypatch.setitem(TEAM_NAMES, seat, name)
    app.visit("people")
    assert [each.name for each in app.services.people.all()] == ["Oma"]


def test_results_follow_a_rename_a_merge_and_a_removal_and_undo_puts_them_back(host):
    app = start_app(host)
    for name in ("Oma", "Granny"):
        finish(app, "darebase", name)
    app.visit("people")

    def counted():
        counted_as = app.services.people.in_results()
        return [counted_as("Oma"), counted_as("Granny")]

    edit_person(app, "Oma")
    app.edit("person-name", "Erna")
    app.visit("progress")
    assert "Erna" in host.text("progress-darebase")
    assert "Oma" not in host.text()
    edit_person(app, "Erna")
    app.act("merge")
    app.act(f"merge:{person(app, 'Granny').id}")
    assert counted() == ["Erna", "Erna"]
    app.act("undo")
    assert counted() == ["Erna", "Granny"]
    edit_person(app, "Granny")
    app.act("remove")
    assert counted() == ["Erna", None]
    app.act("undo")
    assert counted() == ["Erna", "Granny"]


def test_people_are_in_backups_and_an_older_one_undoes_no_change(host):
    app = family(host)
    earlier = backup.write(app.library)
    edit_person(app, "Bo")
    app.act("remove")
    paste(app, earlier)
    assert [each.name for each in app.services.people.all()] == ["Ann"]
    other = family(FakeHost())
    paste(other, earlier)
    assert [each.name for each in other.services.people.all()] == ["Ann", "Bo"]


@pytest.mark.parametrize(
    "value", [None, 3, [[], "", "", {}, {}, False], [[4], "x", "y", {}, {}, False]]
)
def test_a_damaged_person_is_passed_over(host, value):
    app = start_app(host)
    app.library.facts("people").revise("x", value)
    app.visit("people")
    assert app.services.people.all() == []


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_head_start_goes_with_its_person_and_is_shown_to_all(host, game_id):
    app = family(host, game_id)
    edit_person(app, "Bo")
    app.act(f"head-start:{game_id}:large")
    app.visit(f"new/{game_id}")
    rule = host.find("class", "aside")[0].children[0]
    app.act("start")
    match = match_on(app)
    assert [*match.game.head_starts(match.state)] == [(2, "large")]
    app.act("sheet:position")
    assert "Bo" in rule
    assert rule in host.text()


def test_hints_and_danger_figures_are_for_the_person_whose_turn_it_is(host):
    app = family(host, "darebase")
    edit_person(app, "Bo")
    for name in ("danger", "hints"):
        app.act(f"help:{name}")
    app.visit("new/darebase")
    app.act("start")
    app.clear()
    seen = []
    for _ in range(2):
        host.settle()
        seen.append((app.offers("hint"), "danger" in app.screen.board.moment.context.options))
        take_turn(app)
    assert seen == [(True, False), (False, True)]


def test_the_page_is_read_aloud_while_a_person_who_wants_it_plays(host):
    host.voiced = True
    app = family(host)
    edit_person(app, "Bo")
    app.act("help:aloud")
    app.visit("new/dine-and-dash")
    assert host.read_aloud
    app.act(f"person:{person(app, 'Bo').id}")
    host.read_aloud.clear()
    app.act("start")
    assert not host.read_aloud


def test_play_again_names_those_who_then_play(host):
    app = family(host)
    add_person(app, "Cy")
    app.visit("new/darebase")
    app.act("start")
    app.visit("")
    assert host.text("again") == "Play again DareBase: Ann and Bo"
    app.visit("again/darebase")
    assert sorted(seating.full_names(match_on(app))) == ["Ann", "Bo"]
