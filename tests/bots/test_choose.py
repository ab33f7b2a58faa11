import os
import subprocess
import sys
from itertools import count
from pathlib import Path
from random import Random

import pytest

import chasebox
from chasebox import Match, bots
from chasebox.games.decipher.rules.views import fill_unseen
from chasebox.lab.playing import player_named
from chasebox.lab.tournament import run
from tests.bots.played import choices, played
from tests.support import GAME_IDS, match_at

every_game = pytest.mark.parametrize("game_id", GAME_IDS)
every_level = pytest.mark.parametrize("level", bots.LEVELS)


@every_game
@every_level
def test_the_step_is_legal_and_the_match_untouched(game_id, level):
    for match in choices(played(game_id), 12):
        record = match.to_record()
        step = bots.choose(match, level, seconds=0.005)
        assert match.to_record() == record
        match.play(step)
        assert match.steps[-1] == step


@every_game
@pytest.mark.parametrize("ticks", [0, 1, 40])
def test_a_search_stops_when_its_clock_runs_out(game_id, ticks):
    for match in choices(played(game_id), 3):
        clock = count()
        match.play(bots.choose(match, "hard", seconds=ticks, clock=clock.__next__))
        assert next(clock) <= ticks + 5


@every_game
def test_without_seconds_no_clock_is_read_and_another_process_agrees(game_id):
    match = choices(played(game_id), 3)[1]
    steps = [bots.choose(match, level, seed=-7, clock=pytest.fail) for level in bots.LEVELS]
    code = (
        "import sys; from chasebox import Match, bots; match = Match.from_record(sys.stdin.read());"
        "print(*(bots.choose(match, level, seed=-7) for level in bots.LEVELS))"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", code],
        input=match.to_record(),
        text=True,
        cwd=Path(chasebox.__file__).parent.parent,
        env=os.environ | {"PYTHONHASHSEED": "12345"},
    )
    assert printed.split() == steps


@every_game
def test_the_seed_varies_easy_play(game_id):
    moments = choices(played(game_id))
    assert any(len({bots.choose(m, "easy", seed) for seed in range(8)}) > 1 for m in moments)


@every_level
def test_cards_that_the_seat_cannot_see_change_nothing(level):
    def choice(match):
        return bots.choose(match, level, seconds=150, clock=count().__next__)

    for match in choices(played("decipher"), 6):
        other = fill_unseen(match.game.view(match.state, match.to_act), Random(1))
        twin = match_at(match.tags, other)
        assert twin.position()["hands"] != match.position()["hands"]
        assert choice(twin) == choice(match)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"level": "expert"}, "easy, normal, hard"),
        ({"level": None}, "no level"),
        ({"level": ["hard"]}, "no level"),
        ({"seed": "x"}, "seed"),
        ({"seconds": -1}, "seconds"),
        ({"seconds": float("nan")}, "seconds"),
        ({"seconds": float("inf")}, "seconds"),
        ({"seconds": "1"}, "seconds"),
        ({"seconds": True}, "seconds"),
    ],
)
def test_bad_settings_are_named(settings, cause):
    with pytest.raises(bots.SettingError, match=cause):
        bots.choose(Match({"Game": "dine-and-dash"}, ["roll3"]), **settings)


@every_game
def test_there_is_no_choice_when_chance_is_due_or_the_game_is_over(game_id):
    with pytest.raises(bots.NoChoiceError, match="is due"):
        bots.choose(Match({"Game": game_id}))
    with pytest.raises(ValueError, match="is over"):
        bots.choose(played(game_id))


@pytest.mark.parametrize(
    ("game_id", "player", "opponent", "games", "least"),
    [
        ("darebase", "easy", "random", 4, 4),
        ("darebase", "normal", "easy", 12, 8),
        ("decipher", "easy", "random", 8, 5),
        ("decipher", "normal", "easy", 16, 7),
        ("dine-and-dash", "normal", "random", 40, 14),
    ],
)
def test_each_level_beats_the_one_below(game_id, player, opponent, games, least):
    score = run({"Game": game_id}, player_named(player), player_named(opponent), games)
    assert score.wins >= least
