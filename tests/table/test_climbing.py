"""One person against the ladder: who is next, what is rated, and what the rating is."""

from functools import cache

import pytest

from chasebox import Match
from chasebox.games import LISTINGS
from chasebox.lab.playing import self_play
from chasebox.table.players import announcements
from chasebox.table.players.glicko import Rating
from chasebox.table.store import backup
from chasebox.table.store.climb import FIRST_RATING, Climb, climb_of
from chasebox.table.store.results import Player, Result
from chasebox.table.store.save import PlayPart, Save
from tests.table.fake_host import (
    FakeHost,
    add_person,
    give_seat,
    key_on,
    match_on,
    open_match,
    start_app,
    take_turn,
    type_move,
)

DAREBASE = LISTINGS["darebase"]


def test_glickman_s_worked_example():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    value, deviation, volatility = Rating(1500, 200).after(games)
    assert (value, deviation) == pytest.approx((1464.06, 151.52), abs=0.02)
    assert volatility == pytest.approx(0.05999, abs=0.00001)


def result(at, won, *levels):
    computers = [Player("", level, not won and n == 0) for n, level in enumerate(levels)]
    return Result("darebase", False, [Player("Ann", "", won), *computers], at)


@pytest.mark.parametrize("seats", [2, 4])
def test_an_even_share_of_wins_gives_the_opponent_s_rating(seats):
    played = [result(n, n % seats == 0, *["normal"] * (seats - 1)) for n in range(1, 121)]
    assert Climb(DAREBASE, played[::-1]).ratings()[-1].value == pytest.approx(1500, abs=40)


def test_any_win_climbs_but_only_a_rated_game_counts_for_the_rating():
    climb = Climb(DAREBASE, [result(0, True, "hazel"), result(0, False, "bruno")])
    assert (climb.next.level, climb.ratings()) == ("rex", [FIRST_RATING])
    assert Climb(DAREBASE, [result(0, True, "hard")]).next is None


@cache
def short_game():
    return self_play({"Game": "darebase"}, "normal", 3)


def about_to_win(app, level, game_id="a"):
    """Ann's rated game, which her next move wins."""
    won = short_game()
    (seat,) = won.winners
    tags = {"Game": "darebase", "Id": game_id, f"Player{seat}": "Ann", f"Computer{3 - seat}": level}
    key = app.library.add(Match(tags, won.steps[:-1]), Save(game_id, play=PlayPart(rated=True)))
    app.visit(f"play/{key}")
    app.host.settle()


def win(app):
    type_move(app, short_game().steps[-1])
    app.host.settle()


def ratings(app):
    return climb_of("Ann", DAREBASE, app.library, app.services.people).ratings()


@pytest.fixture
def app(host):
    """Ann has begun her first game."""
    app = start_app(host, "new/darebase")
    add_person(app, "Ann")
    app.act("start")
    host.settle()
    return app


def is_rated(app):
    return app.library.get(key_on(app)).save.play.rated


def test_a_first_game_is_rated_and_against_the_lowest_rung(app):
    assert (match_on(app).tags["Computer2"], match_on(app).tags["Player2"]) == ("pip", "Pip")
    assert is_rated(app)
    app.visit("")
    assert app.host.text("again").startswith("Next opponent: Pip DareBase")


@pytest.mark.parametrize("way", ["a chip", "another game's chip", "by link"])
def test_a_seat_that_a_friend_leaves_goes_to_the_next_rung(app, way):
    app.visit("new/darebase/link" if way == "by link" else "new/darebase")
    if way != "by link":
        add_person(app, "Bo")
        app.visit("new/darebase" if way == "a chip" else "new/decipher")
        app.act(f"person:{app.services.people.named('Bo').id}")
    app.visit("new/darebase")
    app.act("start")
    assert match_on(app).tags["Computer2"] == "pip"


def test_a_win_raises_the_rating_and_leads_up_the_ladder(app):
    about_to_win(app, "pip")
    win(app)
    now = round(ratings(app)[-1].value)
    assert now > 1200
    assert app.host.text("rating") == f"Your rating: {now}, up {now - 1200}."
    app.act("next-opponent")
    assert {"easy", "Momo", "Ann"} <= {*match_on(app).tags.values()}
    assert "GamesWon" not in match_on(app).tags
    assert is_rated(app)
    app.visit("new/darebase")
    assert "Momo" in app.host.text("setup-seats")
    app.act("seat:2")
    assert app.host.find("aria-label", "Pip, computer: beaten")
    app.visit("progress")
    assert f"Ann: rating {now} ± " in app.host.text("progress-darebase")


