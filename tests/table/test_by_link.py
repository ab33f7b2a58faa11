"""Playing with friends by link."""

import json
import os
from random import Random

import pytest

from chasebox import Match
from chasebox.seal.verify import verify
from chasebox.table.store import backup
from chasebox.table.store.library import GAME_PREFIX, RECENT_COUNT
from tests.released.test_devices import app_on, fixture
from tests.support import BASE_URL, GAME_IDS, case_match, random_match
from tests.table.fake_host import key_on, match_on, open_match, paste, start_app, type_move
from tests.table.friends import (
    DAREBASE,
    cross,
    device,
    invite,
    join,
    known_on,
    message_from,
    name_of,
    party,
    play_runs,
    play_until_away,
    receive,
    seat_of,
    sit,
    tell_all,
    with_key,
)

DASH = {"Game": "dine-and-dash", "Players": "3", "Spaces": "24", "HeadStart": "2"}
DECIPHER = {"Game": "decipher", "Goal": "2", "Players": "3", "Computer3": "normal"}
SMALL = DAREBASE | {"Field": "J....../J.Y.Y../......./..+.+../......./..B.B.J/......J"}


def in_sheet(app):
    (sheet,) = app.host.find("class", "sheet-layer")
    return app.host.text(sheet.attributes["id"])


def resign(app):
    app.act(f"resign:{seat_of(app)}")
    app.host.settle()


def results_in(app):
    return [[(p.name, p.won) for p in result.players] for result in app.library.all_results()]


def restored(app):
    """On a device that has lost everything."""
    twin = device(name_of(app))
    backup.restore(twin.library, backup.write(app.library))
    twin.visit(app.shell.fragment)
    return twin


def watcher_of(message):
    app = device("Watcher")
    receive(app, message)
    return app


# From the invitation to the end


@pytest.mark.parametrize(
    ("tags", "count"), [(SMALL, 2), (DASH, 3), (DECIPHER | {"Suitcases": "placed"}, 2)], ids=str
)
def test_a_whole_game_stops_only_at_real_choices_and_ends_alike_for_all(tags, count):
    apps = party(tags, count)
    messages = play_runs(apps)
    for message in messages[:-1]:
        heading, onward, link = message.split("\n")
        assert ", move " in heading
        assert onward.startswith("Next to play: ")
        if tags is SMALL:
            assert Match.from_link(link).to_act is None, "the receiver's device rolls"
        else:
            assert len(Match.from_link(link).legal_steps()) > 1
    assert "wins!" in messages[-1]
    assert verify(Match.from_link(messages[-1]))
    assert len({app.host.text("prompt").split("!")[0] for app in apps}) == 1
    assert all(results_in(app) == results_in(apps[0]) != [] for app in apps)
    assert all(len(app.library.everything()) == 1 and not app.host.errors for app in apps)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_set_up_by_link_makes_an_invitation_for_one_friend(game_id):
    ann = device("Ann")
    ann.visit(f"new/{game_id}/link")
    ann.act("start")
    assert ann.host.waits_for == "lobby"
    assert not ann.offers("begin")
    receive(ann, message_from(join(message_from(ann), "Bo")))
    ann.act("begin")
    assert ann.host.waits_for != "lobby"


def test_an_invitation_says_who_invites_to_what_and_its_page_has_one_thing_to_do():
    invitation = message_from(invite(DAREBASE))
    assert invitation.startswith("Ann invites you to DareBase. It takes about ")
    bo = watcher_of(invitation)
    assert bo.host.text("prompt").startswith("Ann invites you to DareBase. Team tag")
    assert bo.host.find("id", "board")
    assert "Join" in bo.host.text("dock")


def test_a_reply_that_opens_in_another_browser_says_where_it_belongs():
    ann = invite(DAREBASE)
    in_chat_app = watcher_of(message_from(join(message_from(ann), "Bo")))
    assert "If the invitation is yours" in in_chat_app.host.text("prompt")
    in_chat_app.act("copy-link")
    receive(ann, in_chat_app.host.clipboard)
    assert ann.offers("begin")


def test_in_the_short_game_nobody_can_be_swallowed_before_their_first_choice():
    for players in range(2, 7):
        ann = invite(DASH | {"Players": str(players)})
        start = Match.from_link(message_from(ann))
        start.play("roll6")
        assert len(start.legal_steps()) > 1
        assert not any("x" in step for step in start.legal_steps())


