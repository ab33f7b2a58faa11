import json
from itertools import pairwise
from math import dist, sqrt
from statistics import fmean, stdev

import pytest

from chasebox import Match
from chasebox.bots.judge import Judge, Verdict
from chasebox.bots.review import error_rate, examine, review, study
from chasebox.bots.strategy import result
from tests.bots.played import played
from tests.games.darebase.positions import GAME, position
from tests.games.decipher.positions import chase
from tests.support import GAME_IDS, match_at, random_match


def ending(match, steps):
    """The last steps up to the win."""
    end = next(at for at, entry in enumerate(match.history, 1) if match.game.winners(entry.state))
    return match_at(match.tags, match.state_after(end - steps), match.steps[end - steps : end])


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_review_accounts_for_the_whole_game(game_id):
    match = ending(played(game_id), 40)
    progress = []
    looked = review(match, progress.append)

    assert progress == sorted(progress)
    assert progress[-1] == 1
    assert len(progress) > len(match.history)
    assert json.loads(json.dumps(looked))[0] == looked.chances
    assert len(looked.chances) == len(match.history) + 1
    for index, chances in enumerate(looked.chances):
        assert sum(chances) == pytest.approx(1, abs=0.001)
        assert min(chances) >= 0
        if winners := match.copy(index).winners:
            assert chances[winners[0] - 1] == 1
    assert (sum(looked.luck), sum(looked.play)) == pytest.approx((0, 0), abs=0.001)
    assert 0 < looked.luck_share <= 1

    assert 1 <= len(looked.turning_points) <= 6
    assert looked.turning_points == sorted(looked.turning_points)
    for point in looked.turning_points:
        by_own_view = point.chosen and match.game.has_secrets
        assert by_own_view or point.chance == looked.chances[point.last_index + 1][point.seat - 1]
        assert point.swing == pytest.approx(point.chance - point.expected)
        choosers = {entry.seat for entry in match.history[point.index : point.last_index + 1]}
        assert choosers == {point.seat if point.chosen else None}
        assert bool(point.better) == point.chosen
        assert not point.chosen or point.swing < 0
        if point.better and not by_own_view:
            other = match_at(match.tags, match.state_after(point.index), [point.better])
            assert review(other).chances[1][point.seat - 1] == pytest.approx(
                point.expected, abs=2e-4
            )