def test_home_leads_to_the_next_opponent(app):
    about_to_win(app, "pip")
    win(app)
    app.visit("")
    assert app.host.text("again").startswith("Next opponent: Momo")
    app.visit("again/darebase/easy")
    assert match_on(app).tags["Computer1"] == "easy"


def test_home_keeps_to_an_unbeaten_opponent_that_was_chosen(app):
    app.visit("new/darebase")
    give_seat(app, 2, "hard")
    app.visit("")
    assert app.host.text("again").startswith("Play again")
    assert "Otto" in app.host.text("again")


def test_resigning_lowers_the_rating_and_offers_a_rematch(app):
    app.act("resign")
    app.act("resign:1")
    app.host.settle()
    assert ", down " in app.host.text("rating")
    assert app.offers("rematch")
    assert not app.offers("next-opponent")


@pytest.mark.parametrize("help_name", ["hint", "undo"])
def test_a_help_asks_once_before_it_makes_the_game_unrated(app, help_name):
    take_turn(app)
    app.host.settle()
    app.act(help_name)
    assert "this game is unrated" in app.host.text()
    app.act("close")
    assert is_rated(app)
    app.act(help_name)
    app.act(f"{help_name}:yes")
    assert not is_rated(app)
    app.host.settle()
    app.act("hint")
    assert app.sheet is None


def test_a_helped_win_leaves_the_rating_alone(app):
    about_to_win(app, "pip")
    app.act("hint")
    app.act("hint:yes")
    win(app)
    assert app.offers("next-opponent")
    assert ratings(app) == [FIRST_RATING]


def test_set_up_says_that_the_tutor_makes_a_game_unrated(app):
    app.services.settings["tutor"] = True
    take_turn(app)
    assert not is_rated(app)
    app.visit("new/darebase")
    assert app.host.text("unrated") == "With the tutor, this game is unrated."


def test_set_up_says_that_a_head_start_makes_a_game_unrated(app):
    people = app.services.people
    people.keep(people.named("Ann")._replace(head_starts={"darebase": "small"}))
    app.visit("new/darebase")
    assert app.host.text("unrated") == "With a head start, this game is unrated."
    app.act("start")
    assert not is_rated(app)


def test_another_opponent_in_mid_game_takes_its_name_and_the_rating_away(app):
    app.act("sheet:players")
    assert "this game is unrated" in app.host.text()
    app.edit("played-by:2", "rex")
    app.act("close")
    assert (match_on(app).tags["Player2"], is_rated(app)) == ("Rex", False)
    assert announcements.read(match_on(app))


def test_a_rating_follows_a_rename_and_a_backup(app):
    about_to_win(app, "rex")
    win(app)
    before, people = ratings(app), app.services.people
    people.rename(people.named("Ann"), "Annie")
    fresh = start_app(FakeHost())
    backup.restore(fresh.library, backup.write(app.library))
    assert len(before) == 2
    assert climb_of("Annie", DAREBASE, fresh.library, fresh.services.people).ratings() == before


@pytest.mark.parametrize("level", ["rex", "a level of next year"])
def test_the_computer_plays_any_level_and_a_game_that_arrives_is_unrated(level):
    app = open_match(Match({"Game": "darebase", "Id": "x", "Computer1": level}))
    app.host.settle()
    assert 1 in [entry.seat for entry in match_on(app).history]
    assert not is_rated(app)


def test_a_rated_game_is_not_analysed_before_it_ends(app):
    take_turn(app)
    app.host.settle()
    key = key_on(app)
    app.visit(f"review/{key}")
    assert "This is a rated game" in app.host.text()
    assert app.host.thinker.job is None


def test_set_up_names_the_computer_s_seats_as_the_game_will(host):
    app = start_app(host, "new/dine-and-dash")
    shown = host.text("setup-seats")
    app.act("start")
    assert all(name in shown for name in app.screen.board.moment.context.names)


def test_the_end_of_a_game_is_read_aloud_as_a_move_and_then_as_the_results(app):
    app.host.voiced, app.settings["aloud"] = True, True
    about_to_win(app, "pip")
    app.host.read_aloud.clear()
    win(app)
    assert " ".join(app.host.read_aloud).count("Ann wins") == 2
