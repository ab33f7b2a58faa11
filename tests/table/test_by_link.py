"""Playing with friends by link."""

import json

import pytest

from chasebox import Match, bots
from chasebox.core.registry import LISTINGS
from chasebox.table.players.seating import presenter_of
from chasebox.table.store.library import GAME_PREFIX
from chasebox.table.store.rule_sets import RuleSet
from tests.support import BASE_URL, case_match
from tests.table.fake_host import (
    key_on,
    match_on,
    open_match,
    paste,
    start_app,
    take_turn,
    type_move,
)
from tests.table.friends import device, invite, join, message_from, pair, play_until_away, receive


def in_sheet(app):
    (sheet,) = app.host.find("class", "sheet-layer")
    return app.host.text(sheet.attributes["id"])


@pytest.mark.parametrize(
    ("game_id", "count", "actions"),
    [
        ("darebase", 2, []),
        ("dine-and-dash", 4, []),
        ("decipher", 3, ["switch:Chores", "choose:Players:3"]),
    ],
)
def test_a_whole_game_stops_only_at_real_choices_and_never_splits(game_id, count, actions):
    sender = invite(game_id, count, *actions)
    apps = {1: sender}
    play_until_away(sender)
    while sender.host.waits_for == "link":
        message = message_from(sender)
        sent = Match.from_link(message)
        if game_id == "darebase":
            assert sent.to_act is None, "the next dice roll on the receiver's device"
        else:
            assert len(sent.legal_steps()) > 1
            assert not sent.legal_steps()[0].startswith("put")
        seat = sender.screen.board.moment.turn.seat
        in_group_chat = len(sent.steps) % 9 == 0
        for other in [apps[each] for each in apps if each == seat or in_group_chat]:
            receive(other, message)
        sender = apps[seat] = apps.get(seat) or join(message, seat)
        play_until_away(sender)
    assert sender.host.find("id", "results-send")
    last = message_from(sender)
    for app in apps.values():
        if app is not sender:
            receive(app, last)
            assert "wins!" in in_sheet(app), "the link that ends the game shows the results"
        assert [item.save.to_match().steps for item in app.library.everything()] == [
            Match.from_link(last).steps
        ]
        assert not app.host.errors


def test_a_guest_is_asked_who_they_are_and_gets_the_board_their_way_with_the_news_acted_out():
    ann = invite("darebase", 2)
    play_until_away(ann)
    message = message_from(ann)
    assert "Ann moves pawn" in message
    assert "Next to play: Yellow" in message
    bo = device("Bo")
    receive(bo, message)
    assert (bo.host.waits_for, bo.host.text("sheet-title")) == ("seat_choice", "Who are you?")
    assert start_app(bo.host, bo.host.fragment).host.text("sheet-title") == "Who are you?"
    bo.edit("own-name", " Bo ")
    bo.act("sit:2")
    assert bo.host.steps_shown == 0
    bo.host.settle()
    assert any("Ann moves pawn" in text for text in bo.host.spoken)
    assert bo.screen.board.presenter.facing(2) == bo.screen.board.moment.context.options != set()
    play_until_away(bo)
    before = ann.host.steps_shown
    paste(ann, message_from(bo))
    assert ann.host.steps_shown == before
    ann.act("skip-watching")
    assert ann.host.steps_shown == len(match_on(bo).steps)
    assert "Bo" in ann.host.text("seats")


def test_nobody_who_has_not_moved_is_told_to_send():
    ann = invite("decipher", 4)
    play_until_away(ann)
    idle = next(seat for seat in (2, 3, 4) if seat != match_on(ann).to_act)
    guest = join(message_from(ann), idle)
    assert guest.host.waits_for == "link"
    assert guest.host.text("prompt").startswith("Waiting for")
    guest.visit("")
    assert "Send" not in guest.host.text()


def test_the_share_sheet_gets_the_message_and_a_change_of_mind_leaves_it_unsent():
    ann = device("Ann")
    ann.host.can_share = True
    ann = start_app(ann.host, "new/darebase")
    ann.edit("tag:Computer2", "link")
    ann.act("start")
    ann.host.settle()
    play_until_away(ann)
    ann.host.share_result = "cancelled"
    ann.act("send")
    assert ann.host.text("send-move") == "Send your move"
    ann.host.share_result = "shared"
    ann.act("send")
    assert ann.host.text("send-move") == "Send again"
    assert ann.host.shared[-1].endswith(match_on(ann).to_link(BASE_URL))


