import json

import pytest

from chasebox import Match
from chasebox.bots.review import review
from chasebox.bots.strategy import result
from tests.bots.played import played
from tests.games.darebase.positions import GAME, position
from tests.support import GAME_IDS, random_match


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_review_accounts_for_the_whole_game(game_id):
    match = min((played(game_id, seed) for seed in range(4)), key=lambda m: len(m.history))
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
    for seat, (first, last) in enumerate(zip(looked.chances[0], looked.chances[-1], strict=True)):
        assert first + looked.luck[seat] + looked.play[seat] == pytest.approx(last, abs=0.001)
    assert 0 < looked.luck_share <= 1

    assert 1 <= len(looked.turning_points) <= 6
    assert looked.turning_points == sorted(looked.turning_points)
    for index, seat, swing, chosen, better in looked.turning_points:
        before, after = (looked.chances[index + n][seat - 1] for n in (0, 1))
        assert swing == pytest.approx(after - before)
        assert match.history[index].seat == (seat if chosen else None)
        if better:
            assert swing < 0
            other = match.copy(index)
            other.play(better)
            assert other.state != match.state_after(index + 1)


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
    match = Match({"Game": "darebase"})
    match._first_state = position("B1:f7*", dice=(1, 4, 2), flags="c9")
    match.play("1/4:f7-g7")
    ((index, seat, swing, chosen, better),) = review(match).turning_points
    assert (index, seat, chosen) == (0, 1, True)
    assert swing < -0.1
    match.undo()
    match.play(better)
    assert match.winners == [1]


def test_a_draw_is_shared():
    assert result(GAME, position(turns_played=200)) == [0.5, 0.5]
