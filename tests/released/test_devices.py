"""Whole devices as release 3efe07f left them, with what that release showed of each game.

`device.json` has one of everything that could be stored, and `device-backup.json` is its backup.
Each file in `by-link/` has the devices of one game in progress, and the message on its way.
`by-link/mixed.json` has single devices with seats that a game by link can no longer be given.
"""

import json
from pathlib import Path

import pytest

from chasebox import Match
from chasebox.core import annotated
from chasebox.table.store import backup
from tests.support import GAME_IDS
from tests.table.fake_host import FakeHost, match_on, start_app
from tests.table.friends import receive

FOLDER = Path(__file__).parents[1] / "fixtures" / "release-3efe07f"


def fixture(name):
    return json.loads((FOLDER / f"{name}.json").read_text("utf-8"))


DEVICE = fixture("device")


def app_on(device, address=""):
    host = FakeHost()
    host.storage.items, host.clock = dict(device["storage"]), DEVICE["now"]
    app = start_app(host, address)
    host.tick(until=host.clock)  # what loads on first use
    return app


def restored(address=""):
    app = app_on({"storage": {}})
    backup.restore(app.library, (FOLDER / "device-backup.json").read_text("utf-8"))
    return app_on({"storage": app.host.storage.items}, address)


def original(address=""):
    return app_on(DEVICE, address)


def check(app, key, expected):
    save = app.library.get(key).save
    match = save.to_match()
    assert (dict(match.tags), " ".join(match.steps)) == (expected["tags"], expected["steps"])
    assert save.shown_title == expected["title"]
    tree = annotated.read(match.to_record())
    annotated.add_notes(tree, save.notes)
    noted = (node for node in tree.nodes if node.has_notes or not tree.is_main(node))
    notes = [[" ".join(tree.match_at(node).steps), node.comment, node.mark] for node in noted]
    assert sorted(notes) == sorted(expected["notes"])
    assert not app.host.errors


@pytest.mark.parametrize("device", [original, restored])
@pytest.mark.parametrize("key", DEVICE["games"])
def test_each_game_opens_where_it_stood(device, key):
    expected = DEVICE["games"][key]
    check(device(), key, expected)
    app = device(f"play/{key}")
    assert " ".join(match_on(app).steps) == expected["steps"]
    assert app.host.waits_for == expected["waits"]


@pytest.mark.parametrize("key", DEVICE["games"])
def test_a_save_is_written_back_with_every_field(key):
    stored = original().library.get(key)
    before, after = json.loads(stored.text), json.loads(stored.save.to_text())
    before.pop("writes", None)  # it told racing tabs apart
    assert before.items() <= after.items()


def test_the_bin():
    app = original("games")
    ((key, expected),) = DEVICE["bin"].items()
    app.act("bin")
    assert expected["title"] in app.host.text()
    (restore,) = (
        a for n in app.host.find("data-act") if "unbin:" in (a := n.attributes["data-act"])
    )
    app.act(restore)
    check(app, key, expected)


@pytest.mark.parametrize("device", [original, restored])
def test_results_puzzles_and_kept_rules(device):
    progress = device("progress").host
    assert "Ann 0 1 0" in progress.text("progress-darebase")
    assert "Annie 0 0 1" in progress.text("progress-dine-and-dash")
    assert "Daily puzzle 2 Streak: 2 days." in progress.text("progress-puzzles")
    assert "Short chase" in device("workshop/decipher").host.text("kept")


def test_settings_and_drafts():
    app = original("workshop/decipher")
    assert app.host.find("value", "Half done")
    stored = json.loads(DEVICE["storage"]["chasebox:settings"])
    assert {name: app.settings[name] for name in stored} == stored
    assert app.settings.secret == DEVICE["storage"]["chasebox:secret"]


def test_its_own_backup_changes_nothing():
    app = original()
    before = app.library.everything()
    backup.restore(app.library, (FOLDER / "device-backup.json").read_text("utf-8"))
    assert app.library.everything() == before


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_game_by_link_is_on_every_device_and_its_message_arrives(game_id):
    game = fixture(f"by-link/{game_id}")
    for device in game["devices"].values():
        ((key, expected),) = device["games"].items()
        app = app_on(device, f"play/{key}")
        check(app, key, expected)
        assert app.host.waits_for == expected["waits"]
    message = game["in_flight"]["message"]
    app = app_on(game["devices"][str(game["in_flight"]["to"])])
    receive(app, message)
    app.clear()
    app.host.settle()
    sent = Match.from_link(message).steps
    assert match_on(app).steps[: len(sent)] == sent
    assert app.host.waits_for in ("move", "roll")
    assert len(app.library.everything()) == 1
