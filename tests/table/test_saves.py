"""No game is lost: not to another tab, a full disk, a link, a backup or a slip of the finger."""

import json

import pytest

from chasebox import Match
from chasebox.table.store import backup
from chasebox.table.store.library import GAME_PREFIX
from chasebox.table.store.save import PlayPart, Save
from chasebox.table.ui.outbox import file_name
from tests.support import GAME_IDS, case_match
from tests.table.fake_host import (
    FakeHost,
    key_on,
    match_on,
    open_match,
    start_app,
    take_turn,
    type_move,
)

TAGS = {"Game": "darebase", "Id": "abc", "Player1": "Ann", "Player2": "Bo"}
OPENING = ["roll1", "roll4", "roll5"]
LEFT, RIGHT = "1/4:off-a1", "1/4:off-g1"


def game(*steps):
    return Match(TAGS, [*OPENING, *steps])


def saved_steps(app):
    return sorted(item.save.to_match().steps for item in app.library.everything())


def two_tabs(host):
    first = open_match(game(), host)
    return first, start_app(FakeHost(host.storage), host.fragment)


def test_a_stale_tab_follows(host):
    first, second = two_tabs(host)
    type_move(first, LEFT)
    second.storage_changed(GAME_PREFIX + key_on(first))
    assert match_on(second).steps == game(LEFT).steps
    assert "Ann" in second.host.spoken[-1]


def test_a_stale_tab_that_missed_the_news_never_overwrites_newer_moves(host):
    first, second = two_tabs(host)
    type_move(first, LEFT)
    host.settle()
    type_move(second, LEFT)
    assert saved_steps(second) == [match_on(first).steps]
    assert len(match_on(second).steps) == 6


def test_a_real_fork_keeps_both(host):
    first, second = two_tabs(host)
    type_move(first, LEFT)
    type_move(second, RIGHT)
    assert saved_steps(first) == [game(LEFT).steps, game(RIGHT).steps]
    assert "Both games are kept" in second.host.text("notice")


def test_full_storage_warns_exports_and_catches_up(host):
    app = open_match(game(), host)
    host.storage.room = host.storage.size()
    for _ in range(3):
        take_turn(app)
    assert "Not saved" in host.text("strip-unsaved")
    app.act("backup")
    elsewhere = start_app(FakeHost())
    backup.restore(elsewhere.library, host.downloads[-1][1])
    assert saved_steps(elsewhere) == [match_on(app).steps]
    host.storage.room *= 10
    take_turn(app)
    assert not host.find("id", "strip-unsaved")
    assert saved_steps(start_app(FakeHost(host.storage))) == [match_on(app).steps]


def test_blocked_storage_still_plays_and_never_rerolls(host):
    host.storage.blocked = True
    app = open_match(game(), host)
    take_turn(app)
    steps = match_on(app).steps
    app.act("undo")
    take_turn(app)
    assert match_on(app).steps == steps
    assert host.find("id", "strip-unsaved")


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: text[:40], "damaged"),
        (lambda text: text.replace('"packed":"AA', '"packed":"AB'), "damaged"),
        (lambda text: text.replace('"v":1', '"v":3'), "newer Chasebox"),
    ],
)
def test_a_save_that_cannot_be_read_is_left_alone_and_can_be_exported(host, spoil, reason):
    app = start_app(host)
    key = app.library.add(game())
    app.library.add(case_match("decipher"))
    raw = host.storage.items[GAME_PREFIX + key] = spoil(app.library.text(key))
    app.visit(f"play/{key}")
    assert reason in host.text()
    open_match(game(LEFT), host)
    app.visit("games")
    assert reason in host.text(f"save-{key}")
    assert "3 saved games" in host.text()
    app.act(f"raw:{key}")
    assert host.downloads[-1][1] == raw == host.storage.items[GAME_PREFIX + key]


def test_rename_delete_and_undo(host):
    app = start_app(host)
    key = app.library.add(game(LEFT))
    app.visit("games")
    app.act(f"rename:{key}")
    app.edit("name", "<i>Final</i>\n")
    app.act(f"name:{key}")
    assert "&lt;i&gt;Final&lt;/i&gt;" in host.html
    text = app.library.text(key)
    app.act(f"delete:{key}")
    assert app.library.everything() == app.library.unfinished() == []
    app.act("undelete")
    assert [item.text for item in app.library.unfinished()] == [text]