@pytest.mark.parametrize(
    ("tags", "goal"), [({}, "3"), ({"Players": "3"}, "4"), ({"Abilities": "none"}, "4")]
)
def test_the_short_decipher_for_four_is_to_three_points_but_own_rules_stay(tags, goal):
    ann = invite({"Game": "decipher", "Suitcases": "drawn", "Goal": "4"} | tags)
    assert Match.from_link(message_from(ann)).tags["Goal"] == goal


def test_a_head_start_stays_with_the_inviter():
    for salt in "abcd":
        ann, _ = sorted(party(DAREBASE | {"HeadStart2": "large", "Event": salt}), key=name_of)
        assert seat_of(ann) == 2


def test_a_typed_name_is_still_there_after_the_tutorial():
    bo = watcher_of(message_from(invite(DAREBASE)))
    lobby = bo.shell.fragment
    bo.edit("own-name", "Bo")
    bo.visit(f"learn/darebase/{key_on(bo)}")
    bo.visit(lobby)
    bo.act("join")
    assert message_from(bo).startswith("Bo joins DareBase.")


def test_two_replies_for_one_seat_leave_nobody_waiting():
    ann = invite(DAREBASE)
    invitation = message_from(ann)
    bo, cy = join(invitation, "Bo"), join(invitation, "Cy")
    for friend in (bo, cy):
        receive(ann, message_from(friend))
    if "Cy" not in ann.host.text("prompt"):
        (off,) = ann.host.find("aria-checked", "false")
        ann.act(off.attributes["data-act"])
    ann.act("begin")
    play_until_away(ann)
    tell_all([bo, cy], ann)
    assert "has begun without you" in bo.host.text("prompt")
    assert cy.host.waits_for == "move"


def test_a_friend_sees_their_own_first_roll_acted_out():
    ann = invite({"Game": "dine-and-dash", "Players": "2"})
    bo = join(message_from(ann), "Bo")
    bo.settings["speed"] = "normal"
    receive(ann, message_from(bo))
    ann.act("begin")
    play_until_away(ann)
    paste(bo, message_from(ann))
    assert bo.host.steps_shown == 0
    bo.host.settle()
    assert any(text.startswith("Bo rolls") for text in bo.host.spoken)


def test_there_are_no_hints_unless_the_invitation_has_them_for_all():
    assert not party()[0].reach("hint")
    assert party(DAREBASE | {"Hints": "yes"})[0].reach("hint")


@pytest.mark.parametrize("hints", ["yes", "no"])
def test_danger_figures_go_with_the_hints_whatever_the_setting(hints):
    mover, _ = party(DAREBASE | {"Hints": hints})
    mover.settings["danger"] = True
    mover.visit(mover.shell.fragment)
    assert ("danger" in mover.screen.board.moment.context.options) == (hints == "yes")


def test_a_move_can_be_taken_back_until_it_is_sent():
    mover, _ = party()
    before = match_on(mover).to_record()
    play_until_away(mover)
    mover.act("undo")
    assert match_on(mover).to_record() == before
    play_until_away(mover)
    message_from(mover)
    assert not mover.reach("undo")


def test_a_change_of_mind_at_the_share_sheet_leaves_the_move_unsent():
    mover, _ = party()
    mover.host.can_share = True
    mover = start_app(mover.host, mover.shell.fragment)
    play_until_away(mover)
    mover.host.share_result = "cancelled"
    mover.act("send")
    assert mover.host.text("send-move") == "Send your move"
    mover.host.share_result = "shared"
    mover.act("send")
    assert mover.host.text("send-move") == "Send again"


def test_a_nudge_names_the_friend_and_carries_the_game():
    mover, waiting = party()
    waiting.act("nudge")
    assert waiting.host.clipboard.startswith(f"{name_of(mover)}, it is your move in DareBase.\n")
    assert Match.from_link(waiting.host.clipboard).steps == match_on(waiting).steps


# Secret, fair and checked


def test_no_link_record_or_other_browser_tells_a_card():
    apps = party(DECIPHER)
    message = play_runs(apps, 1)[0]
    hands = [known_on(app).position()["hands"][seat_of(app) - 1] for app in apps]
    assert all(map(all, hands))
    watcher = watcher_of(message)
    assert "You are watching" in watcher.host.text("prompt")
    for match in (known_on(watcher), Match.from_link(message), *map(match_on, apps)):
        assert not any(map(any, match.position()["hands"]))


