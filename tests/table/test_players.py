"""Resigning, draws, changes of seat and name, rematches, and rolls typed from a chat."""

import re

import pytest

from chasebox import Match
from chasebox.core.limits import MAX_TAG_VALUE_LENGTH
from chasebox.lab.playing import self_play
from chasebox.table.players import announcements
from chasebox.table.players.announcements import Kind
from tests.support import BASE_URL, GAME_IDS, case_match
from tests.table.fake_host import add_person, key_on, match_on, open_match, start_app, type_move
from tests.table.friends import device, message_from, play_until_away, receive, sit


def change_players(app, *edits):
    app.act("sheet:players")
    for field, value in edits:
        app.edit(field, value)
    app.act("close")
    app.host.settle()


def resign(app, seat):
    app.act("resign")
    app.act(f"resign:{seat}")
    app.host.settle()


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_resigning_against_computers_ends_the_game_as_a_loss_and_is_in_the_record(host, game_id):
    app = start_app(host, f"new/{game_id}")
    add_person(app, "Ann")
    app.act("start")
    host.settle()
    app.act("resign")
    assert host.waits_for != "nothing", "it asks first"
    resign(app, 1)
    assert host.text("sheet-title").startswith("Ann resigns.")
    elsewhere = device("Bo")
    receive(elsewhere, app.screen.record())
    assert elsewhere.host.text("prompt").startswith("Ann resigns.")
    app.visit("progress")
    assert "Won Drawn Lost Ann 0 0 1" in host.text()


def test_two_at_one_tablet_agree_a_draw_together(host):
    app = open_match(case_match("darebase", step_count=30), host)
    app.act("offer-draw")
    app.act("agree-draw")
    host.settle()
    assert host.text("sheet-title") == "A draw by agreement."
    assert not app.reach("undo")


def test_the_computer_takes_a_draw_only_when_it_is_behind():
    nearly_won = case_match("darebase", 7).copy(-1)
    for computer in (1, 2):
        app = open_match(
            Match({**nearly_won.tags, f"Computer{computer}": "hard"}, nearly_won.steps)
        )
        app.act("offer-draw:yes")
        assert (app.host.waits_for == "nothing") == (computer != nearly_won.to_act)


def test_with_no_seal_a_seat_goes_to_the_computer_and_back_and_its_owner_is_told():
    steps = ["roll1", "roll4", "roll5", "1/4:off-a1"]
    link = Match({"Game": "darebase", "Id": "x", "ByLink": "yes"}, steps).to_link(BASE_URL)
    ann, bo = sit(link, 1), sit(link, 2)
    bo.library.put(key_on(bo), bo.library.get(key_on(bo)).save.holding(Match.from_link(link), 1))
    change_players(ann, ("played-by:2", "easy"))
    assert ann.host.waits_for == "move"
    change_players(ann, ("played-by:2", ""))
    play_until_away(ann)
    receive(bo, message_from(ann))
    assert "The computer takes over for" in bo.host.text("sheet-Message")
    bo.act("close")
    bo.host.settle()
    assert bo.host.waits_for == "move"


@pytest.mark.parametrize("tags", [{"Id": "x"}, {}])
def test_names_changed_on_both_devices_at_once_both_hold(tags):
    start = Match({"Game": "darebase", "ByLink": "yes"} | tags, ["roll1", "roll4", "roll5"])
    ann, bo = (sit(start.to_link(BASE_URL), seat) for seat in (1, 2))
    change_players(ann, ("player-name:1", "Annie"))
    from_ann, from_bo = (match_on(app).to_link(BASE_URL) for app in (ann, bo))
    for app, message in ((ann, from_bo), (bo, from_ann), (bo, from_bo)):
        receive(app, message)
        assert [item.save.summary.names for item in app.library.everything()] == [("Annie", "Bo")]


def test_any_number_of_announcements_fits_and_keeps_a_resignation():
    match = Match({"Game": "dine-and-dash"})
    announcements.announce(match, Kind.LEAVE, 2, "easy")
    old = dict(match.tags)
    for number in range(200):
        announcements.announce(match, Kind.NAME, number % 4 + 1, f"Name {number}")
    assert len(match.tags["Announced"]) <= MAX_TAG_VALUE_LENGTH
    assert announcements.read(match)[0].kind == Kind.LEAVE
    assert announcements.heard(match.tags, old) == {}


