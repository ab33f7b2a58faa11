"""The bin, restoring, arriving tags and racing tabs."""

import json

import pytest

from chasebox import Match
from chasebox.table.store import backup
from chasebox.table.store.library import DAY, GAME_PREFIX, Library
from chasebox.table.store.merge import family_of
from chasebox.table.store.open_game import OpenGame
from chasebox.table.store.save import LinkPart, Save
from chasebox.table.store.storage import Store, read_json
from tests.support import random_match
from tests.table.fake_host import FakeHost, paste, start_app
from tests.table.test_saves import LEFT, RIGHT, TAGS, game


def library_on(host=None):
    host = host or FakeHost()
    return Library(Store(host.storage), host.now)


def held(library):
    return sorted(item.save.to_match().steps for item in library.everything())


def tagged(match, **tags):
    return Match({**match.tags, **tags}, match.steps)


def backup_of(saves):
    return json.dumps({"version": 1, "saves": saves, "format": backup.FORMAT})


def many(count):
    matches = (tagged(game(), Id=f"game{n}") for n in range(count))
    return {family_of(m): Save("s").holding(m, n + 1).to_text() for n, m in enumerate(matches)}


def tabs(host):
    key = library_on(host).add(game())
    return OpenGame(library_on(host), key), OpenGame(library_on(host), key)


def move(tab, step):
    tab.match.play(step)
    tab.store()


def test_the_bin_outlasts_the_visit_and_asks_before_erasing(host):
    app = start_app(host)
    key = app.library.add(game())
    app.visit("games")
    app.act(f"delete:{key}")
    app = start_app(host, "games")
    assert "0 saved games" in host.text()
    app.act("bin")
    assert "30 days left" in host.text()
    (entry,) = app.library.binned()
    app.act(f"ask-erase:{entry.name}")
    app.act("close")
    app.act(f"unbin:{entry.name}")
    assert (held(app.library), app.library.binned()) == ([game().steps], [])
    app.act("bin")
    app.act(f"delete:{key}")
    app.act("bin")
    app.act(f"ask-erase:{entry.name}")
    app.act(f"erase:{entry.name}")
    assert held(app.library) == app.library.binned() == []


def test_the_bin_gives_way_oldest_first_and_ends_after_thirty_days(host):
    library = library_on(host)
    keys = [library.add(tagged(game(), Id=name)) for name in "abc"]
    for key in keys:
        host.clock += DAY
        library.move_to_bin(key)
    host.storage.room = host.storage.size() + 20
    library.add(tagged(game(), Id="d"))
    assert not library.store.has_unsaved
    assert [entry.key for entry in library.binned()] == [keys[2], keys[1]]
    host.clock += 29.5 * DAY
    assert [entry.key for entry in library.binned()] == [keys[2]]


def test_a_game_deleted_in_another_tab_comes_back_only_on_purpose(host):
    (tab, _), library = tabs(host), library_on(host)
    library.move_to_bin(tab.key)
    move(tab, LEFT)
    tab.follow()
    assert tab.deleted
    assert held(library) == []
    tab.undelete()
    assert (tab.deleted, held(library), library.binned()) == (False, [game(LEFT).steps], [])


def test_its_link_brings_a_deleted_game_back_with_its_seat():
    library = library_on()
    library.move_to_bin(library.add(game(), Save("s", link=LinkPart((2,)))))
    assert library.get(library.admit(game(LEFT)).key).save.link.here == (2,)
    assert library.binned() == []


def test_an_undo_and_another_move_in_the_other_tab_are_followed(host):
    first, second = tabs(host)
    move(first, LEFT)
    second.follow()
    second.match.undo()
    second.store()
    move(second, RIGHT)
    assert first.follow()
    assert held(library_on(host)) == [first.match.steps] == [game(RIGHT).steps]


def test_a_restore_says_what_fitted_and_keeps_the_latest(host):
    app = start_app(host)
    host.storage.room = 3000
    app.act("open")
    app.upload("file", backup_of(many(50)).encode())
    stored = library_on(host).everything()
    assert f"{len(stored)} games added. {50 - len(stored)} did not fit" in host.text("notice")
    assert stored[0].save.updated == 50_000
    assert not app.library.store.has_unsaved


