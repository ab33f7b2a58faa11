"""Rules version 2: its tags, and that what players read follows them."""

import re

import pytest

from chasebox import Match
from chasebox.core import head_starts
from chasebox.core.errors import IllegalStepError, TagError
from chasebox.draw.markup import to_html
from chasebox.games.dine_and_dash.presenter import PRESENTER
from tests.games.dine_and_dash.positions import CONTEXT, GAME, position, seen
from tests.support import cases

VERSION_2 = {"Game": "dine-and-dash", "Rules": "2"}


@pytest.mark.parametrize(
    ("tag", "value", "allowed"),
    [
        ("Players", "1", "2 to 6"),
        ("Players", "-2", "2 to 6"),
        ("Spaces", "11", "12 to 60"),
        ("Spaces", "61", "12 to 60"),
        ("Spaces", "2.4", "12 to 60"),
        ("Escape", "3", "4 to 6"),
        ("Escape", "", "4 to 6"),
        ("HeadStart", "7", "0 to 6"),
    ],
)
def test_a_value_that_is_not_allowed_is_refused(tag, value, allowed):
    with pytest.raises(TagError, match=f"The {tag} tag .* {allowed}") as refusal:
        Match(VERSION_2 | {tag.lower(): value})
    assert refusal.value.tag == tag


def test_version_1_ignores_house_rules():
    tags = {"Game": "dine-and-dash", "Spaces": "12", "Escape": "0", "Position": "?"}
    assert Match(tags).position()["spaces"] == [1, 10, 19, 28]


def test_with_its_defaults_version_2_plays_as_version_1():
    case = cases("dine-and-dash")[0]
    first, second = (Match(case["tags"] | {"Rules": rules}, case["steps"]) for rules in "12")
    assert first.history == second.history


@pytest.mark.parametrize(
    ("tags", "differences"),
    [
        ({"Players": "6", "Spaces": "36", "HeadStart": "0"}, {}),
        ({"Players": "2", "Escape": " 05"}, {"Players": "2", "Escape": "5"}),
        *((preset.tags, preset.tags) for preset in PRESENTER.presets),
    ],
)
def test_house_rules_are_what_version_1_cannot_play(tags, differences):
    assert GAME.house_rules(GAME.start(tags)) == differences


def test_set_up_offers_every_tag_with_its_default():
    choices = (*PRESENTER.choices, *PRESENTER.house_rules)
    assert {choice.tag for choice in choices} == {*GAME.tag_names} - {
        "Position",
        *head_starts.tag_names(6),
    }
    assert GAME.start({choice.tag: choice.defaults[0] for choice in choices}) == GAME.start({})
    for choice in choices:
        states = {GAME.start({choice.tag: value}) for value in choice.options}
        assert len(states) == len(choice.options)


@pytest.mark.parametrize(
    ("tags", "marked"),
    [
        ({"Players": "3"}, []),
        ({"Players": "2"}, ["for two"]),
        ({"Spaces": "24"}, ["24 spaces", "at most 23"]),
        ({"Escape": "4"}, ["A 4 or more"]),
        ({"HeadStart": "2"}, ["up to 2"]),
    ],
)
def test_the_rulebook_marks_what_differs(tags, marked):
    found = re.findall("<mark>(.*?)</mark>", to_html(*PRESENTER.rulebook(GAME.start(tags))))
    assert all(words in sentence for words, sentence in zip(marked, found, strict=True))


def test_no_text_asks_for_a_6_where_a_5_will_do():
    state = position(9, 9, 20, inside={1: 2}, escape=5, ring=24)
    texts = [
        PRESENTER.scene(state, None, CONTEXT).prompt,
        PRESENTER.scene(state, None, CONTEXT._replace(acting=False)).prompt,
        PRESENTER.seat_card(state, 1, CONTEXT).status,
        PRESENTER.describe(state, CONTEXT),
    ]
    assert all("5" in text and "6" not in text for text in texts)


def test_a_head_start_is_not_called_a_lap_bonus():
    with pytest.raises(IllegalStepError, match="With its bonus, a 3 moves 3 to 5, not 6"):
        GAME.apply(position(1, 9, roll=3, first_bonus=2), "move6")


def test_the_log_goes_round_a_small_ring():
    step = seen(position(11, 5, roll=4, ring=12), "move4")
    assert PRESENTER.narrate(step, CONTEXT)[0].text == "Ann moves 4 to space 3."


def test_a_backdrop_is_built_once_for_each_variant():
    small, large, small_again = (
        PRESENTER.scene(position(1, 5, ring=size), None, CONTEXT).backdrop for size in (12, 60, 12)
    )
    assert small is small_again
    assert small != large
