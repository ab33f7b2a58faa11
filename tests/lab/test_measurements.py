from random import Random

import pytest

from chasebox.core import registry
from chasebox.lab import calibration, link_lengths, tuning
from chasebox.lab.calibration import Forecast
from chasebox.lab.episodes import EPISODES
from chasebox.lab.playing import self_play
from tests.support import match_at


def test_percentiles():
    values = range(200, 0, -1)
    assert [link_lengths.percentile(values, percent) for percent in (50, 99)] == [100, 198]


@pytest.mark.parametrize("kind", link_lengths.KINDS)
def test_a_usual_finished_game_has_a_short_link(kind):
    lengths = [link_lengths.link_length(link_lengths.KINDS[kind], seed) for seed in range(3)]
    assert link_lengths.percentile(lengths, 50) <= 500


def test_the_calibration_table():
    seen = [Forecast(0.75, 1)] * 3 + [Forecast(0.75, 0), Forecast(1, 1)]
    assert calibration.table(seen) == [
        "said  75%, won  75%, of 4",
        "said 100%, won 100%, of 1",
        "Brier score 0.1500; with the base rate alone 0.1600",
    ]


@pytest.mark.parametrize("game_id", EPISODES)
def test_the_estimates_near_the_end_beat_the_base_rate(game_id):
    seen = []
    for seed in range(6):
        match = self_play({"Game": game_id}, "normal", seed)
        ending = match_at(match.tags, match.state_after(len(match.history) - 8), match.steps[-8:])
        seen += calibration.forecasts(ending, 2, Random(0))
    blind = [each._replace(chance=1 / match.seat_count) for each in seen]
    assert calibration.brier_score(seen) < 0.8 * calibration.brier_score(blind)


@pytest.mark.parametrize("game_id", EPISODES)
def test_an_episode_has_the_features_that_the_weights_expect(game_id):
    model = registry.find(game_id).part("strategy.weights", "MODEL")
    positions, shares = EPISODES[game_id](model, Random(0))
    assert sum(shares) == 1
    assert {len(rows) for rows in positions} == {len(shares)}
    widths = {len(unit) for unit in (model.linear, *model.raising, *model.lowering)}
    assert {len(row) for rows in positions for row in rows} == widths


def test_tuning_lowers_the_loss_and_writes_the_model_that_it_fitted():
    blank, rng = tuning.Model((0,) * 20), Random(0)
    games = tuning.Games([tuning.as_arrays(EPISODES["decipher"](blank, rng)) for _ in range(20)])
    network = tuning.Network(blank, pairs=2, seed=0)
    before = network.log_loss(games)
    network.fit(games, epochs=10, trace=1)
    assert network.log_loss(games) < before
    written = {}
    exec(tuning.source_of(network.model()), written)
    expected = network.chances(games.features[:1], games.absent[:1])[0][0]
    assert written["MODEL"].chances(games.features[0]) == pytest.approx(expected, abs=0.005)