@pytest.mark.parametrize("text", ["resign", "1:2:resign:9", "1:99999:name:1 x", "1:0:draw:3", "::"])
def test_a_tag_that_is_no_announcement_changes_nothing(host, text):
    open_match(Match({"Game": "darebase", "Announced": text}, ["roll1", "roll4", "roll5"]), host)
    assert host.waits_for == "move"


def test_placing_can_be_left_to_the_computer_on_a_shared_tablet(host):
    app = open_match(Match({"Game": "decipher", "Id": "x"}), host)
    host.settle()
    app.act("reveal")
    seat = match_on(app).to_act
    app.act(host.find("id", "leave-chores")[0].attributes["data-act"])
    host.settle()
    assert [entry.seat for entry in match_on(app).history if entry.seat] == [seat, seat]
    assert host.waits_for == "hand-over"


def test_a_rematch_moves_everyone_up_with_their_creature(host):
    match = case_match("dine-and-dash")
    match.set_tag("Computer1", "easy")
    app = open_match(match, host)
    names = app.library.get(key_on(app)).save.summary.names
    app.act("rematch")
    assert app.library.get(key_on(app)).save.summary.names == (*names[1:], names[0])
    assert match_on(app).tags[f"Computer{len(names)}"] == "easy"


def test_shuffling_keeps_each_player_whole(host):
    app = start_app(host, "new/decipher")
    add_person(app, "Ann")
    seats = set()
    for _ in range(40):
        app.visit("new/decipher")
        app.act("shuffle")
        app.act("start")
        save = app.library.get(key_on(app)).save
        assert save.summary.people == (save.summary.names.index("Ann") + 1,)
        seats.update(save.summary.people)
    assert len(seats) > 1


def chat_game(host, *steps):
    tags = {"Game": "dine-and-dash", "Players": "3", "Dice": "real", "Player2": "Mia Lu"}
    return open_match(Match(tags | {"Player1": "R2"}, steps), host)


@pytest.mark.parametrize("text", ["4 5 2", "4, 5; 2.", "R2 4 mia lu: 5 roll2", "\uff14 5 2"])
def test_several_rolls_can_be_typed_at_once(host, text):
    app = chat_game(host)
    type_move(app, text)
    assert match_on(app).steps == ["roll4", "move4", "roll5", "move5", "roll2", "move2"]


@pytest.mark.parametrize(
    ("text", "step_count", "said"),
    [
        ("Mia Lu 4", 0, "R2 rolls next. Not used: 4."),
        ("4 7", 0, "not 7"),
        ("452", 0, "Put a space"),
        ("4 Zed 2", 0, '"zed" is not a roll'),
        ("6 1 1 6 1 1 2 3 4", 13, "R2 has to choose first. Not used: 3, 4."),
    ],
)
def test_typed_rolls_stop_at_the_first_choice_or_fault(host, text, step_count, said):
    app = chat_game(host)
    type_move(app, text)
    assert said in host.text("note")
    assert len(match_on(app).steps) == step_count


def test_a_report_tells_what_is_new_and_how_things_stand(host):
    app = chat_game(host)
    type_move(app, "4 5")
    app.act(host.find("id", "offer-report")[0].attributes["data-act"])
    assert host.clipboard.startswith("R2 rolls a 4.\nR2 moves 4 to space 5.\nMia Lu rolls a 5.")
    type_move(app, "2 1")
    app.act("copy-report")
    assert "rolls a 4" not in host.clipboard
    assert host.clipboard.endswith(
        app.screen.board.presenter.describe(*app.screen.board.moment[1:3])
    )


def test_who_resigned_comes_last_even_if_the_computer_wins_in_their_seat(host):
    won = self_play({"Game": "dine-and-dash", "Players": "3"}, "normal", 1)
    (seat,) = won.winners
    match = Match({**won.tags, f"Player{seat}": "Ann"})
    announcements.announce(match, Kind.LEAVE, seat, "normal")
    for step in won.steps:
        match.play(step)
    open_match(match, host).act("sheet:results")
    places = [node.children[0] for node in host.find("class", "place")]
    assert (places[0], places[-1]) == ("1st", "3rd")
    assert re.search(r"3rd\W*Ann", host.text())
    assert not host.find("class", "winner")
