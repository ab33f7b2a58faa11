"""The search's own moves and positions agree with the rules, and the levels see what they must."""

from math import exp
from random import Random

import pytest

from chasebox import bots
from chasebox.bots.packed import PackedModel
from chasebox.bots.strategy import Budget
from chasebox.core.dice import FACES
from chasebox.games.darebase.rules.variant import house_variant
from chasebox.games.darebase.strategy import STRATEGY
from chasebox.games.darebase.strategy.features import features
from chasebox.games.darebase.strategy.outcome import after, step_of
from chasebox.games.darebase.strategy.plans import plans
from chasebox.games.darebase.strategy.reach import ONE, sixths
from chasebox.games.darebase.strategy.search import Search
from chasebox.games.darebase.strategy.side import side
from chasebox.games.darebase.strategy.weights import MODEL
from tests.games.darebase.positions import GAME, all_turns, played, position


def step_at(level, state):
    if level == "hard":
        return STRATEGY.hard(GAME, state, Random(0), Budget(600))
    if level == "normal":
        return STRATEGY.normal(GAME, state, Random(0))
    return STRATEGY.in_manner(level, GAME, state, Random(0))


def test_every_plan_is_a_legal_move_that_leads_where_the_search_thinks():
    rng = Random(0)
    for state, step in all_turns()[::2]:
        found = plans(state, each_leg=2)
        assert bool(found) == (step != "pass")
        for plan in found[:3] + rng.sample(found, min(len(found), 5)) or [None]:
            assert played(state, step_of(state, plan)) == after(state, plan)


def test_every_win_in_the_cases_is_the_first_plan():
    wins = [state for state, step in all_turns() if played(state, step).winner == state.turn]
    assert wins
    for state in wins:
        plan = plans(state, each_leg=1)[0]
        assert plan.wins
        assert after(state, plan).winner == state.turn


@pytest.mark.parametrize("level", bots.ladder("darebase"))
@pytest.mark.parametrize("quick", [False, True])
@pytest.mark.parametrize(
    ("pawns", "flags"),
    [
        ("B1:f6*", "c9"),
        ("B1:c7", "c8 d9"),  # two flags delivered in one move
        ("B1:c9*", "e9"),
        ("B1:f7 Y2:f9*", "c9"),  # by tagging a bearer on the base
        ("B1:c9*", "f8"),
    ],
)
def test_every_level_takes_a_win(level, quick, pawns, flags):
    state = position(pawns, dice=(1, 5, 2), flags=flags, quick=quick)
    assert played(state, step_at(level, state)).winner == 1


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_threat_to_win_is_met(level):
    state = position("Y1:f5* B2:c8", dice=(2, 6, 1), flags="c3 c6")
    assert sixths([side(state, 2).can.win], known=1) == [5]
    answered = played(state, step_at(level, state))
    assert sixths([side(answered, 2).can.win], known=1) == [0]


@pytest.mark.parametrize("level", bots.ladder("darebase"))
def test_every_level_passes_when_it_must(level):
    assert step_at(level, position("B1:jail B2:jail", dice=(1, 2, 3))) == "pass"


@pytest.mark.parametrize("level", bots.ladder("darebase"))
def test_no_level_passes_while_a_pointless_move_exists(level):
    variant = house_variant({"Field": "JJ.../JJ.../..Y../..+../..B../...../....J"})
    pawns = "Y1:a2 Y2:b1 B1:a1* B2:jail B3:jail B4:jail B5:jail"
    state = position(pawns, dice=(1, 1, 3), flags="c4", variant=variant)
    assert step_at(level, state) == "1/1:a1v-off"


def test_a_pawn_next_to_its_prey_can_tag_whenever_the_dice_name_it():
    state = position("B3:c8 Y1:c9")
    rolls = side(state, 1).can.tag
    assert (rolls.bit_count(), sixths([rolls], known=3)) == (24, [6])


def test_the_search_judges_as_the_fitted_model_does():
    search = Search(PackedModel(MODEL, ONE))
    between_turns = [played(state, step) for state, step in all_turns()[::20]]
    for state in (state for state in between_turns if not state.over):
        assert search.judge(state) == pytest.approx(1 / (1 + exp(MODEL.score(features(state)))))


def test_a_look_at_the_replies_counts_every_roll_that_wins():
    state = position("Y1:f5* B2:c8", dice=(2, 6, 1), flags="c3 c6")._replace(turn=2, turns_played=9)
    search = Search(PackedModel(MODEL, ONE))
    for known in FACES:
        (wins,) = sixths([side(state, 2).can.win], known)
        assert wins
        assert search.expect(state._replace(dice=(known,))) <= 1 - wins / 6 + 1e-9