def test_replay_knows_this_devices_cards_and_its_notes_tell_none():
    mover, _ = party(DECIPHER | {"Hints": "yes"})
    known = known_on(mover).position()["hands"]
    mover.visit(mover.shell.fragment.replace("play", "replay"))
    notebook = mover.screen.board.session.driver.notebook
    assert notebook.tree.match.position()["hands"] == known
    notebook.tree.main_line[-1].comment = "Hm"
    notebook.store()
    notes = mover.library.get(key_on(mover)).save.notes
    assert notes.count("card?") == match_on_play(mover).steps.count("card?")


def match_on_play(app):
    return app.library.get(key_on(app)).save.to_match()


def test_a_restored_device_gets_the_same_dice():
    mover, waiting = party()
    twin = restored(waiting)
    play_until_away(mover)
    tell_all([waiting, twin], mover)
    assert match_on(twin).steps == match_on(waiting).steps != match_on(mover).steps


def test_a_link_with_another_die_or_no_seal_is_refused_with_the_cause():
    mover, waiting = party()
    play_until_away(mover)
    sent, held = Match.from_link(message_from(mover)), waiting.library.everything()
    other = next(step for step in sent.copy(-2).legal_steps() if step != sent.steps[-2])
    bare = {name: value for name, value in sent.tags.items() if name != "Seal"}
    for forged, cause in (
        (Match(sent.tags, [*sent.steps[:-2], other]), "does not follow from the seal"),
        (Match(bare, sent.steps), "has lost its seal"),
    ):
        paste(waiting, forged.to_link(BASE_URL))
        assert cause in in_sheet(waiting)
        assert waiting.library.everything() == held


def test_a_changed_move_breaks_the_seal_and_the_results_keep_that():
    mover, waiting = apps = party()
    play_until_away(mover)
    sent = Match.from_link(message_from(mover))
    other = next(step for step in sent.copy(-1).legal_steps() if step != sent.steps[-1])
    receive(waiting, Match(sent.tags, [*sent.steps[:-1], other]).to_link(BASE_URL))
    play_until_away(waiting)
    tell_all(apps, waiting)
    told = f"The seal is broken: what {name_of(mover)} did at move"
    assert told in in_sheet(mover)
    play_until_away(mover)
    assert "The seal is broken." in tell_all(apps, mover)
    assert told in in_sheet(waiting)
    resign(waiting)
    assert told in in_sheet(waiting)
    assert [game.save.side_line for game in mover.library.everything()].count(True) == 1


def test_the_seal_opens_three_sentences_and_real_dice_have_none():
    mover, _ = party()
    mover.act("sheet:seal")
    assert in_sheet(mover).count(".") == 3
    assert not invite(DAREBASE | {"Dice": "real"}).offers("sheet:seal")


def test_the_results_say_whose_cards_are_checked_and_a_rematch_brings_the_rest():
    apps = party(DECIPHER)
    play_runs(apps)
    winner, other = sorted(apps, key=lambda app: "Not yet" not in app.host.text("hands"))
    assert f"Not yet checked: {name_of(other)}." in winner.host.text("hands")
    address = winner.shell.fragment
    other.act("rematch")
    receive(winner, other.host.clipboard)
    winner.visit(address)
    winner.act("sheet:results")
    assert "Not yet" not in winner.host.text("hands")


# What crosses


def test_after_a_first_win_one_device_can_play_on_and_the_others_follow():
    apps = party(DASH | {"Players": "5", "Computer4": "easy", "Computer5": "easy"}, 3)
    play_runs(apps)
    assert all("wins" in app.host.text("prompt") for app in apps)
    (leader,) = [app for app in apps if app.reach("play-on")]
    leader.act("play-on")
    play_until_away(leader)
    tell_all(apps, leader)
    assert all(match_on(app).steps == match_on(leader).steps for app in apps)
    assert all(len(app.library.everything()) == 1 for app in apps)


