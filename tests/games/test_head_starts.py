"""Head starts by seat, in each game's rules version 3."""

import pytest

from chasebox import Match, StepError, TagError, bots
from chasebox.core.head_starts import SIZES
from chasebox.core.house_rules import ignored, plainest
from chasebox.draw.scene import ViewContext
from chasebox.games.darebase.strategy.side import side
from chasebox.games.dine_and_dash.strategy.survey import survey
from chasebox.table.players.rematch import rematch_of
from tests.support import GAME_IDS, random_match

every_game = pytest.mark.parametrize("game_id", GAME_IDS)
CONTEXT = ViewContext(("Ann", "Bo", "Cy", "Di"), {}, viewer=1)


def helped(game_id, size, steps="", seat=2, **tags):
    return Match(plainest({"Game": game_id, f"HeadStart{seat}": size, **tags}), steps.split())


@every_game
def test_only_a_game_with_a_head_start_needs_version_3(game_id):
    game = {"Game": game_id}
    assert plainest(game | {"headstart2": " Large"}) == game | {"Rules": "3", "HeadStart2": "large"}
    assert plainest(game | {"HeadStart2": "none"}) == game | {"Rules": "1"}
    match = random_match(game, 1, 40)
    while not match.to_act:
        match.undo()
    assert Match.from_position(match.tags, match.position()).tags["Rules"] == "2"


def test_a_head_start_for_an_empty_seat_is_dropped():
    tags = {"Game": "decipher", "Players": "2"}
    assert plainest(tags | {"HeadStart3": "small"}) == tags | {"Rules": "2"}


@every_game
def test_an_unknown_size_is_refused_and_older_rules_ignore_the_tag(game_id):
    with pytest.raises(TagError, match=r"HeadStart1.*small"):
        helped(game_id, "huge", seat=1)
    old = Match({"Game": game_id, "Rules": "2", "HeadStart1": "large"})
    assert (ignored(old), old.state) == (["HeadStart1"], Match({"Game": game_id}).state)
    assert not any(name.startswith("HeadStart") for name in rematch_of(old).tags)


@every_game
def test_it_moves_with_its_player_in_a_rematch(game_id):
    rematch = rematch_of(helped(game_id, "medium", Player2="Bo"))
    assert rematch.tags["Player1"] == "Bo"
    assert rematch.game.head_starts(rematch.state) == ((1, "medium"),)


@every_game
@pytest.mark.parametrize("size", SIZES)
def test_a_position_keeps_it_and_its_text_tells_it(game_id, size):
    match = random_match(helped(game_id, size).tags, 2, 60)
    while not match.to_act:
        match.undo()
    twin = Match.from_position(match.tags, match.position())
    assert twin.state == match.state
    lines = match.listing.part("presenter", "PRESENTER").describe(twin.state, CONTEXT).splitlines()
    (line,) = (line for line in lines if "head start" in line)
    assert line.lower().startswith(size)
    assert "Bo" in line


def test_dine_and_dash_starts_ahead():
    assert helped("dine-and-dash", "small").position()["spaces"] == [1, 14, 19, 28]


@pytest.mark.parametrize(
    ("size", "escape", "least"), [("small", "6", 6), ("medium", "6", 5), ("large", "4", 2)]
)
def test_dine_and_dash_gets_out_more_easily(size, escape, least):
    tags = helped("dine-and-dash", size, Players="2", Escape=escape).tags
    position = {"roll": None, "spaces": [5, 5], "laps": [0, 0], "finishers": []}
    for seat, inside, needed in ((2, [None, 1], least), (1, [2, None], int(escape))):
        for face in (needed - 1, needed):
            match = Match.from_position(tags, position | {"turn": seat, "inside": inside})
            match.play(f"roll{face}")
            assert (match.position()["inside"] == [None, None]) == (face == needed)


def test_the_computer_knows_that_such_a_meal_is_slippery():
    position = {"roll": None, "spaces": [36, 36], "laps": [0, 0], "finishers": [], "turn": 2}
    tags = helped("dine-and-dash", "large", Players="2").tags
    state = Match.from_position(tags, position | {"inside": [None, 1]}).state
    assert survey(state)[1].run == pytest.approx(3 / 6)


@pytest.mark.parametrize(
    ("size", "points", "carrier"), [("small", 0, 2), ("medium", 1, None), ("large", 1, 2)]
)
def test_decipher_gives_a_point_or_a_better_draw(size, points, carrier):
    position = helped("decipher", size, "card7 card7", Players="2").position()
    assert (position["points"], position["carrier"]) == ([0, points], carrier)


@pytest.mark.parametrize(("size", "steps"), [("small", 2), ("medium", 4), ("large", 6)])
def test_in_darebase_a_1_runs_further(size, steps):
    match = helped("darebase", size, "roll1 roll3 roll1", seat=1)
    path = "-".join(["off", *(f"b{rank}" for rank in range(1, steps + 1))])
    with pytest.raises(StepError):
        match.play(f"3/{steps}:{path}-b{steps + 1}")
    match.play(f"3/1:{path}")
    assert match.steps[-1] == f"3/{steps}:{path}"
    for step in ("roll1", "roll1"):
        match.play(step)
    assert {step[:3] for step in match.legal_steps()} == {"1/1", "2/1", "3/1", "4/1", "5/1"}


def test_the_computer_knows_how_far_a_helped_team_runs():
    match = helped("darebase", "large", "roll1 roll3 roll5", seat=1)
    quick, plain = (side(match.state, seat).can.move.bit_count() for seat in (1, 2))
    assert quick > plain
    assert bots.choose(match, "normal").startswith("3/6")