def alternatives(match, index):
    """For each die or card that could be step `index`: its odds, and a review of it alone."""
    state = match.state_after(index)
    chances = match.game.chances(state)
    total = sum(weight for _, weight in chances)
    return [
        (weight / total, review(match_at(match.tags, state, [step]))) for step, weight in chances
    ]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_luck_averages_exactly_zero_over_all_that_could_have_come(game_id):
    match = played(game_id)
    due = [at for at, entry in enumerate(match.history) if not entry.seat]
    largest = 0
    for index in due[3 :: len(due) // 7]:
        outcomes = alternatives(match, index)
        for seat in range(match.seat_count):
            mean = sum(odds * looked.luck[seat] for odds, looked in outcomes)
            assert mean == pytest.approx(0, abs=1e-4)
        largest = max(largest, *(max(looked.luck) for _, looked in outcomes))
    assert largest > 0.02


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_luck_averages_zero_in_a_sample_of_real_dice_and_cards(game_id):
    """Of the seat that decides next, to whom an estimate that looks ahead would be kind."""
    lucks = []
    for match in (played(game_id, seed) for seed in range(2)):
        for index, (entry, following) in enumerate(pairwise(match.history)):
            if following.seat and not entry.seat:
                alone = match_at(match.tags, match.state_after(index), [entry.step])
                lucks.append(review(alone).luck[following.seat - 1])
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / sqrt(len(lucks))


def test_a_card_is_a_turning_point_only_where_other_cards_give_other_figures():
    match = ending(played("decipher"), 24)
    cards = [point for point in review(match).turning_points if not point.chosen]
    assert cards
    for point in cards:
        outcomes = alternatives(match, point.index)
        mean = sum(odds * looked.chances[1][point.seat - 1] for odds, looked in outcomes)
        assert point.expected == pytest.approx(mean, abs=3e-4)
        assert abs(point.chance - mean) > 0.029


def test_a_jump_of_the_estimate_at_the_best_move_is_blamed_on_nobody():
    match = played("decipher")
    chances = [Judge(match).chances(match.state_after(n)) for n in range(len(match.steps) + 1)]
    moves = [at for at, entry in enumerate(match.history) if entry.seat]
    index = max(moves, key=lambda at: dist(chances[at], chances[at + 1]))
    assert dist(chances[index], chances[index + 1]) > 0.2
    looked = review(match_at(match.tags, match.state_after(index), [match.steps[index]]))
    assert (looked.turning_points, looked.luck) == ([], [0] * 4)
    assert max(looked.play) < 0.02


def test_two_dice_that_fall_together_are_one_turning_point():
    points = review(ending(played("darebase"), 12)).turning_points
    throws = [point for point in points if not point.chosen]
    assert throws
    assert {(point.index % 3, point.last_index - point.index) for point in throws} == {(0, 1)}


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize("step_count", [0, 1, 3, 9])
def test_a_game_that_has_hardly_begun_is_reviewed_alike_every_time(game_id, step_count):
    match = random_match({"Game": game_id}, 0, step_count)
    looked = review(match)
    assert looked == review(match)
    assert len(looked.chances) == step_count + 1
    assert looked.chances[0] == pytest.approx([1 / match.seat_count] * match.seat_count, abs=0.06)


def test_forced_moves_are_all_luck():
    looked = review(Match({"Game": "dine-and-dash"}, ["roll6", "move6", "roll1", "move1"]))
    assert (looked.play, looked.luck_share) == ([0, 0, 0, 0], 1)


def test_a_missed_win_is_a_turning_point_with_the_win_as_the_better_move():
    state = position("B1:f7*", dice=(1, 4, 2), flags="c9")
    match = match_at({"Game": "darebase"}, state, ["1/4:f7-g7"])
    ((index, seat, swing, chosen, better, _, expected, _),) = review(match).turning_points
    assert (index, seat, chosen, expected) == (0, 1, True, 1)
    assert swing < -0.1
    match.undo()
    match.play(better)
    assert match.winners == [1]


def test_a_draw_is_shared():
    assert result(GAME, position(turns_played=200)) == [0.5, 0.5]


def test_a_decision_is_judged_by_its_own_seats_view_alone():
    own, step = (1, 2, 3, 7, 9), "1:a15-b15"
    verdicts = {
        examine(match_at({"Game": "decipher"}, chase(hands=(own, *hands)), [step]), 1).verdict
        for hands in ([(1, 4, 5, 6, 8)] * 3, [(9, 10, 10, 4, 4)] * 3)
    }
    (verdict,) = verdicts
    assert verdict.loss > 0


@pytest.mark.parametrize(("game_id", "steps"), [("darebase", 60), ("decipher", 70)])
def test_random_moves_are_shown_up(game_id, steps):
    assert len(study(random_match({"Game": game_id}, 1, steps)).mistakes) >= 3


def test_an_error_rate_is_the_share_of_the_chance_that_was_there():
    assert error_rate([Verdict(0.08, 0.1, ""), Verdict(0.4, 0.5, "")]) == 0.2
    assert (error_rate([Verdict(0, 0, "")]), error_rate([])) == (0, None)


def test_cards_and_hands_that_a_record_does_not_know_are_not_judged():
    match = Match({"Game": "decipher", "Rules": "3", "Draws": "endless"})
    for step in ["card9", "card1", "card2", "card3", *["card?"] * 20, "put4", "put5"]:
        match.play(step)
    assert all(examine(match, count)[1:] == (None, None) for count in range(5, 27))


def test_a_likely_reply_ends_with_a_rivals_move():
    match = random_match({"Game": "darebase"}, 0, 9)
    step = match.legal_steps()[0]
    for each in (step, *Judge(match).likely_reply(match.state, step)):
        match.play(each)
    assert [entry.seat for entry in match.history[9:]] == [1, None, None, 2]