def test_a_resignation_that_crosses_a_move_leaves_the_computer_to_one_device():
    mover, *others = apps = party(DASH | {"Spaces": "60"}, 3)
    play_until_away(mover)
    next_seat = mover.screen.board.moment.turn.seat
    (leaver,) = [app for app in others if seat_of(app) == next_seat]
    resign(leaver)
    count = len(match_on(mover).steps)
    cross([mover, leaver])
    tell_all(others, leaver)
    assert f"{name_of(leaver)} resigns, and the computer" in in_sheet(mover)
    for app in apps:
        play_until_away(app)
    assert [len(match_on(app).steps) > count for app in apps] == [True, False, False]


def test_when_both_resign_at_once_progress_agrees_and_a_message_says_it_once():
    apps = party()
    for app in apps:
        resign(app)
        assert message_from(app).count("resigns") == 1
    cross(apps)
    assert {app.host.text("prompt") for app in apps} == {"Everyone resigns, so nobody wins."}
    assert results_in(apps[0]) == results_in(apps[1])
    assert not any(won for _, won in results_in(apps[0])[0])


def test_offers_that_cross_can_both_be_accepted():
    apps = party()
    for app in apps:
        app.act("offer-draw:yes")
    cross(apps)
    for app in apps:
        assert "earlier point" not in app.host.text()
        app.act("agree-draw")
    cross(apps)
    assert {app.host.text("prompt") for app in apps} == {"A draw by agreement."}


def test_an_offer_lapses_with_the_next_move():
    mover, waiting = apps = party()
    mover.act("offer-draw:yes")
    assert not mover.reach("agree-draw")
    play_until_away(mover)
    assert f"{name_of(mover)} offers a draw." in tell_all(apps, mover)
    assert waiting.reach("agree-draw")
    play_until_away(waiting)
    assert not waiting.reach("agree-draw")


@pytest.mark.parametrize("order", ["both at once", "Ann first", "Bo first"])
def test_a_rematch_is_one_tap_each_and_one_sealed_game_with_one_score(order):
    ann, bo = apps = sorted(party(), key=name_of)
    resign(bo)
    tell_all(apps, bo)
    first, second = apps if order == "Ann first" else (bo, ann)
    first.act("rematch")
    if order != "both at once":
        receive(second, first.host.clipboard)
    second.act("rematch" if order == "both at once" else "join")
    if order != "Bo first":
        receive(ann, bo.host.clipboard)
    play_until_away(ann)
    tell_all(apps, ann)
    assert "earlier point" not in bo.host.text()
    resign(ann)
    assert verify(Match.from_link(tell_all(apps, ann)))
    assert ann.host.text("score") == bo.host.text("score")
    assert "Ann 1" in ann.host.text("score")
    assert len(ann.library.everything()) == len(bo.library.everything()) == 2


def test_whoever_asks_for_a_rematch_is_told_who_begins_it():
    _, bo = apps = sorted(party(), key=name_of)
    resign(bo)
    tell_all(apps, bo)
    bo.act("rematch")
    assert bo.host.text("prompt").startswith("Ann begins the game.")


@pytest.mark.parametrize(
    ("tags", "name"),
    [
        (DASH, "Short game"),
        (DASH | {"Players": "4"}, "Short game"),
        ({"Game": "decipher", "Players": "2"}, ""),
        ({"Game": "decipher", "Players": "2", "Goal": "2"}, "House rules"),
    ],
)
def test_what_play_by_link_adapts_is_no_house_rule(tags, name):
    ann = invite(tags)
    ann.visit("games")
    shown = [each for each in ("Short game", "House rules") if each in ann.host.text()]
    assert "".join(shown) == name


def test_names_changed_on_both_devices_at_once_both_hold():
    apps = party()
    for app in apps:
        app.act("sheet:players")
        app.edit(f"player-name:{seat_of(app)}", f"{name_of(app)}: @2")
        app.act("close")
    cross(apps)
    for app in apps:
        assert sorted(app.library.everything()[0].save.summary.names) == ["Ann: @2", "Bo: @2"]


# Other browsers, backups and silence


def test_a_private_link_moves_the_seat_with_its_hand():
    mover, waiting = party(DECIPHER)
    hands = known_on(mover).position()["hands"]
    for action in ("sheet:players", "move-seat", "copy-seat"):
        mover.act(action)
    assert "moved to another browser" in mover.host.text("prompt")
    safari = device("Safari")
    receive(safari, mover.host.clipboard)
    assert (safari.host.waits_for, known_on(safari).position()["hands"]) == ("move", hands)
    assert safari.shell.fragment == mover.shell.fragment
    play_until_away(safari)
    assert verify(Match.from_link(tell_all([waiting], safari)))


