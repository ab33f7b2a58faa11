"""Each way in which data has been lost, as a user meets it. test_nothing_is_lost mixes them."""

import json
from itertools import permutations

import pytest

from chasebox import Match
from chasebox.table.players import announcements
from chasebox.table.store import backup
from chasebox.table.store.library import GAME_PREFIX, RECEIPT_PREFIX, RECEIPT_SECONDS
from chasebox.table.store.merge import family_of
from chasebox.table.store.open_game import OpenGame
from chasebox.table.store.save import LinkPart, Save
from tests.table.fake_host import FakeHost, key_on, match_on, start_app, type_move
from tests.table.friends import message_from, party, play_until_away, receive
from tests.table.test_keeping import backup_of, held, library_on, move, tabs, tagged
from tests.table.test_practice import WIN, of_kind, visit
from tests.table.test_saves import LEFT, RIGHT, game, two_tabs


def text_of(match, date=1, **fields):
    return Save("s", **fields).holding(match, date).to_text()


def fill(host):
    host.storage.room = host.storage.size()


def test_two_copies_in_one_backup_keep_the_notes_of_both():
    key, library = family_of(game()), library_on()
    copies = {key: text_of(game(), notes="{good}"), f"{key}-2": text_of(game(), notes="{no good}")}
    assert backup.restore(library, backup_of(copies)) == backup.Report(added=1, updated=1)
    assert [each.save.notes for each in library.everything()] == ["{good} {no good}"]


def test_an_older_backup_brings_a_deleted_game_back_as_it_last_stood():
    library = library_on()
    key = library.add(game())
    file = backup.write(library)
    library.put(key, Save("s", notes="{mine}").holding(game(LEFT), library.now()))
    library.move_to_bin(key)
    assert backup.restore(library, file) == backup.Report(added=1)
    assert (held(library), library.binned()) == ([game(LEFT).steps], [])
    assert library.get(key).save.notes == "{mine}"


def test_a_game_from_the_bin_joins_the_copy_that_is_here(host):
    library, key = library_on(host), family_of(game())
    host.storage.items[GAME_PREFIX + key] = text_of(game(), notes="{here}")
    host.storage.items[f"chasebox:bin:{int(host.clock * 1000)}:{key}"] = text_of(game(LEFT))
    assert library.take_from_bin(*library.binned())
    assert (held(library), library.binned()) == ([game(LEFT).steps], [])
    assert library.get(key).save.notes == "{here}"


def test_a_rename_outlasts_an_older_backup_and_titles_given_apart_both_stand():
    library, elsewhere = library_on(), library_on()
    key = library.add(game(), Save("s", title="First"))
    older = backup.write(library)
    library.rename(key, "Second")
    assert backup.restore(library, older) == backup.Report(known=1)
    elsewhere.add(game(), Save("s", title="Another"))
    backup.restore(library, backup.write(elsewhere))
    assert library.get(key).save.shown_title == "Another / Second"


def test_with_full_storage_keep_it_keeps_the_game_and_restore_leaves_it_in_the_bin(host):
    app = start_app(host)
    kept, binned = (app.library.add(tagged(game(), Id=name)) for name in "ab")
    app.visit("games")
    app.act(f"delete:{binned}")
    (binned,) = app.library.binned()
    fill(host)
    before = dict(host.storage.items)
    app.act(f"delete:{kept}")
    assert "no room" in host.text()
    assert not host.find("id", "notice"), "on a phone it would cover the answers"
    app.act("close")
    app.act("bin")
    app.act(f"unbin:{binned.name}")
    assert "stays in the bin" in host.text("notice")
    assert host.storage.items == before


def test_a_write_that_fails_anyway_leaves_the_bin_alone(host):
    library = library_on(host)
    binned = library.move_to_bin(library.add(game()))
    fill(host)
    library.add(tagged(game(), Id="long"), Save("s", notes="{" + "x" * 999 + "}"))
    assert library.store.has_unsaved
    assert library_on(host).binned() == [binned]


@pytest.mark.parametrize("what", ["puzzle", "draft"])
def test_any_failed_write_is_shown_until_it_is_made(host, what):
    puzzle = of_kind("darebase", WIN)[0]
    app = visit(host, f"puzzle/darebase/{puzzle.id}" if what == "puzzle" else "workshop/decipher")
    fill(host)
    before = len(host.storage.items)
    if what == "puzzle":
        type_move(app, puzzle.solutions[0])
    else:
        app.act("rule:Goal:3")
    assert "Not saved" in host.text("strip-unsaved")
    host.storage.room += 1000
    app.storage_changed()
    assert not host.find("id", "strip-unsaved")
    assert len(host.storage.items) > before


