"""Nothing on screen is false, and no slip of a finger loses or reveals anything."""

import gc
import re
import weakref

import pytest

from chasebox import Match, bots
from chasebox.bots.review import Finding, examine
from chasebox.table.store.library import GAME_PREFIX
from tests.support import GAME_IDS, case_match
from tests.table.fake_host import (
    FakeHost,
    add_person,
    key_on,
    open_match,
    start_app,
    take_back,
    take_turn,
    type_move,
    walk,
)

OPENING = ["roll1", "roll4", "roll5"]
DRAW_FOR_CARRIER = ["card10", "card1", "card1", "card2"]


def saved(app):
    return app.library.get(app.host.fragment.split("/")[1]).save.to_match()


def darebase(*steps, **tags):
    return Match({"Game": "darebase", "Id": "a", "Player1": "Ann", "Player2": "Bo"} | tags, steps)


def dealt(*hands):
    """Seat 1 carries, so seat 2 is the first to place."""
    cards = [f"card{card}" for hand in hands for card in hand]
    return Match({"Game": "decipher", "Id": "x"}, DRAW_FOR_CARRIER + cards)


def just_won(game_id="dine-and-dash"):
    match = case_match(game_id)
    return match.copy(
        next(n for n, e in enumerate(match.history, 1) if match.game.winners(e.state))
    )


def acts(host):
    return {node.attributes["data-act"] for node in host.find("data-act")}


def test_confirm_never_plays_the_start_of_a_refused_move(host):
    app = open_match(darebase(*OPENING), host)
    app.edit("move", "1/4:off-b1-b2-c3-c4")
    for action in ("tap:confirm", "typed", "tap:confirm"):
        app.act(action)
        assert saved(app).steps == OPENING


def test_a_hint_leaves_a_half_built_move_alone(host):
    app = open_match(darebase(*OPENING), host)
    app.act("hint")
    app.edit("move", "1/4:off-b1-b2")
    host.thinker.answer()
    app.act("tap:confirm")
    assert saved(app).steps[-1] == "1/4:off-b1-b2"


def test_a_move_typed_in_the_computers_turn_is_answered_and_kept(host):
    app = open_match(darebase(*OPENING, Computer1="hard"), host)
    type_move(app, "1/4:off-b11")
    assert "not your move" in host.text("note")
    assert host.find("id", "edit-move")[0].attributes["value"] == "1/4:off-b11"


def test_the_last_move_line_starts_with_the_move(host):
    match = case_match("darebase")
    refills = (n for n, e in enumerate(match.history, 1) if "Refilled" in repr(e.events))
    open_match(match.copy(next(refills)), host)
    assert re.search("moves pawn.*flag", host.text("ticker"))


def test_a_question_on_the_board_is_not_hidden_by_a_lesson(host):
    app = start_app(host, "learn/darebase")
    app.act("next")
    app.act("next")
    solution = app.screen.board.presenter.lessons()[2].solution
    squares = re.findall(r"[a-h][0-9]+", solution)
    flag = re.search(r"([a-h][0-9]+)\^", solution)[1]
    for target in (*squares[: squares.index(flag) + 1], "confirm"):
        app.act(f"tap:{target}")
    assert "Leave it?" in host.text("prompt")


def test_real_dice_stay_during_a_forced_move_and_drop_no_tap(host):
    app = open_match(Match({"Game": "dine-and-dash", "Id": "a", "Dice": "real"}), host)
    app.act("die:roll4")
    assert host.waits_for == "forced"
    assert "die:roll2" in acts(host)
    app.act("die:roll2")
    assert saved(app).steps == ["roll4", "move4", "roll2"]


def test_a_shown_hand_can_be_covered_again_and_is_when_the_page_is_put_away(host):
    app = open_match(dealt(*[[4, 5, 6, 7, 8]] * 4), host)
    for cover in (lambda: app.act("cover"), app.hidden):
        app.act("reveal")
        assert host.waits_for == "move"
        cover()
        assert host.waits_for == "hand-over"


def test_an_open_discards_sheet_forgets_the_last_players_hand():
    def after_hand_over(rest_of_hand):
        app = open_match(dealt([1, 2, 3, 4, 5], [6, 7, *rest_of_hand], [9] * 5, [3] * 5))
        app.act("reveal")
        type_move(app, "put6")
        type_move(app, "put7")
        app.act("panel:discards")
        app.host.settle()
        assert app.host.waits_for == "hand-over"
        (sheet,) = app.host.find("role", "dialog")
        return sheet

    assert after_hand_over([8, 8, 8]) == after_hand_over([10, 10, 4])


def test_cards_that_were_turned_up_are_not_dealt_into_a_hand_after_an_undo():
    hands = [1, 2, 3, 4, 5], [8, 9, 8, 9, 10], [8, 8, 8, 9, 9], [3, 3, 3, 4, 4]
    repeats = 0
    for number in range(12):
        start = dealt(*hands)
        start.set_tag("Id", f"game{number}")
        app = open_match(start)
        host = app.host
        app.act("reveal")
        type_move(app, "put8")
        type_move(app, "put9")  # seat 3 now has no card that fits
        host.settle()
        first = saved(app).steps[len(start.steps) + 2 :]
        take_back(app)
        app.act("reveal")
        type_move(app, "put10")  # seat 3 can place a 9, and draws later in secret
        host.settle()
        assert saved(app).steps[len(start.steps) + 2 :][:2] == first[:2], "seat 2's own come again"
        take_turn(app)
        second = [step for step in saved(app).steps[len(start.steps) + 2 :] if "card" in step]
        shared = min(len(first), len(second))
        repeats += first[2:shared] == second[2:shared]
    assert repeats < 4