def test_a_lost_seat_is_asked_for_admitted_by_another_player_and_dealt_anew():
    lost, friend = party(DECIPHER)
    browser = watcher_of(message_from(friend))
    browser.act("sheet:elsewhere")
    with with_key("New"):
        browser.act(f"ask:{seat_of(lost)}")
    receive(friend, message_from(browser))
    assert f"Is this {name_of(lost)}?" in in_sheet(friend)
    friend.act("admit")
    tell_all([lost, browser], friend)
    assert "go on in another browser" in in_sheet(lost)
    assert lost.host.waits_for == "link"
    play_until_away(browser)
    assert f"redeal{seat_of(browser)}" in match_on(browser).steps
    assert verify(Match.from_link(message_from(browser)))


def test_a_silent_friend_leaves_a_game_of_two_unfinished():
    silent, waiting = apps = party(DASH | {"Players": "2"})
    for action in ("sheet:players", "silent", "silent:yes"):
        waiting.act(action)
    tell_all(apps, waiting)
    assert {app.host.text("prompt") for app in apps} == {"The game is left unfinished."}
    assert results_in(silent) == results_in(waiting) == []


def test_a_hand_over_that_crosses_the_silent_friends_move_is_a_fork_that_all_hear_of():
    silent, *others = apps = party(DASH | {"Spaces": "60"}, 3)
    for action in ("sheet:players", "silent", "silent:yes"):
        others[0].act(action)
    play_until_away(others[0])
    tell_all(others, others[0])
    play_until_away(others[1])
    type_move(silent, known_on(silent).legal_steps()[0])
    play_until_away(silent)
    cross(apps)
    assert len({match_on(app).to_record() for app in apps}) == 1
    assert all(" fork::" in match_on(app).to_record().replace('"', " ") for app in apps)
    assert verify(match_on(silent))
    side = next(game for game in silent.library.everything() if game.save.side_line)
    silent.library.rename(side.key, "Old")
    silent.visit("")
    assert f"save-{side.key}" not in silent.host.html


def test_a_restored_backup_keeps_an_unsent_move_unsent_and_a_sent_one_sent():
    mover, _ = party()
    play_until_away(mover)
    early, twin = backup.write(mover.library), restored(mover)
    assert twin.host.text("send-move") == "Send your move"
    twin.visit("")
    assert "Not sent yet" in twin.host.text("your-move")
    message_from(mover)
    backup.restore(mover.library, early)
    mover.visit("")
    assert "Waiting for" in mover.host.text("waiting")


def test_an_old_backup_asks_for_the_latest_link_and_knows_its_own_move_in_it():
    mover, _ = party()
    twin = restored(mover)
    assert "Have you moved since?" in in_sheet(twin)
    play_until_away(mover)
    receive(twin, message_from(mover))
    assert (twin.host.waits_for, twin.sheet) == ("link", None)
    assert verify(match_on(twin))


@pytest.mark.parametrize("watches_first", [False, True])
def test_a_restored_seat_is_warned_before_a_move_that_it_may_have_made(watches_first):
    """The friend's last link is not the latest, if it has been answered."""
    mover, waiting = apps = party()
    file = backup.write(waiting.library)
    play_until_away(mover)
    answered = tell_all(apps, mover)
    twin = watcher_of(answered) if watches_first else device("Twin")
    backup.restore(twin.library, file)
    for _ in ("at first", "and until it has moved"):
        receive(twin, answered)
        assert "Have you moved since?" in in_sheet(twin)
    play_until_away(twin)
    tell_all([mover], twin)
    play_until_away(mover)
    tell_all([twin], mover)
    assert (twin.host.waits_for, twin.sheet) == ("move", None)


def test_a_backup_that_brings_nothing_new_warns_of_nothing():
    mover, _ = party()
    assert backup.restore(mover.library, backup.write(mover.library)).known == 1
    mover.visit(mover.shell.fragment)
    assert mover.sheet is None


@pytest.mark.parametrize("is_sent", [False, True])
def test_a_second_move_after_a_restore_gives_way_until_it_is_sent_and_stalls_nothing(is_sent):
    mover, waiting = party()
    twin, steps = restored(mover), known_on(mover).legal_steps()
    type_move(mover, steps[0])
    tell_all([waiting], mover)
    play_until_away(waiting)
    type_move(twin, steps[-1])
    if is_sent:
        tell_all([waiting], twin)
    tell_all([twin], waiting)
    assert ("The seal is broken" in twin.host.text()) == is_sent
    assert steps[0] in match_on(twin).steps
    assert len(play_runs([twin, waiting], 2)) == 2