@pytest.mark.parametrize("hears", [True, False])
def test_two_workshop_tabs_work_on_one_draft(host, hears):
    first = start_app(host, "workshop/decipher")
    second = start_app(FakeHost(host.storage), "workshop/decipher")
    first.act("rule:Goal:3")
    if hears:
        second.storage_changed("chasebox:draft:decipher")
    second.edit("name", "Ours")
    third = start_app(FakeHost(host.storage), "workshop/decipher")
    assert third.host.find("value", "Ours")
    assert third.host.find("data-act", "rule:Goal:3")[0].attributes["aria-pressed"] == "true"


def at_once(storage, first, second):
    """The second has not heard of the first, and its writes land later."""
    before = dict(storage.items)
    first()
    earlier, storage.items = storage.items, before
    second()
    storage.items = earlier | storage.items


def test_a_tab_that_closes_before_it_hears_that_it_was_overwritten_keeps_its_move(host):
    first, second = tabs(host)
    at_once(host.storage, lambda: move(first, LEFT), lambda: move(second, RIGHT))
    assert held(start_app(host).library) == [game(LEFT).steps, game(RIGHT).steps]
    host.clock += RECEIPT_SECONDS + 1
    assert start_app(host).store.keys_from(RECEIPT_PREFIX) == []


def test_tabs_that_move_at_once_each_stay_with_their_own_move(host):
    first, second = two_tabs(host)
    at_once(host.storage, lambda: type_move(first, LEFT), lambda: type_move(second, RIGHT))
    for app in (first, second):
        app.storage_changed()
    assert (match_on(first).steps[-1], match_on(second).steps[-1]) == (LEFT, RIGHT)
    assert "Both games are kept" in first.host.text("notice")


def test_a_tab_that_looks_between_two_writes_of_an_undo_does_not_bring_the_move_back(host):
    tab, _ = tabs(host)
    move(tab, LEFT)
    moments, storage = [], host.storage

    def noting(write):
        return lambda *values: (write(*values), moments.append(dict(storage.items)))

    storage.set, storage.remove = noting(storage.set), noting(storage.remove)
    tab.match.undo()
    tab.store()
    for items in moments:
        other = FakeHost()
        other.storage.items = dict(items)
        assert start_app(other).library.text(tab.key) == items[GAME_PREFIX + tab.key]
    assert len(moments) > 2


