from itertools import count
from random import Random

import pytest

from chasebox import ChaseboxError, Match, bots
from chasebox.bots.levels import strategy_for
from chasebox.bots.review import review
from tests.bots.played import choices, played
from tests.support import GAME_IDS, case_match, match_at

every_game = pytest.mark.parametrize("game_id", GAME_IDS)


def after(match, step):
    twin = match.copy()
    twin.play(step)
    return twin


@every_game
@pytest.mark.parametrize("ticks", [0, 100])
def test_the_steps_are_legal_different_and_best_first_however_short_the_time(game_id, ticks):
    for match in choices(played(game_id), 4):
        record, clock = match.to_record(), count()
        options = bots.analyse(match, seconds=ticks, clock=clock.__next__)
        assert next(clock) <= ticks + 12
        assert match.to_record() == record
        outcomes = {after(match, step).state for step in match.legal_steps()[:30]}
        assert len({after(match, option.step).state for option in options}) == len(options)
        assert len(options) == min(3, len(outcomes))
        chances = [option.chance for option in options]
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] <= 1


@every_game
def test_a_win_comes_first_and_is_certain(game_id):
    match = played(game_id).copy()
    while match.winners:
        match.undo()
    best, *_ = bots.analyse(match, seconds=0)
    assert best.chance == 1
    assert after(match, best.step).winners == [match.to_act]


@every_game
def test_without_seconds_the_view_and_the_seed_decide(game_id):
    match = min(choices(played(game_id), 6), key=lambda each: len(each.legal_steps()))
    view = match.game.view(match.state, match.to_act)
    twin = match_at(match.tags, strategy_for(match).imagine(match.game, view, Random(1)))
    assert (twin.state != match.state) == match.game.has_secrets
    assert bots.analyse(match, seed=5, clock=pytest.fail) == bots.analyse(twin, seed=5)


def test_with_nothing_hidden_a_chance_is_the_one_that_the_review_shows():
    match = choices(played("dine-and-dash"))[0]
    options = bots.analyse(match, count=99)
    assert len(options) == len(match.legal_steps())
    for step, chance in options:
        looked = review(match_at(match.tags, match.state, [step]))
        assert looked.chances[1][match.to_act - 1] == chance


@pytest.mark.parametrize("setting", ["count", "seed", "seconds"])
@pytest.mark.parametrize("value", ["3", [], float("nan")])
def test_a_bad_setting_is_named(setting, value):
    with pytest.raises(bots.SettingError, match=setting):
        bots.analyse(Match({"Game": "dine-and-dash"}, ["roll3"]), **{setting: value})


def test_there_is_nothing_to_analyse_while_a_die_is_due():
    with pytest.raises(bots.NoChoiceError):
        bots.analyse(Match({"Game": "darebase"}))


@pytest.mark.parametrize("call", [bots.choose, bots.analyse, review])
def test_only_a_match_is_taken(call):
    with pytest.raises(ChaseboxError, match="needs a Match, not str"):
        call("roll3")


@pytest.mark.parametrize("game_id", ["darebase", "decipher"])
def test_a_step_of_ones_own_is_judged_beside_the_best(game_id):
    match = case_match(game_id, 1, 60)
    while match.to_act is None or len(match.legal_steps()) < 4:
        match.undo()
    best = bots.analyse(match, 2, seconds=0)
    own = next(step for step in match.legal_steps() if step not in dict(best))
    assert own in dict(bots.analyse(match, 2, seconds=0, also=[own]))


def test_a_step_of_ones_own_is_read_like_a_typed_one():
    match = Match({"Game": "dine-and-dash"}, ["roll4"])
    assert [option.step for option in bots.analyse(match, also=["Move 4", "move4"])] == ["move4"]
    with pytest.raises(ChaseboxError, match="exactly 4, not 5"):
        bots.analyse(match, also=["move5"])


def test_a_long_list_ends_with_the_time():
    match = max(choices(played("darebase"), 6), key=lambda each: len(each.legal_steps()))
    assert len(match.legal_steps()) > 100
    assert len(bots.analyse(match, count=1000, seconds=0)) == 10