@pytest.mark.parametrize("has_room", [True, False])
def test_of_two_unsent_moves_neither_is_lost_whichever_is_here(has_room):
    mover, _ = party()
    twins, steps = [restored(mover), restored(mover)], known_on(mover).legal_steps()
    for twin, step in zip(twins, (steps[0], steps[-1]), strict=True):
        type_move(twin, step)
    files = [backup.write(twin.library) for twin in reversed(twins)]
    for twin, file in zip(twins, files, strict=True):
        own, storage = match_on(twin).steps[-1], twin.host.storage
        storage.room = storage.room if has_room else storage.size() - 400
        report = backup.restore(twin.library, file)
        assert report == (backup.Report(added=1) if has_room else backup.Report(no_room=1))
        held = {game.save.to_match().steps[-1] for game in twin.library.everything()}
        assert held == ({steps[0], steps[-1]} if has_room else {own})


def test_the_move_that_gave_way_cannot_be_sent_and_keeps_its_notes():
    mover, _ = party()
    twin, steps = restored(mover), known_on(mover).legal_steps()
    type_move(mover, steps[0])
    type_move(twin, steps[-1])
    tell_all([twin], mover)
    side = next(game for game in twin.library.everything() if game.save.side_line)
    other = restored(twin)
    twin.library.put(side.key, side.save._replace(notes="{A slip}"))
    backup.restore(other.library, backup.write(twin.library))
    assert other.library.get(side.key).save.notes == "{A slip}"
    twin.visit(f"play/{side.key}")
    assert not twin.reach("send")


def test_a_backup_of_a_move_that_was_taken_back_breaks_no_seal():
    mover, waiting = party()
    steps = known_on(mover).legal_steps()
    type_move(mover, steps[0])
    early = backup.write(mover.library)
    mover.act("undo")
    type_move(mover, steps[-1])
    message_from(mover)
    backup.restore(mover.library, early)
    mover.visit(mover.shell.fragment)
    assert match_on(mover).steps[-1] == steps[-1]
    assert verify(Match.from_link(tell_all([waiting], mover)))


def test_home_keeps_a_game_that_needs_you_however_many_are_newer():
    mover, _ = party()
    key = key_on(mover)
    for number in range(RECENT_COUNT + 1):
        mover.host.clock += 1
        mover.library.add(Match(DAREBASE | {"Id": str(number)}))
    mover.visit("")
    assert f"{name_of(mover)} to play" in mover.host.text("your-move")
    mover.visit(f"play/{key}")
    play_until_away(mover)
    mover.visit("")
    mover.act(f"send-game:{key}")
    assert "Next to play" in mover.host.clipboard


def test_a_begun_game_goes_on_by_link_with_new_hands(host):
    begun = random_match({"Game": "decipher", "Id": "x", "Player2": "Ann"}, 1, 60)
    while not begun.to_act:
        begun.undo()
    ann = open_match(begun, host)
    ann.visit(f"link/{key_on(ann)}")
    ann.act("sit:2")
    invitation = message_from(ann)
    position = Match.from_link(invitation).position()
    assert position["pawns"] == begun.position()["pawns"]
    assert not any(map(any, position["hands"]))
    receive(ann, message_from(join(invitation, "Bo")))
    ann.act("begin")
    assert seat_of(ann) == 2


def test_sharing_a_game_with_secret_hands_asks_first(host):
    app = open_match(random_match({"Game": "decipher"}, 1, 30), host)
    app.act("sheet:share")
    assert "every hand" in in_sheet(app)
    assert not host.find("id", "edit-link")
    app.act("share:yes")
    assert host.find("id", "edit-link")


