import re
from functools import cache
from pathlib import Path

import pytest

from chasebox import Match, bots
from chasebox.bots.opponents import NAMES, rungs
from chasebox.core import limits
from chasebox.core.formats import packing, record, stand_ins
from chasebox.draw.opponents import portrait
from chasebox.games import LISTINGS, Listing
from chasebox.lab import manners
from chasebox.lab.tournament import Score, main
from tests.bots.played import choices, played
from tests.support import GAME_IDS

every_game = pytest.mark.parametrize("game_id", GAME_IDS)


@every_game
def test_a_ladder_rises_through_the_three_levels_in_the_order_of_the_cast(game_id):
    levels = bots.ladder(game_id)
    assert set(levels) > set(bots.LEVELS)
    assert levels == [level for level in NAMES if level in levels]
    ratings = [rung.rating for rung in rungs(LISTINGS[game_id])]
    assert ratings == sorted(ratings)


def test_the_ratings_are_those_of_the_measured_table():
    page = (Path(__file__).parents[2] / "docs" / "computer-players.md").read_text("utf-8")
    measured = re.findall(r"\| `(\w+)` \| (\d{4}) \|", page)
    shipped = [(r.level, str(r.rating)) for game in GAME_IDS for r in rungs(LISTINGS[game])]
    assert sorted(measured) == sorted(shipped)


def test_each_opponent_has_a_face_of_its_own():
    assert len({str(portrait(level)) for level in NAMES}) == len(NAMES)


def test_a_game_with_no_ladder_has_the_three_levels(monkeypatch):
    monkeypatch.setitem(LISTINGS, "pebbles", Listing("pebbles", "tests.bots.pebbles", "Pebbles"))
    assert bots.ladder("pebbles") == list(bots.LEVELS)


@pytest.mark.parametrize(("game", "cause"), [("chess", "no game"), (None, "is text")])
def test_a_ladder_needs_a_game(game, cause):
    with pytest.raises(ValueError, match=cause):
        bots.ladder(game)


def test_a_level_of_another_game_is_refused():
    with pytest.raises(bots.SettingError, match="pip, easy, normal, hard"):
        bots.choose(Match({"Game": "dine-and-dash"}, ["roll3"]), "rex")


@every_game
def test_every_named_level_is_legal_and_repeatable_with_no_clock(game_id):
    for level in set(bots.ladder(game_id)) - set(bots.LEVELS):
        for match in choices(played(game_id), 6):
            step = bots.choose(match, level, 3, clock=pytest.fail)
            assert bots.choose(match, level, 3) == step
            match.play(step)


@every_game
def test_every_level_takes_the_win(game_id):
    match = played(game_id)
    wins = (i for i, entry in enumerate(match.history) if match.game.winners(entry.state))
    last = next(wins)
    for level in bots.ladder(game_id):
        for seed in range(3):
            moment = match.copy(last)
            seat = moment.to_act
            moment.play(bots.choose(moment, level, seed))
            assert moment.winners == [seat]


@cache
def habits(game_id, level):
    return manners.shares(positions(game_id), level)


@cache
def positions(game_id):
    return manners.moments(game_id, 3)


@pytest.mark.parametrize(
    ("game_id", "habit", "more", "less"),
    [
        ("darebase", "walks two steps at most", "pip", "easy"),
        ("darebase", "holds on to one more flag", "hazel", "easy"),
        ("darebase", "enters the far half", "rex", "normal"),
        ("darebase", "posts a guard", "bruno", "rex"),
        ("decipher", "stops where a catch is likely", "pip", "normal"),
        ("decipher", "misses a catch", "easy", "normal"),
        ("decipher", "plays its longest card", "normal", "hazel"),
        ("decipher", "stops where a catch is likely", "normal", "bruno"),
        ("decipher", "closes in", "vera", "normal"),
        ("dine-and-dash", "passes up a meal", "pip", "easy"),
    ],
)
def test_a_manner_shows(game_id, habit, more, less):
    assert habits(game_id, more)[habit] > 1.15 * habits(game_id, less)[habit]


def test_a_score_gives_a_rating_gap():
    assert Score(wins=60, draws=8, games=100).rating_gap == pytest.approx(100, abs=0.1)


def test_a_ladder_is_measured_between_two_seats(capsys):
    with pytest.raises(SystemExit):
        main(["dine-and-dash", "--ladder"])
    assert "two seats" in capsys.readouterr().err
    main(["dine-and-dash", "--ladder", "--tag", "Players=2", "--games", "2"])
    pairs = [line.split()[:3:2] for line in capsys.readouterr().out.splitlines()]
    assert pairs == [["easy", "pip"], ["normal", "easy"], ["hard", "normal"]]


# Older copies of the page


def test_a_named_level_travels_as_one_that_older_copies_play(monkeypatch):
    match = Match({"Game": "darebase", "Computer1": "hard", "Computer2": "rex"})
    packed, text = match.to_packed(), match.to_record()
    assert Match.from_packed(packed).tags == Match.from_record(text).tags == match.tags
    monkeypatch.setattr(stand_ins, "taken_out", dict)
    as_written = {"Game": "darebase", "Computer1": "hard", "Computer2": "normal", "Rung2": "rex"}
    assert packing.unpack(packed)[0] == record.read(text).tags == as_written


@pytest.mark.parametrize("player", ["hard", ""])
def test_an_older_copy_may_give_the_seat_to_another(player):
    match = Match({"Game": "darebase", "Computer2": player, "Rung2": "rex"})
    assert match.tags == {"Game": "darebase", "Computer2": player}


def test_a_record_with_no_room_for_a_stand_in_still_opens():
    filling = {f"Note{n}": "x" for n in range(limits.MAX_TAGS - 2)}
    match = Match({"Game": "darebase", "Computer2": "rex", **filling})
    assert Match.from_record(match.to_record()).tags == match.tags