def test_home_lists_your_move_first_then_who_is_awaited():
    ann, bo = pair()
    play_until_away(bo)
    receive(ann, message_from(bo))
    ann.visit("new/darebase")
    ann.act("start")
    ann.host.settle()
    play_until_away(ann)
    message, key = message_from(ann), key_on(ann)
    ann.visit("")
    assert "Ann to play" in ann.host.text("your-move")
    assert "Waiting for Yellow" in ann.host.text("waiting")
    assert ann.host.text().index("Your move") < ann.host.text().index("Waiting")
    ann.host.clipboard = None
    ann.act(f"send-game:{key}")
    assert ann.host.clipboard == message


def test_undo_is_free_until_the_move_may_have_been_sent():
    _, bo = pair()
    before = match_on(bo).steps
    play_until_away(bo)
    bo.act("undo")
    assert match_on(bo).steps == before
    play_until_away(bo)
    message_from(bo)
    bo.act("undo")
    assert "may have been sent" in in_sheet(bo)


QUICK = presenter_of(LISTINGS["decipher"]).presets[0].tags


def test_undo_never_goes_back_past_a_card_that_it_showed():
    ann = invite("decipher", 4, "variant:" + RuleSet("", QUICK).key)
    play_until_away(ann)
    mover = join(message_from(ann), match_on(ann).to_act)
    play_until_away(mover)
    steps = match_on(mover).steps
    assert steps[-1].startswith("card")
    assert not mover.offers("undo")


def test_taking_another_seat_asks_first_and_is_shown_to_everyone():
    ann = invite("decipher", 4)
    play_until_away(ann)
    bo = join(message_from(ann), 2)
    tray = bo.host.find("class", "tray")
    bo.act("sit:1")
    assert "see the cards of Ann" in in_sheet(bo)
    assert bo.host.find("class", "tray") == tray
    bo.act("sit:1:yes")
    receive(ann, message_from(bo))
    assert "Another device takes the seat of Ann" in in_sheet(ann)
    newcomer = join(message_from(ann), 1)
    assert newcomer.host.waits_for == "seat_choice", "nor does a slip on the first screen"


def test_a_strict_game_has_no_hints_danger_take_backs_or_trial_moves(host):
    app = start_app(host, "new/darebase")
    app.settings["danger"] = True
    app.edit("tag:Computer2", "")
    app.act("switch:Strict")
    app.act("start")
    host.settle()
    take_turn(app)
    steps = match_on(app).steps
    assert not any(map(app.offers, ("undo", "hint")))
    app.edit("move", bots.choose(match_on(app))[:7])
    assert "danger" not in host.html
    assert (match_on(app).steps, host.thinker.pending) == (steps, None)
    app.visit(host.fragment.replace("play", "replay"))
    app.act("branch")
    assert len(app.library.everything()) == 1


def test_a_game_begun_on_the_first_release_goes_on_without_rolling_for_the_other(host):
    """That release stopped before the other player's roll, and its saves say no more."""
    tags = {"Game": "dine-and-dash", "Id": "old", "Players": "3", "ByLink": "yes"}
    sent = Match(tags, ["roll4", "move4"])
    ann = open_match(sent, host)
    key = GAME_PREFIX + key_on(ann)
    host.storage.items[key] = json.dumps(json.loads(host.storage.items[key]) | {"here": [1]})
    ann = start_app(host, host.fragment)
    host.settle()
    assert (host.waits_for, host.text("send-move")) == ("link", "Send again")
    assert match_on(ann).steps == sent.steps
    assert join(sent.to_link(BASE_URL), 2).host.waits_for == "roll"


def test_a_link_waits_for_the_steps_that_need_nobody():
    ann = invite("dine-and-dash", 4)
    type_move(ann, "roll")
    ann.act("sheet:share")
    assert not ann.host.find("id", "edit-link")
    assert not ann.offers("send")


def test_the_live_line_of_a_split_game_keeps_its_title():
    ann, bo = pair()
    key = key_on(ann)
    ann.library.put(key, ann.library.get(key).save._replace(title="The final"))
    lines = []
    for step in match_on(bo).legal_steps()[:2]:
        type_move(bo, step)
        lines.append(match_on(bo))
        bo.act("undo")
    longer = lines[0].copy()
    longer.play("roll1")
    for line in (*lines, longer):
        receive(ann, line.to_link(BASE_URL))
        assert ann.host.title == "The final"
    assert [item.save.title for item in ann.library.everything()].count("The final") == 1


def test_a_seat_is_needed_to_invite_anyone(host):
    app = start_app(host, "new/darebase")
    app.edit("tag:Computer1", "link")
    app.act("start")
    assert "take a seat yourself" in host.text("notice")
    assert app.library.everything() == []


def test_a_guest_whose_link_is_a_finished_game_sees_the_results(host):
    match = case_match("darebase", 7)
    match.set_tag("ByLink", "yes")
    open_match(match, host)
    host.settle()
    assert "wins!" in host.text("sheet-title")