@pytest.mark.parametrize("seed", range(int(os.environ.get("CHASEBOX_SEAL_SEEDS", "1"))))
@pytest.mark.parametrize("tags", [SMALL, DASH, DECIPHER | {"Goal": "4"}], ids=lambda t: t["Game"])
def test_friends_who_tap_anything_end_with_one_game_and_a_whole_seal(tags, seed):
    rng, chat = Random(seed), []
    apps = party(tags | {"Event": str(seed)}, 3 if tags is DASH else 2)
    address = apps[0].shell.fragment
    apps.append(watcher_of(message_from(apps[1])))
    for turn in range(60):
        app = rng.choice(apps)
        if chat and rng.random() < 0.3:
            receive(app, rng.choice(chat[-3:]))
        elif app.host.find("data-wait", "move") and not app.sheet and rng.random() < 0.7:
            type_move(app, rng.choice(known_on(app).legal_steps()))
        for _ in range(3):
            if app.shell.fragment != address:
                app.visit(address)
            acts = [node.attributes["data-act"] for node in app.host.find("data-act")]
            acts = [a for a in acts if app.offers(a) and (a == "tap:roll" or "tap:" not in a)]
            with with_key(f"{turn}"):
                app.act(rng.choice([a for a in acts if a != "copy-seat"]))
            app.host.settle()
            if "#v2g" in (app.host.clipboard or ""):
                chat.append(app.host.clipboard)
            app.host.clipboard = None
            assert not app.host.errors
    key = address.partition("/")[2]
    for _ in range(2):
        for game in [app.library.get(key).save.to_match() for app in apps]:
            for app in apps:
                app.library.admit(game)
    games = [app.library.get(key).save.to_match() for app in apps]
    assert len({(game.tags["Seal"], *game.steps) for game in games}) == 1
    assert verify(games[0])


# Games from before there were seals


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_game_that_the_last_release_began_plays_on_to_its_end(game_id):
    game = fixture(f"by-link/{game_id}")
    apps = [app_on(each, f"play/{next(iter(each['games']))}") for each in game["devices"].values()]
    for app in apps:
        app.settings["speed"] = "instant"
        receive(app, game["in_flight"]["message"])
        app.clear()
        app.host.settle()
    messages = play_runs(apps)
    assert all("#v1g" in message for message in messages)
    assert Match.from_link(messages[-1]).winners
    assert all(len(app.library.everything()) == 1 for app in apps)
    assert sum(app.reach("play-on") for app in apps) <= 1


@pytest.mark.parametrize("seats", ["two people and a friend", "a person, a phone and a friend"])
def test_a_game_that_the_last_release_began_with_two_seats_here_plays_on_to_its_end(seats):
    stored = fixture("by-link/mixed")[seats]
    ann = app_on(stored, f"play/{stored['key']}")
    ann.settings["speed"] = "instant"
    play_until_away(ann)
    apps = [ann, sit(message_from(ann), 3)]
    assert Match.from_link(play_runs(apps)[-1]).winners


def test_a_game_by_link_that_the_last_release_moved_to_a_table_goes_on_there():
    stored = fixture("by-link/mixed")["moved to a table"]
    table = app_on(stored, f"play/{stored['key']}")
    assert table.offers("invite:2")
    table.act("close-table")
    assert table.host.waits_for == "move"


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
    assert sit(sent.to_link(BASE_URL), 2).host.waits_for == "roll"


def test_with_no_seal_taking_another_seat_asks_first_and_is_shown_to_everyone():
    link = random_match({"Game": "decipher", "Id": "x", "ByLink": "yes"}, 1, 24).to_link(BASE_URL)
    ann, bo = sit(link, 1), sit(link, 2)
    bo.act("sit:1")
    assert "see the cards of" in in_sheet(bo)
    bo.act("sit:1:yes")
    play_until_away(bo)
    receive(ann, message_from(bo))
    assert "Another device takes the seat of" in in_sheet(ann)


def test_with_no_seal_both_resigning_agree_and_the_rematch_is_sealed():
    link = Match(DAREBASE | {"Id": "x", "ByLink": "yes"}, ["roll1", "roll4", "roll5"]).to_link("")
    ann, bo = apps = [sit(link, 1), sit(link, 2)]
    for app in apps:
        resign(app)
    cross(apps)
    assert results_in(ann) == results_in(bo)
    bo.act("rematch")
    assert "Ann" in bo.host.text("notice")
    ann.act("rematch")
    assert "#v2g" in message_from(ann)


def test_a_guest_whose_link_is_a_finished_game_sees_the_results(host):
    match = case_match("darebase", 7)
    match.set_tag("ByLink", "yes")
    open_match(match, host)
    host.settle()
    assert "wins!" in host.text("sheet-title")
