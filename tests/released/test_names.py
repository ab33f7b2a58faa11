"""The examples, import paths and commands that a release's docs show keep working."""

import doctest
import pkgutil
import runpy
import sys
from operator import attrgetter
from pathlib import Path
from types import SimpleNamespace

import pytest

import chasebox
from chasebox import Match, bots
from chasebox.bots.review import Review, review
from chasebox.bots.strategy import Strategy
from chasebox.games import LISTINGS, Listing
from tests.support import case_match

ERRORS = {
    "StepError": ["UnreadableStepError", "IllegalStepError", "AmbiguousStepError"],
    "ChaseboxError": [
        *("StepError", "RecordError", "LinkError", "TagError", "LimitError", "NewerVersionError")
    ],
}
COMMANDS = {
    "chasebox": ["build", "serve", "show", "tournament", "puzzles"],
    "chasebox build": ["DIR"],
    "chasebox serve": ["--port", "--host"],
    "chasebox show": ["FILE|LINK|-"],
    "chasebox puzzles": ["GAME"],
    "chasebox tournament": [
        *("--against", "--games", "--player", "--seconds", "--seed", "--tag"),
        *("--checkout", "--preset", "--random-boards"),
    ],
}
# By module or class, what the docs show outside their examples.
NAMES = {
    "chasebox": "PositionError Match.from_position bots.analyse",
    "chasebox.bots.balance": "check classic",
    "chasebox.bots.review": "study TurningPoint.last_index TurningPoint.expected",
    "chasebox.bots.strategy:Strategy": "dice_fall_together sample",
    "chasebox.core.annotated": "read write",
    "chasebox.core.game:Game": "house_rules plain_version position_tag tag_names view_events",
    "chasebox.core.tree:Tree": "add forks match_at",
    "chasebox.core.words": "tr_in plural_phrase listed either series sentences figure decimal "
    "percent ordinal instead",
    "chasebox.draw.easel": "Easel",
    "chasebox.draw.presenter:Presenter": "story cheer confetti is_rolled_by_hand roll_needs "
    "takes_drags has_gentle_words house_rules easel",
    "chasebox.games.darebase.rules.board": "faults",
    "chasebox.games.decipher.rules.board": "faults",
}


def test_examples():
    examples = Path(__file__).with_name("examples.txt")
    assert doctest.testfile(str(examples), module_relative=False, encoding="utf-8") == (0, 15)


@pytest.mark.parametrize("owner", NAMES)
def test_names(owner):
    attrgetter(*NAMES[owner].split())(pkgutil.resolve_name(owner))  # raises if one is gone


def test_errors():
    assert issubclass(chasebox.ChaseboxError, ValueError)
    for base, names in ERRORS.items():
        assert all(issubclass(getattr(chasebox, name), getattr(chasebox, base)) for name in names)
    with pytest.raises(bots.SettingError):
        bots.choose(Match({"Game": "dine-and-dash"}, ["roll1"]), level="best")
    with pytest.raises(bots.NoChoiceError):
        bots.choose(Match({"Game": "dine-and-dash"}))


def test_a_match_takes_its_arguments_by_their_documented_names():
    match = Match(tags={"Game": "dine-and-dash"}, steps=["roll4"])
    match.set_tag(name="Player1", value="Ann")
    match.play(step=bots.choose(match=match, level="normal", seed=0, seconds=None))
    match = Match.from_record(text=match.to_record().encode())
    match = Match.from_link(url=match.to_link(base_url="https://example.org/")).copy(step_count=1)
    assert (match.steps, match.tags["Player1"], match.seat_count) == (["roll4"], "Ann", 4)
    assert (match.to_act, match.over, match.winners) == (1, False, [])
    assert bots.LEVELS == ("easy", "normal", "hard")


def test_review():
    match, progress = case_match("dine-and-dash"), []
    looked = review(match, report_progress=progress.append)
    assert isinstance(looked, Review)
    assert progress
    assert len(looked.chances) == len(match.steps) + 1
    assert len(looked.luck) == len(looked.play) == match.seat_count
    assert 0 <= looked.luck_share <= 1
    point = looked.turning_points[0]
    assert point.chosen == (match.history[point.index].seat is not None)
    assert 1 <= point.seat <= match.seat_count
    assert 0 < abs(point.swing) <= 1
    assert point.better is None or point.chosen


def test_a_strategy_with_only_the_documented_members_plays_and_reviews(monkeypatch):
    class Eager(Strategy):
        hard_work, review_work, sharpness = 3, 2, 1.0

        def easy(self, game, view, rng):
            return game.moves(view)[0]

        normal = easy

        def hard(self, game, view, rng, budget):
            spent = 0
            while budget.spend():
                spent += 1
            return game.moves(view)[-1 if spent else 0]

        def estimate(self, game, state, rng):
            return [0.5, 0.5]

        def imagine(self, game, view, rng):
            return view

    monkeypatch.setitem(LISTINGS, "pebbles", Listing("pebbles", "tests.bots.pebbles", "Pebbles"))
    module = SimpleNamespace(STRATEGY=Eager())
    monkeypatch.setitem(sys.modules, "tests.bots.pebbles.strategy", module)
    match = Match({"Game": "pebbles"}, ["roll3"])
    assert [bots.choose(match, level) for level in bots.LEVELS] == ["take1", "take1", "take2"]
    match.play("take1")
    match.play("take2")
    assert review(match).chances[-1] == [0, 1]


@pytest.mark.filterwarnings("ignore:.* found in sys.modules")
@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_has_its_arguments(command, monkeypatch, capsys):
    module, *words = command.split()
    monkeypatch.setattr(sys, "argv", [module, *words, "--help"])
    with pytest.raises(SystemExit) as ending:
        runpy.run_module(module, run_name="__main__")
    assert not ending.value.code
    shown = capsys.readouterr().out
    assert [argument for argument in COMMANDS[command] if argument not in shown] == []
