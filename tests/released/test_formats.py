"""What a release wrote opens in every later one. Never edit a fixture: add a folder."""

import json
from pathlib import Path

import pytest

from chasebox import Match
from chasebox.games import LISTINGS
from chasebox.table.store import backup
from chasebox.table.store.library import GAME_PREFIX
from tests.table.fake_host import FakeHost, match_on, start_app

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAMES = sorted(path.with_suffix("") for path in FIXTURES.glob("*/*.record"))
SAVED_GAMES = [game for game in GAMES if game.with_suffix(".save").exists()]
BACKUPS = sorted(FIXTURES.glob("*/backup.json"))


def text_of(game, suffix):
    return game.with_suffix(suffix).read_text("utf-8")


def check(match, game):
    expected = json.loads(text_of(game, ".expected"))
    assert dict(match.tags) == expected["tags"]
    assert match.steps == expected["steps"]
    assert expected["position"].items() <= match.position().items()


def name_of(game):
    return f"{game.parent.name}-{game.name}"


def test_every_rules_version_has_fixtures():
    matches = [Match.from_record(text_of(game, ".record")) for game in GAMES]
    kept = {(match.listing.id, match.game.version) for match in matches}
    for game_id in ("dine-and-dash", "darebase", "decipher"):
        versions = LISTINGS[game_id].part("rules", "VERSIONS")
        assert {(game_id, game.version) for game in versions} <= kept
    assert SAVED_GAMES
    assert BACKUPS


@pytest.mark.parametrize("game", GAMES, ids=name_of)
def test_record_and_link(game):
    check(Match.from_record(text_of(game, ".record")), game)
    check(Match.from_link(text_of(game, ".link")), game)


@pytest.mark.parametrize("game", SAVED_GAMES, ids=name_of)
def test_save(game):
    host = FakeHost()
    key, text = text_of(game, ".save").splitlines()
    host.storage.items[key] = text
    app = start_app(host, f"play/{key.removeprefix(GAME_PREFIX)}")
    check(match_on(app), game)
    assert app.screen.title == json.loads(text)["title"]
    app.visit(text_of(game, ".link").partition("#")[2])
    assert len(app.library.everything()) == 1, "the link is known as the game that is saved"


@pytest.mark.parametrize("path", BACKUPS, ids=lambda path: path.parent.name)
def test_backup(path):
    library = start_app(FakeHost()).library
    backup.restore(library, path.read_text("utf-8"))
    restored = sorted(item.save.to_match().steps for item in library.everything())
    games = (game for game in GAMES if game.parent == path.parent)
    assert restored == sorted(json.loads(text_of(game, ".expected"))["steps"] for game in games)
