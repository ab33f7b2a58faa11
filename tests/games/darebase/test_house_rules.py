"""Rules version 2: its tags, its fields, and that everything follows them."""

import re
from random import Random

import pytest

from chasebox import Match, StepError, bots
from chasebox.core.errors import TagError
from chasebox.draw.markup import to_html
from chasebox.games.darebase.presenter import PRESENTER
from chasebox.games.darebase.rules.board import STANDARD_ROWS, faults
from chasebox.games.darebase.rules.variant import house_variant
from tests.games.darebase.positions import CONTEXT, played, position, seen_step_of, shown
from tests.games.darebase.test_taps import labels, tapped
from tests.support import case_match, play_chance

V2 = {"Game": "darebase", "Rules": "2"}
SMALL = "J..../..Y../...../..+../...../..B../....J"
WALLED = "J..../..Y../####./..+../.####/..B../....J"
THREE_BASES = "J..../.YYY./...../..+../...../.BBB./....J"


def on(field, pawns="", flags="", **more):
    return position(pawns, flags=flags, variant=house_variant({"Field": field}), **more)


def test_with_no_tags_version_2_plays_as_version_1():
    old = case_match("darebase")
    new = Match({**old.tags, "Rules": "2"}, old.steps)
    assert new.state == old.state
    assert new.game.house_rules(new.state) == {}


def test_version_1_ignores_the_tags():
    match = Match({"Game": "darebase", "Field": "nonsense", "Supply": "2", "Position": "?"})
    assert match.position() == Match({"Game": "darebase"}).position()


def test_tags_are_read_in_any_case_and_written_in_one():
    typed = SMALL.lower().replace("/", " / ").replace("...", "\u2026")
    match = Match(V2 | {"FIELD": typed, "supply": " 6", "jailbreak": "ONE"})
    assert match.game.house_rules(match.state) == {"Field": SMALL, "Jailbreak": "one"}


@pytest.mark.parametrize(
    ("tag", "value", "cause"),
    [
        ("Supply", "9", "from 0 to 8"),
        ("Supply", "-1", "from 0 to 8"),
        ("Supply", "\u00b2", "from 0 to 8"),
        ("Jailbreak", "two", "all or one"),
        ("Field", "", "7 to 15 ranks, not 1"),
        ("Field", SMALL.replace("+", "\u00df"), "on c4 is none of"),
        ("Field", SMALL.replace("..+..", "J.+.."), "a4 is on the middle rank"),
    ],
)
def test_a_bad_value_names_its_tag_and_the_cause(tag, value, cause):
    with pytest.raises(TagError, match=f"{tag} tag.*{cause}") as caught:
        Match(V2 | {tag: value})
    assert caught.value.tag == tag


@pytest.mark.parametrize(
    ("field", "cause", "squares"),
    [
        (SMALL + "/....." * 9, "ranks, not 16", ()),
        (SMALL.replace("/", "......../") + "........", "files, not 13", ()),
        (SMALL.replace("..+..", "+"), "Rank 4 is not as long", ((0, 3),)),
        (SMALL.replace("J....", "....."), "upper half needs 1 to 4 jail squares, not 0", ()),
        (
            "J..../..Y../...../..+../..B../JJ.../JJ..J",
            "lower half needs 1 to 4 jail squares, not 5",
            None,
        ),
        (SMALL.replace("..Y..", "#.Y..").replace("J.", "J#"), "beside the jail on a7", ((0, 0),)),
        (SMALL.replace("..Y", "Y.Y"), "Blue has 2 and Yellow 1", ((0, 1), (2, 1), (2, 5))),
        ("J..../YYYY./...../.+++./...../BBBB./....J", "bases, not 4", None),
        (SMALL.replace("+", "."), "crosses, not 0", ()),
        (SMALL.replace("..+..", "+++++"), "crosses, not 5", None),
        (THREE_BASES, "too few flags: 2, where a win takes 3", ((2, 3),)),
        (SMALL.replace("....J", "###.J"), "Rank 1 needs two squares", None),
        (SMALL.replace("....J", ".#..J").replace("..B", "#.B"), "a1 is cut off", ((0, 6),)),
    ],
)
def test_each_fault_is_found_on_its_squares(field, cause, squares):
    (fault,) = faults(field.split("/"), {"Supply": "1"})
    assert cause in fault.text
    assert fault.squares == squares or (squares is None and len(fault.squares) >= 5)