def test_a_thousand_games_fit_and_home_reads_no_more_than_with_twenty(host):
    app = start_app(host)
    matches = [case_match(game_id, step_count=-1) for game_id in GAME_IDS]
    saves = [
        Save("0123456789", play=PlayPart(played_on=True)).holding(match, host.now())
        for match in matches
    ]
    reads = []
    for count in (20, 1000):
        for number in range(len(app.library.keys_of()), count):
            app.library.put(f"{number:010}", saves[number % len(saves)])
        start_app(host)
        host.storage.reads = 0
        start_app(host)
        reads.append(host.storage.reads)
    assert reads[0] == reads[1]
    assert 2 * host.storage.size() < 5 * 2**20 / 2, (
        "at two bytes a character, half the room is left"
    )


def test_restoring_a_backup_merges(host):
    there = start_app(FakeHost())
    there.library.add(game(LEFT))
    there.library.add(case_match("decipher"))
    there.library.write("f" * 10, "damaged")
    file = backup.write(there.library).encode("utf-16")
    app = start_app(host)
    app.library.add(game())
    app.library.add(case_match("dine-and-dash"))
    first = "1 game added. 1 other item added, such as a result or house rules."
    for expected in (f"{first} 1 brought up to date. 1 save is", "0 games added. 2 were"):
        app.act("open")
        app.upload("file", file)
        assert expected in host.text("notice")
        assert len(app.library.everything()) == 4


def test_a_backup_from_a_later_version_is_refused_whole(host):
    app = start_app(host)
    app.act("open")
    app.upload(
        "file", json.dumps({"format": backup.FORMAT, "version": 2, "saves": {"a": "b"}}).encode()
    )
    assert "newer Chasebox" in host.text("trouble")
    assert app.library.everything() == []


def test_a_file_name_holds_only_letters_and_digits():
    words = ["darebase", "../<b>\u202egpj.exe", "\U0001f419 \u05d3\u05e0\u05d4"]
    name = file_name(words, "txt", 1_800_000_000)
    assert name.startswith("darebase-b-gpj-exe-\u05d3\u05e0\u05d4-2027-01-1")
    assert name.count(".") == 1


def test_a_write_that_is_tried_again_never_overwrites_another_tabs_moves(host):
    first, second = two_tabs(host)
    host.storage.room = host.storage.size()
    type_move(first, LEFT)
    host.settle()
    host.storage.room *= 10
    type_move(second, RIGHT)
    first.act("toggle:sound")
    assert [steps[3] for steps in saved_steps(second)] == [LEFT, RIGHT]


@pytest.mark.parametrize("occasion", ["hidden", "storage_changed"])
def test_room_that_another_tab_frees_is_used_before_this_one_closes(host, occasion):
    app = open_match(game(), host)
    host.storage.room = host.storage.size()
    take_turn(app)
    host.storage.room += 100
    getattr(app, occasion)()
    assert saved_steps(start_app(FakeHost(host.storage))) == [match_on(app).steps]


def test_a_tab_that_missed_a_rename_keeps_it(host):
    first, second = two_tabs(host)
    key = key_on(second)
    second.visit("games")
    second.act(f"rename:{key}")
    second.edit("name", "The final")
    second.act(f"name:{key}")
    type_move(first, LEFT)
    assert [item.save.title for item in first.library.everything()] == ["The final"]


def test_continue_survives_the_loss_of_its_index(host):
    open_match(game(), host)
    start_app(host)
    del host.storage.items["chasebox:recent"]
    assert len(start_app(host).library.unfinished()) == 1


def test_a_restored_game_brings_its_own_state_and_one_raw_save_opens(host):
    there = start_app(FakeHost())
    key = there.library.add(
        game(LEFT), Save("seed", title="The final", play=PlayPart(played_on=True))
    )
    app = open_match(game(), host)
    backup.restore(app.library, backup.write(there.library))
    assert app.library.get(key).save.play == there.library.get(key).save.play
    other = start_app(FakeHost())
    other.act("open")
    other.upload("file", there.library.text(key).encode())
    assert match_on(other).steps == game(LEFT).steps
