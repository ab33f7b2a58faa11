"""Files as people keep them, through the page's Open."""

import json
from pathlib import Path

import pytest

from chasebox.core import annotated
from chasebox.core.tree import Tree
from tests.table.fake_host import start_app
from tests.table.test_links import paste

SAMPLES = (Path(__file__).parents[1] / "core" / "files.jsonl").read_text("utf-8").splitlines()
DINE = '[Game "dine-and-dash"]\n'


def stored(app):
    games = []
    for stored_game in app.library.everything():
        tree = Tree(stored_game.save.to_match())
        annotated.add_notes(tree, stored_game.save.notes)
        game = {
            "steps": tree.match.steps,
            "comments": [node.comment for node in tree.nodes if node.comment],
            "marks": [node.mark for node in tree.nodes if node.mark],
        }
        games.append({key: value for key, value in game.items() if value})
    return sorted(games, key=str)


@pytest.mark.parametrize("sample", list(map(json.loads, SAMPLES)), ids=lambda s: s["shows"])
def test_sample(host, sample):
    app = start_app(host)
    paste(app, sample["text"])
    assert stored(app) == sorted((game for game in sample["games"] if "steps" in game), key=str)
    for line in (game["error_line"] for game in sample["games"] if "error_line" in game):
        assert f"line {line}" in host.text()


def test_the_valid_part_keeps_its_notes(host):
    app = start_app(host)
    paste(app, DINE + "roll4 {Lucky} move4! roll9 {Not this}")
    app.act("valid-part")
    assert stored(app) == [{"steps": ["roll4", "move4"], "comments": ["Lucky"], "marks": ["!"]}]
