import re
from base64 import b64decode
from collections import Counter
from itertools import pairwise, permutations
from pathlib import Path
from xml.etree import ElementTree

import pytest

from chasebox import Match
from chasebox.table.features.night import plan, podium
from chasebox.table.features.night.scores import places_in, points_in, scores
from chasebox.table.players.announcements import Kind, announce
from chasebox.table.store import nights
from chasebox.table.store.nights import Night, Round
from tests.support import GAME_IDS, case_match
from tests.table.fake_host import FakeHost, key_on, match_on, start_app, take_turn
from tests.table.live.party import Party

NAMES = ("Ann", "Bo", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal")


def planned(count, length, winner_stays=False):
    """A whole night, whose every game is won by its last seat."""
    night = Night(NAMES[:count], length, winner_stays)
    for game in plan.programme(length):
        players = plan.line_up(night, game)
        places = tuple(range(len(players), 0, -1))
        night = night._replace(rounds=(*night.rounds, Round(game.id, "f", players, places)))
    return night


def set_up(names=NAMES[:3], *switches, app=None):
    app = app or start_app(FakeHost())
    app.settings["speed"] = "instant"
    people = [app.services.people.add(app.services.people.newcomer(name)) for name in names]
    app.visit("night/new")
    for person in people:
        app.act(f"person:{person.id}")
    for name in switches:
        if not app.offers(f"switch:{name}"):
            app.act("more-options")
        app.act(f"switch:{name}")
    app.act("start")
    return app


def play(app):
    app.act("play")
    app.host.settle()
    app.clear()


def seated(app):
    match = match_on(app)
    return [match.tags.get(f"Player{seat}") for seat in range(1, match.seat_count + 1)]


def let_win(app, name):
    """The others resign, from the first seat on."""
    for seat, other in enumerate(seated(app), 1):
        if other != name:
            app.run(lambda seat=seat: app.screen.board.session.driver.seats.resign(seat))


def links(app):
    return {node.attributes["href"] for node in app.host.find("href")}


def totals(app):
    night = nights.latest(app.library)
    return {night.people[score.person]: score.points for score in scores(night)}


@pytest.mark.parametrize("count", range(2, 9))
@pytest.mark.parametrize("length", nights.LENGTHS)
def test_all_take_turns_to_play_and_to_start(count, length):
    rounds = planned(count, length).rounds
    played = Counter(person for each in rounds for person in each.players)
    assert len(played) == count
    assert max(played.values()) - min(played.values()) <= 1
    starters = [each.players[0] for each in rounds]
    assert all(one != other for one, other in pairwise(starters))
    assert len(set(starters)) >= min(count, length) - 1


def test_the_winner_stays_on_only_if_asked():
    first, second, _ = planned(4, 3, winner_stays=True).rounds
    assert first.players[-1] in second.players
    first, second, _ = planned(4, 3).rounds
    assert first.players[-1] not in second.players


@pytest.mark.parametrize("places", [(1, 2), (1, 1), (1, 2, 2, 4), *permutations((1, 2, 3))])
def test_sitting_out_gives_the_games_average(places):
    played = Round("decipher", "f", tuple(range(len(places))), places)
    points = [points_in(played, person) for person in played.players]
    assert sum(points) == points_in(played, 7) * len(places)


def test_points_go_by_place_and_ties_share():
    night = Night(NAMES[:5], 3, rounds=(Round("decipher", "f", (3, 2, 1, 0), (1, 2, 2, 4)),))
    found = [(score.place, score.person, score.points) for score in scores(night)]
    assert found == [(1, 3, 6), (2, 1, 3), (2, 2, 3), (2, 4, 3), (5, 0, 0)]


@pytest.mark.parametrize(("game", "case"), [("dine-and-dash", 0), ("darebase", 7), ("decipher", 0)])
def test_a_games_winner_has_its_first_place(game, case):
    match = case_match(game, case)
    assert places_in(match).index(1) + 1 == match.winners[0]
    assert places_in(case_match(game, case, 4)) == ()


def test_those_who_resign_come_last_and_an_agreed_draw_is_a_tie():
    match = Match({"Game": "dine-and-dash", "Players": "3"})
    announce(match, Kind.LEAVE, 2, "normal")
    announce(match, Kind.RESIGN, 1, "normal")
    assert places_in(match) == (2, 3, 1)
    match = Match({"Game": "darebase"})
    announce(match, Kind.DRAW, 1)
    assert places_in(match) == (1, 1)


def test_a_night_from_home_to_the_podium_with_a_reload_after_every_game():
    app = set_up()
    line_ups = []
    for winner in ("Cleo", "Bo", "Cleo"):
        app.visit("")
        assert f"Game {len(line_ups) + 1} of 3" in app.host.text("night")
        app.visit("night")
        play(app)
        line_ups.append(seated(app))
        let_win(app, winner)
        app.host.settle()
        assert "#night" in links(app)
        assert not app.offers("rematch")
        app = start_app(FakeHost(app.host.storage), "night")
    assert line_ups == [["Ann", "Bo", "Cleo"], ["Bo", "Ann"], ["Cleo", "Ann", "Bo"]]
    assert totals(app) == {"Cleo": 9, "Bo": 6, "Ann": 0}
    assert app.screen.spoken.startswith("Cleo wins the night!")
    app.act("share-picture")
    ((name, source),) = app.host.downloads
    assert name.endswith(".png")
    assert source == app.host.find("id", "podium")[0].attributes["src"]
    app.visit("")
    assert "#night/new" in links(app)
    assert not app.host.errors


def test_a_short_game_played_to_its_end_is_scored():
    app = set_up(NAMES[:2])
    play(app)
    assert match_on(app).tags["Spaces"] == "24"
    while app.host.waits_for != "nothing":
        take_turn(app)
    winner = seated(app)[match_on(app).winners[0] - 1]
    app.visit("night")
    assert totals(app)[winner] == 2 == sum(totals(app).values())


def test_people_bring_their_colours_head_starts_and_new_names():
    app = set_up()
    people = app.services.people
    cleo = people.named("Cleo")._replace(colour="pink", head_starts={"dine-and-dash": "large"})
    people.rename(people.keep(cleo), "Clio")
    people.keep(people.named("Ann")._replace(is_removed=True))
    app.visit("night")
    play(app)
    match = match_on(app)
    assert seated(app) == ["Ann", "Bo", "Clio"]
    assert match.tags["Colour3"] == "pink"
    assert [*match.game.head_starts(match.state)] == [(3, "large")]


def test_the_computer_takes_empty_seats_only_if_asked():
    app = set_up(NAMES[:2], "fills-seats")
    app.act("another-game")
    app.act("another-game")
    app.act("play")
    tags = match_on(app).tags
    assert tags["Game"] == "decipher"
    assert [bool(tags.get(f"Computer{seat}")) for seat in (1, 2, 3, 4)] == [0, 0, 1, 1]


def test_too_few_or_too_many_people_are_told_so():
    assert "2 to 8 people" in set_up(NAMES[:1]).host.text("notice")
    assert nights.latest(set_up((*NAMES, "Ivy")).library).people == NAMES


def test_going_back_neither_starts_a_second_game_nor_a_second_night():
    app = set_up()
    play(app)
    key = key_on(app)
    app.visit("night/new")
    assert f"#play/{key}" in links(app)
    assert not (app.offers("play"))
    assert not (app.offers("start"))


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_deleted_game_counts_if_it_was_finished_and_else_is_played_again(is_finished):
    app = set_up()
    play(app)
    key = key_on(app)
    if is_finished:
        let_win(app, "Bo")
    app.visit("")
    binned = app.library.move_to_bin(key)
    app.visit("night")
    app.library.erase(binned)
    app.visit("night")
    assert totals(app)["Bo"] == 4 * is_finished
    play(app)
    assert match_on(app).listing.id == ("darebase" if is_finished else "dine-and-dash")


def test_a_night_can_end_early():
    app = set_up()
    app.act("end-night")
    app.act("end-night:yes")
    app.act("start")
    play(app)
    let_win(app, "Ann")
    app.visit("night")
    play(app)
    app.visit("night")
    app.act("end-night")
    app.act("end-night:yes")
    assert app.screen.spoken.startswith("Ann wins the night!")


@pytest.mark.parametrize(
    "damage",
    [
        {"people": ("Ann",)},
        {"length": 99},
        {"phones": (5,)},
        {"rounds": (Round("chess", "f", (0, 1)),)},
        {"rounds": (Round("darebase", "f", (0, 9)),)},
        {"rounds": (Round("darebase", "f", (0, 1), (1,)),)},
    ],
)
def test_a_damaged_night_is_none(damage):
    app = start_app(FakeHost())
    nights.keep(app.library, Night(NAMES[:2], 3)._replace(**damage))
    app.visit("night")
    assert app.offers("start")


def test_the_picture_is_sound_xml_with_everyone_in_the_pages_colours():
    names = ("<b>&\uffff", *NAMES[1:])
    app = start_app(FakeHost())
    nights.keep(app.library, planned(8, 5)._replace(people=names))
    app.visit("night")
    source = app.host.find("id", "podium")[0].attributes["src"]
    texts = {*ElementTree.fromstring(b64decode(source.partition(",")[2])).itertext()}
    assert texts >= {"<b>&", *NAMES[1:]}
    css = (Path(__file__).parents[2] / "static/css/base.css").read_text()
    assert dict(re.findall(r"\.seat-\d, \.(\w+),[^{]*\{\s*--seat: (#\w+)", css)) == podium.PAINTS


def test_a_phone_stays_with_its_person_all_night_and_watches_when_they_sit_out():
    party = Party({"Game": "darebase"})
    party.table.settings["taught"] = [*GAME_IDS]
    table = set_up(NAMES[:3], "phones", app=party.table)
    table.act("play")
    party.wait()
    phones = {name: party.pair(seat) for seat, name in enumerate(seated(table), 1)}
    for winner, watchers in (("Ann", ["Cleo"]), ("Bo", [])):
        let_win(table, winner)
        party.wait(5)
        for phone in phones.values():
            assert "The scores are on the table." in phone.host.text()
            assert not phone.offers("rematch")
        table.visit("night")
        party.wait(5)
        assert table.host.awake
        assert not table.shell.notice
        table.act("play")
        party.wait()
        names = seated(table)
        assert not table.sheet
        assert [name for name in phones if name not in names] == watchers
        for name, phone in phones.items():
            driver = phone.screen.board.session.driver
            assert driver.match.listing is party.match.listing
            assert [names[seat - 1] for seat in driver.here] == [name] * (name in names)
        party.phones = {names.index(name) + 1: phones[name] for name in names}
        steps = len(party.match.history)
        party.take_turn()
        assert len(party.match.history) > steps


def test_a_table_that_is_closed_stays_closed():
    table = set_up(NAMES[:2], "phones")
    play(table)
    table.act("close-table")
    let_win(table, "Ann")
    table.visit("night")
    play(table)
    assert table.shell.fragment.startswith("play/")


def test_someone_without_a_phone_goes_on_playing_at_the_table():
    party = Party({"Game": "darebase"})
    table = set_up(NAMES[:2], "phones", app=party.table)
    table.act("play")
    party.wait()
    assert table.offers("invite:1")  # the rules in pictures do not take the invitations' place
    party.pair(2)
    table.act("stand-in:1:")
    let_win(table, "Bo")
    table.visit("night")
    table.act("play")
    party.wait()
    assert seated(table) == ["Bo", "Ann"]
    assert [*table.screen.board.session.driver.here] == [2]
    assert [*party.phones[2].screen.board.session.driver.here] == [1]


def test_a_game_that_was_swapped_in_does_not_come_twice_running():
    night = Night(NAMES[:2], 3, rounds=(Round("darebase", "f", (0, 1), (1, 2)),))
    assert plan.next_game(night).id == "decipher"


def test_the_scoreboard_is_read_aloud_for_someone_who_wants_that():
    app = set_up()
    app.host.voiced, people = True, app.services.people
    people.keep(people.named("Cleo")._replace(helps={"aloud": True}))
    play(app)
    let_win(app, "Bo")
    app.visit("night")
    assert "Bo has 4 points" in app.host.read_aloud[-1]
    assert "Next: DareBase." in app.host.read_aloud[-1]


def test_a_long_name_on_the_podium_takes_two_lines_that_can_be_read():
    names = ("Wilhelmina-Mathilde", "Grandma Wilhelmina", "Maximilianalexandros")
    app = start_app(FakeHost())
    nights.keep(app.library, planned(3, 3)._replace(people=names))
    app.visit("night")
    source = app.host.find("id", "podium")[0].attributes["src"]
    svg = ElementTree.fromstring(b64decode(source.partition(",")[2]))
    sizes = {each.text: float(each.get("font-size")) for each in svg.iter() if each.text}
    lines = ("Wilhelmina-", "Mathilde", "Grandma", "Wilhelmina", "Maximilian-", "alexandros")
    assert min(sizes[line] for line in lines) > 36