def test_undo_says_whose_move_it_takes_back(host):
    app = open_match(darebase(*OPENING, "1/4:off-a1", "roll1", "roll2"), host)
    app.act("undo")
    assert host.text("note") == "The last move of Ann is taken back."


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_undo_asks_before_it_takes_back_a_win(host, game_id):
    match = just_won(game_id)
    app = open_match(match, host)
    if not match.over:
        app.act("play-on")
    app.act("undo")
    assert "takes the result back" in host.text()
    assert saved(app).steps == match.steps


def test_after_play_on_the_menu_has_results_and_rematch(host):
    app = open_match(just_won(), host)
    app.act("play-on")
    app.act("sheet:results")
    assert "rematch" in acts(host)


def test_playing_on_from_a_won_game_counts_the_win_once_and_has_its_own_title(host):
    app = open_match(just_won(), host)
    app.visit(host.fragment.replace("play", "replay"))
    app.act("skip:end")
    app.act("branch")
    app.visit("games")
    assert len({node.children for node in walk(host.page) if node.tag == "h3"}) == 2
    app.visit("progress")
    by_name = next(node for node in walk(host.page) if node.tag == "tbody")
    rows = [[int(cell.children[0]) for cell in row.children[1:]] for row in by_name.children]
    assert {sum(row) for row in rows} == {1}


def test_the_set_up_has_no_form_for_enter_to_send_and_outlasts_the_tutorial(host):
    app = start_app(host, "new/darebase")
    assert not host.find("data-submit")
    add_person(app, "Ann")
    app.visit("learn/darebase")
    app.visit("new/darebase")
    assert host.text("do-seat:1") == "Ann"


def test_the_tutorial_leads_back_to_the_game_that_it_was_opened_from(host):
    app = open_match(darebase(*OPENING), host)
    game = host.fragment
    app.act("rules:darebase")
    (link,) = [n.attributes["href"] for n in host.find("href") if "learn" in n.attributes["href"]]
    app.visit(link[1:])
    assert host.find("href", f"#{game}")
    while not host.find("data-wait"):
        app.act("next")
    assert host.fragment == game


def test_a_game_deleted_in_another_tab_says_so_and_can_be_brought_back(host):
    app = open_match(darebase(*OPENING), host)
    key = host.fragment.split("/")[1]
    start_app(FakeHost(host.storage), "games").act(f"delete:{key}")
    app.storage_changed(GAME_PREFIX + key)
    assert "deleted in another tab" in host.text()
    app.act("undelete")
    assert saved(app).steps == OPENING
    assert not host.find("role", "dialog")


def test_a_link_that_gives_the_seats_to_computers_is_not_followed_and_says_so(host):
    open_match(darebase(*OPENING), host)
    app = open_match(darebase(*OPENING, Computer1="easy", Computer2="easy"), host)
    assert "Yours stay as they were" in host.text("notice")
    host.settle()
    assert saved(app).steps == OPENING


def test_a_file_name_keeps_the_vowels_of_any_script(host):
    open_match(darebase(*OPENING, Player1="प्रिया"), host).act("save-record")
    assert "प्रिया" in host.downloads[-1][0]


def test_the_about_sheet_links_the_licences(host):
    app = start_app(host)
    app.act("settings")
    app.act("about")
    assert host.find("href", "licences.txt")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_turning_point_says_who_did_what_and_shows_the_board_after_it(host, game_id):
    match = case_match(game_id, 7) if game_id == "darebase" else just_won(game_id)
    for seat in range(1, match.seat_count + 1):
        match.set_tag(f"Player{seat}", f"Name{seat}")
    app = open_match(match, host)
    app.visit(host.fragment.replace("play", "review"))
    even = Finding([1 / match.seat_count] * match.seat_count)
    last = [n for n, entry in enumerate(match.history, 1) if not entry.seat][-30:]
    host.thinker.give(
        {n: examine(match, n) if n in last else even for n in host.thinker.job.counts}
    )
    app.act("summary")
    app.act("point-at:0")
    story, count = host.text("prompt"), int(host.find("data-steps")[0].attributes["data-steps"])
    turn, name = re.match(r"Turn (\d+)\. (Name\d) ", story).groups()
    assert not re.search(r"roll\d|card\d|move\d|\w-\w\d", story), "words, not notation"
    app.visit(f"replay/{key_on(app)}/{count}")
    (log,) = host.find("id", "side-log")
    assert next(node.children for node in walk(log) if node.tag == "b") == (turn,)
    assert name in host.text("side-log")


@pytest.mark.parametrize("address", ["play", "replay"])
def test_a_game_is_freed_when_its_screen_is_left_without_a_collection(host, address):
    app = open_match(darebase(*OPENING, Computer2="normal"), host)
    type_move(app, bots.choose(saved(app)))
    app.act("sheet:menu")
    gc.collect()
    gc.disable()
    try:
        app.visit(host.fragment.replace("play", address))
        if address == "play":
            app.act("sheet:share")
        matches = [weakref.ref(each) for each in gc.get_objects() if type(each) is Match]
        before = sum(ref() is not None for ref in matches)
        app.visit("new/decipher")
        host.settle()
        assert sum(ref() is not None for ref in matches) < before
    finally:
        gc.enable()


def test_undo_and_hint_show_only_while_they_can_do_something(host):
    app = open_match(darebase(*OPENING, Computer2="hard"), host)
    assert acts(host) & {"undo", "hint"} == {"hint"}
    type_move(app, "1/4:off-a1")
    assert acts(host) & {"undo", "hint"} == {"undo"}
