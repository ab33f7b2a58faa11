"""A game that has no strategy still gets every level and the review."""

from random import Random

import pytest

from chasebox import Match, bots
from chasebox.bots.balance import check
from chasebox.bots.review import review
from chasebox.bots.rollouts import Rollouts
from chasebox.bots.strategy import random_chance
from chasebox.core.registry import LISTINGS, Listing
from chasebox.lab.playing import player_named
from chasebox.lab.tournament import run
from tests.bots.pebbles.rules import Pebbles


@pytest.fixture(autouse=True)
def _pebbles(monkeypatch):
    monkeypatch.setitem(LISTINGS, "pebbles", Listing("pebbles", "tests.bots.pebbles", "Pebbles"))


def pebbles(*steps):
    return Match({"Game": "pebbles"}, steps)


@pytest.mark.parametrize("level", bots.LEVELS)
def test_every_level_takes_a_win(level):
    assert bots.choose(pebbles("roll2"), level) == "take2"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_rollouts_find_the_move_that_leaves_three(level):
    assert bots.choose(pebbles("roll4"), level) == "take1"


def test_no_time_still_gives_a_step():
    assert bots.choose(pebbles("roll6"), "hard", seconds=0) in ("take1", "take2")


def test_a_game_with_secrets_is_never_played_on_from_a_view(monkeypatch):
    monkeypatch.setattr(Pebbles, "has_secrets", True)
    assert {bots.choose(pebbles("roll4"), "hard", seed) for seed in range(12)} == {"take1", "take2"}
    points = review(pebbles("roll4", "take2", "take1", "take1")).turning_points
    assert [(point.index, point.better) for point in points if point.chosen] == [(2, "take2")]


def test_the_review_finds_the_missed_win():
    looked = review(pebbles("roll2", "take1", "take1"))
    assert looked.chances[1:] == [[1, 0], [0, 1], [0, 1]]
    assert looked.turning_points[-1] == (1, 1, -1, True, "take2", 0, 1, 1)
    assert looked.play == [-1, 1]


def test_analysis_ranks_the_moves():
    best, worst = bots.analyse(pebbles("roll2"))
    assert (best, worst) == (("take2", 1), ("take1", 0))


def test_analysis_without_a_guess_at_the_secrets_knows_only_a_win(monkeypatch):
    monkeypatch.setattr(Pebbles, "has_secrets", True)
    assert bots.analyse(pebbles("roll2")) == [("take2", 1), ("take1", 0.5)]


@pytest.fixture
def endless(monkeypatch):
    """Nobody can take a pebble any more."""
    monkeypatch.setattr(Pebbles, "apply", lambda self, state, step: ((5, 3 - state[1]), step, ()))
    return {"Game": "pebbles"}


def test_rollouts_of_a_game_that_cannot_end_stop_at_even_chances(endless):
    match = pebbles("roll5")
    assert bots.choose(match, "hard") in match.legal_steps()
    assert review(match).chances[-1] == [0.5, 0.5]


def test_a_tournament_counts_a_game_that_cannot_end_as_stalled(endless):
    score = run(endless, player_named("random"), player_named("random"), games=1)
    assert (score.wins, score.draws, score.stalls) == (0, 0, 1)
    assert "stalled 1" in str(score)


def test_a_balance_check_warns_of_a_game_that_cannot_end(endless, monkeypatch):
    monkeypatch.setattr(Rollouts, "normal", lambda *_: "take1")
    found = check(endless, games=2, seconds=None)
    assert (found["games"], found["stalls"], found["lengths"]) == (2, 2, [])
    assert {"kind": "stalls", "seat": None, "count": 2} in found["warnings"]


def test_a_balance_check_finds_that_the_first_seat_wins_two_heaps_in_three():
    found = check({"Game": "pebbles"}, games=12, seconds=None)
    dice = [random_chance(Pebbles(), (None, 1), Random(seed)) for seed in range(12)]
    lost = sum(roll in ("roll3", "roll6") for roll in dice)
    assert [wins["count"] for wins in found["wins"]] == [12 - lost, lost]
