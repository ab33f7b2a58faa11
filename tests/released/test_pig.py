"""The example of docs/adding-a-game.md is a whole game: it runs, as released and as it is now."""

import re
import sys
from pathlib import Path

import pytest

from chasebox import bots, games
from chasebox.bots.review import review
from tests import conformance
from tests.support import random_match
from tests.table.fake_host import FakeHost, match_on, start_app

PAGES = {
    "released": Path(__file__).with_name("pig.txt"),
    "today": Path(__file__).parents[2] / "docs" / "adding-a-game.md",
}


@pytest.fixture(autouse=True, params=PAGES)
def _pig(request, tmp_path, monkeypatch):
    page = PAGES[request.param].read_text("utf-8")
    (tmp_path / "pig").mkdir()
    *files, listing = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    for code in files:
        (tmp_path / code.split()[1]).write_text(code)
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path)])
    exec(listing, vars(games).copy())
    yield
    del games.LISTINGS["pig"]
    for name in [name for name in sys.modules if name.startswith("chasebox.games.pig")]:
        del sys.modules[name]


def test_it_passes_the_generic_suite():
    for seed in range(40):
        match = random_match({"Game": "pig"}, seed, 2 * seed)
        conformance.check_point_of_match(match)
        for step in ("bank", "roll1", "roll9", "oink"):
            conformance.check_step_is_played_or_changes_nothing(match, step)


def test_it_has_computer_players_and_a_review():
    match = random_match({"Game": "pig"}, 1, 0)
    for step in ["roll6", "again"] * 3 + ["roll6"]:
        match.play(step)
    assert {bots.choose(match, level) for level in ("normal", "hard")} == {"bank"}
    match.play("bank")
    assert review(match).chances[-1] == [1, 0]


def test_it_plays_saves_and_replays_in_the_app():
    host = FakeHost()
    app = start_app(host, "new/pig")
    app.act("start")
    host.settle()
    while host.waits_for != "nothing":
        (chip,) = host.find("aria-current")
        assert f"seat-{match_on(app).to_act}" in chip.attributes["class"]
        app.act("tap:bank")
        host.settle()
    steps = match_on(app).steps
    app.visit("games")
    assert "won" in host.text()
    app.visit(f"replay/{app.library.keys_of()[0]}/0")
    host.settle()
    assert app.host.steps_shown == len(steps)
    assert host.errors == []


def test_it_is_known_whose_die_is_due():
    match = random_match({"Game": "pig"}, 1, 0)
    turns = []
    for step in ("roll4", "again", "roll1", "roll3", "bank", "roll2"):
        turns.append(match.game.turn_of(match.state))
        match.play(step)
    assert turns == [1, 1, 1, 2, 2, 1]