def test_all_faults_are_found_at_once():
    assert faults(STANDARD_ROWS, {}) == []
    assert len(faults(["....."] * 7, {})) == 4


def test_an_obstacle_is_gone_round():
    state = on(WALLED, "B1:c4", dice=(1, 6, 2))
    with pytest.raises(StepError, match="c5: it is an obstacle"):
        played(state, "1/6:c4-c5")
    with pytest.raises(StepError, match="c5: it is an obstacle"):
        tapped(state, "c4 c5")
    with pytest.raises(StepError, match="b6 is too far: 7 steps"):
        tapped(state, "c4 b6")
    with pytest.raises(StepError, match="a1 to e7"):
        played(state, "1/6:c4-f4")
    assert tapped(state, "c4 c6 confirm").step == "1/6:c4-d4-e4-e5-e6-d6-c6"
    pace = PRESENTER.facts(on(WALLED, "B1:c4*"), "1/4:c4-d4", CONTEXT)["pace"]
    assert pace.text.startswith("Blue 1 is then 5 steps from bringing a flag to c6")


def test_a_jail_holds_as_many_as_it_has_squares():
    after = shown(on(SMALL, "B1:c3 Y1:c4 Y2:jail"), "1/4:c3-c4")
    assert (after["jails"], after["pawns"]["Y2"]) == ([["Y1"], []], "off")


def test_a_jailbreak_may_free_only_one():
    state = position("B1:b8 B3:jail B2:jail", variant=house_variant({"Jailbreak": "one"}))
    assert shown(state, "1/4:b8-b9")["jails"] == [[], ["B2"]]
    with pytest.raises(StepError, match="A jailbreak frees Blue 3 first"):
        tapped(state, "a10")


def test_a_win_takes_every_base():
    first = seen_step_of(on(THREE_BASES, "B1:c5*"), "1/4:c5-c6")
    assert PRESENTER.animate(first, CONTEXT).banner == "Two bases to go!"
    assert PRESENTER.seat_card(first.after, 1, CONTEXT).status == "1 of 3 bases"
    assert played(on(THREE_BASES, "B1:c5*", "b6"), "1/4:c5-c6").winner is None
    state = on(THREE_BASES, "B1:c5*", "b6 d5", dice=(1, 4, 2))
    assert labels(state, "c5")["d6"] == "d6, wins"
    won = played(state, tapped(state, "c5 d6 confirm").step)
    assert PRESENTER.scene(won, None, CONTEXT).prompt == "Ann wins, with a flag on all three bases!"


def test_a_win_by_way_of_home_is_starred():
    field = "/".join(row.ljust(12, ".") for row in ("J..B", "", "", "+", "", "", "J..........Y"))
    state = on(field, "B1:b1", "k1")
    assert labels(state, "b1")["l1"] == "l1, wins"
    assert tapped(state, "b1 l1 confirm").step == "1/4:b1-off-k1^-l1"


@pytest.mark.parametrize(
    ("tags", "marked"),
    [
        ({"Scenario": "quick-pick-up"}, []),
        ({"Supply": "0"}, ["no spare flags"]),
        ({"Supply": "8", "Jailbreak": "one"}, ["only its longest-held", "there are 8"]),
        ({"Field": WALLED}, ["5 by 7", "cross on c4", "obstacles", "holds 1", "your one base"]),
    ],
)
def test_the_rulebook_marks_what_differs(tags, marked):
    html = to_html(*PRESENTER.rulebook(Match(V2 | tags).state))
    marks = re.findall("<mark>(.*?)</mark>", html)
    assert len(marks) == len(marked)
    assert all(words in mark for words, mark in zip(marked, marks, strict=True))


def test_each_offered_house_rule_is_valid_and_only_its_default_is_classic():
    for choice in PRESENTER.house_rules:
        for value in choice.options:
            match = Match(V2 | {choice.tag: value})
            expected = {} if value in choice.defaults else {choice.tag: value}
            assert match.game.house_rules(match.state) == expected


@pytest.mark.parametrize("preset", PRESENTER.presets, ids=lambda preset: preset.id)
def test_a_preset_is_played_to_a_win(preset):
    match, rng = Match(V2 | preset.tags), Random(0)
    assert match.game.house_rules(match.state) == preset.tags
    while not match.over:
        if match.to_act:
            match.play(bots.choose(match, level="normal"))
        else:
            play_chance(match, rng)
    assert match.winners