def test_records_with_one_id_are_each_replayed_once_and_storage_is_listed_once(host, monkeypatch):
    def forks(count):
        for number in range(count):
            match = Match({"Game": "dine-and-dash", "Id": "one"})
            for digit in f"{number:03o}":
                match.play(match.legal_steps()[int(digit) % 2])
                match.play(match.legal_steps()[0])
                match.play(match.legal_steps()[int(digit) // 2])
                match.play(match.legal_steps()[0])
            yield match, ""

    listings, keys = [], host.storage.keys
    host.storage.keys = lambda: listings.append(1) or keys()
    monkeypatch.setattr(Save, "to_match", lambda _: pytest.fail("replayed again"))
    assert backup.take_records(library_on(host), forks(60)) == backup.Report(added=60)
    assert len(listings) == 1
    assert host.storage.reads < 5 * 60


def test_house_rules_in_a_file_are_kept_as_house_rules(host):
    rules = '[Game "decipher"]\n[Rules "2"]\n[HouseRules "To {0}"]\n[Goal "{0}"]\n\n'
    app = start_app(host)
    for said in ("0 games added. 2 other items", "0 games added. 2 were already here"):
        receive(app, rules.format(3) + rules.format(4))
        assert any(said in text for text in host.spoken)
    assert app.library.everything() == []
    app.visit("workshop/decipher")
    assert "To 3" in host.text("kept")
    assert "To 4" in host.text("kept")


def test_the_latest_revision_of_a_fact_stands_in_either_order(host):
    people = library_on(host).facts("people")
    files = []
    for value in ({"name": "Ann"}, {"name": "Annie"}, None):
        people.revise("a", value)
        files.append(backup.write(library_on(host)))
    for order, latest in (((0, 1), {"name": "Annie"}), ((1, 0), {"name": "Annie"}), ((2, 0), None)):
        library = library_on()
        for number in order:
            backup.restore(library, files[number])
        assert library.facts("people").revisions() == {"a": latest}


def test_home_never_drops_a_game_that_needs_you():
    bo, _ = party()
    for number in range(30):
        bo.host.clock += 1
        bo.library.add(tagged(game(), Id=f"n{number}"), Save(link=LinkPart((1,) * (number % 2))))
        bo.visit("")
    for _ in ("as it was kept up", "and made afresh"):
        bo.visit("")
        assert bo.host.text("your-move").count("to play") == 16
        bo.store.remove("chasebox:recent")


def test_a_renamed_fork_stays_abandoned():
    app = start_app(FakeHost())
    library = app.library
    key = library.add(tagged(game(LEFT), ByLink="yes"), Save(link=LinkPart((2,))))
    library.admit(tagged(game(RIGHT), ByLink="yes"))
    assert library.get(key).save.shown_title == "DareBase, another way from move 1"
    app.visit("games")
    app.act(f"rename:{key}")
    app.edit("name", "Old")
    app.act(f"name:{key}")
    app.visit("")
    assert "Old" in app.host.text("continue")
    assert "Old" not in app.host.text("your-move")


def test_a_restored_backup_keeps_not_sent_yet():
    bo, _ = party()
    play_until_away(bo)
    fresh = start_app(FakeHost())
    backup.restore(fresh.library, backup.write(bo.library))
    fresh.visit("")
    assert "Not sent yet" in fresh.host.text("your-move")
    fresh.act(f"send-game:{key_on(bo)}")
    assert fresh.host.clipboard == message_from(bo)


def record_of(match, **tags):
    return (tagged(match, **tags), "")


def resigned(seat, *steps):
    match = game(*steps)
    announcements.announce(match, announcements.Kind.RESIGN, seat)
    return match


def test_the_longest_line_goes_on_in_any_order_and_the_others_say_where_they_part():
    on = (LEFT, "roll1", "roll2")
    lines = [game(RIGHT), game(*on, "1/5:off-b11"), game(*on, "1/5:off-c11", "roll1")]
    for order in permutations(lines):
        library = library_on()
        for match in order:
            library.admit(match)
        saves = sorted((each.save for each in library.everything()), key=lambda s: s.step_count)
        assert [(s.side_line, s.parted_at) for s in saves] == [(True, 1), (True, 2), (False, 0)]


def test_a_side_line_that_is_played_on_overtakes_the_other_and_keeps_its_key():
    library = library_on()
    leader = library.add(game(LEFT, "roll1"))
    tab = OpenGame(library, key := library.admit(game(RIGHT)).key)
    assert tab.save.side_line
    for step in ("roll1", "roll2"):
        move(tab, step)
    assert (tab.key, tab.match.steps) == (key, game(RIGHT, "roll1", "roll2").steps)
    assert [library.get(each).save.side_line for each in (leader, key)] == [True, False]


def test_a_tag_that_only_describes_the_game_keeps_both_values():
    for order in permutations(["Cup", "Final", "Cup / Aside"]):
        library = library_on()
        backup.take_records(library, [record_of(game(), Event=each) for each in order])
        assert [each.save.tags()["Event"] for each in library.everything()] == [
            "Aside / Cup / Final"
        ]


def test_a_resignation_in_one_line_does_not_end_another():
    library = library_on()
    library.admit(resigned(1, LEFT))
    assert not library.admit(game(RIGHT)).copy.save.finished


def winners_in(library):
    return [[p.name for p in result.players if p.won] for result in library.all_results()]


def test_of_two_endings_the_first_that_was_played_counts_in_either_order():
    files = []
    for seat in (2, 1):
        library = library_on(host := FakeHost())
        host.clock -= seat
        library.add(resigned(seat, LEFT))
        files.append(backup.write(library))
    for order in permutations(files):
        library = library_on()
        library.admit(resigned(1, RIGHT))
        for file in order:
            backup.restore(library, file)
        assert winners_in(library) == [["Ann"]]


def test_endings_that_have_only_arrived_count_alike_in_either_order():
    counted = []
    for order in permutations([resigned(1, LEFT), resigned(2, RIGHT)]):
        library = library_on()
        for match in order:
            library.admit(match)
        counted.append(winners_in(library))
    assert counted[0] == counted[1] != []


def test_a_lost_game_is_not_won_by_playing_its_end_again():
    library = library_on()
    tab = OpenGame(library, library.admit(resigned(1, LEFT)).key)
    tab.match = resigned(2, RIGHT)
    tab.store()
    assert winners_in(library) == [["Bo"]]


def test_a_backup_brings_a_workshop_draft_but_never_replaces_one(host):
    app = start_app(host, "workshop/decipher")
    app.act("rule:Goal:3")
    app.edit("name", "Half done")
    file, other = backup.write(app.library), start_app(FakeHost())
    assert backup.restore(other.library, file) == backup.Report(others=1)
    other.visit("workshop/decipher")
    assert other.host.find("value", "Half done")
    assert other.host.find("data-act", "rule:Goal:3")[0].attributes["aria-pressed"] == "true"
    other.edit("name", "Done")
    assert backup.restore(other.library, file) == backup.Report()
    assert start_app(other.host, "workshop/decipher").host.find("value", "Done")


@pytest.mark.parametrize("drafts", [[], {"decipher": 4}, {"a:b": "{}"}])
def test_what_is_no_draft_is_junk(drafts):
    file = json.dumps(json.loads(backup_of({})) | {"drafts": drafts})
    assert backup.restore(library_on(), file) == backup.Report(junk=1)