def test_a_restore_lists_the_storage_as_often_for_many_games_as_for_few():
    listings = []
    for count in (10, 160):
        host, calls = FakeHost(), []
        library = library_on(host)
        backup.restore(library, backup_of(many(count)))
        host.storage.keys = lambda host=host, calls=calls: calls.append(1) or [*host.storage.items]
        host.storage.reads = 0
        longer = {
            item.key: item.save.holding(Match(item.save.tags(), game(LEFT).steps), 5).to_text()
            for item in library.everything()
        }
        assert backup.restore(library, backup_of(longer)).updated == count
        assert host.storage.reads < 6 * count
        listings.append(len(calls))
    assert listings[0] == listings[1]


@pytest.mark.parametrize("steps", [(), (LEFT,)])
@pytest.mark.parametrize(("title", "kept"), [("Mine", "Mine\nTheirs"), ("", "Theirs")])
def test_a_restore_keeps_titles_dates_and_seats(steps, title, kept):
    library = library_on()
    key = library.add(tagged(game(), ByLink="yes"), Save("s", title=title, link=LinkPart((1,))))
    date = 7_000 if steps else library.get(key).save.updated
    theirs = Save("s", title="Theirs", link=LinkPart((2,))).holding(
        tagged(game(*steps), ByLink="yes"), 7
    )
    backup.restore(library, backup_of({f"{key}-2": theirs.to_text()}))
    (item,) = library.everything()
    assert (item.save.title, item.save.link.here, item.save.updated) == (kept, (1,), date)


def test_one_raw_save_asks_for_the_seat(host):
    match = random_match({"Game": "decipher", "Id": "x", "ByLink": "yes"}, 1, 30)
    app = start_app(host)
    paste(app, Save("s", link=LinkPart((2,))).holding(match, 7).to_text())
    assert host.waits_for == "seat_choice"


def test_junk_is_no_game_and_damaged_saves_are_kept():
    library = library_on()
    restored = backup.restore(library, backup_of({"a": "b", "f" * 10: "{cut"}))
    assert restored == backup.Report(0, 0, 0, unreadable=1, junk=1)
    assert [item.text for item in library.everything()] == ["{cut"]


@pytest.mark.parametrize("steps", [(), (LEFT,), (LEFT, "roll1"), (RIGHT,)])
def test_a_link_never_gives_seats_away_or_erases_names(steps):
    library = library_on()
    library.add(game(LEFT))
    refused = {"Computer1": "hard", "Player2": "Cy", "Hands": "open"}
    tags = {"Game": "darebase", "Id": "abc", "Event": "Cup", **refused}
    arrival = library.admit(Match(tags, game(*steps).steps))
    assert library.get(arrival.key).save.tags() == {**TAGS, "Event": "Cup"}
    assert arrival.tags_not_taken == refused


def test_deep_nesting_never_reaches_the_parser(host, monkeypatch):
    assert read_json(json.dumps(['\\"' + "[" * 99])) == ['\\"' + "[" * 99]
    deep, loads = "[" * 21 + "]" * 21, json.loads
    monkeypatch.setattr(json, "loads", lambda t: pytest.fail(t) if deep in t else loads(t))
    for key in ("chasebox:settings", "chasebox:recent", GAME_PREFIX + "f" * 10):
        host.storage.items[key] = deep
    app = start_app(host, "games")
    app.act("open")
    app.upload("file", f'{{"format": "{backup.FORMAT}", "saves": {deep}}}'.encode())
    assert "nested too deeply" in host.text("trouble")


@pytest.mark.parametrize(
    "address", ["https://example.org/#play/0123456789", "#replay/abcdef0123/4"]
)
def test_a_pasted_address_says_how_to_get_a_link(host, address):
    app = start_app(host)
    app.act("open")
    app.edit("pasted", address)
    app.act("pasted")
    assert "tap Share" in host.text("trouble")


def test_a_file_says_so_when_its_decoder_cannot_be_loaded(host):
    host.prepare_decoding = lambda done: done(False)
    app = start_app(host)
    app.act("open")
    app.upload("file", game().to_record().encode())
    assert "could not be loaded" in host.text("trouble")
