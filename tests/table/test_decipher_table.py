"""Decipher as the app shows it."""

import pytest

from chasebox import Match
from chasebox.games.decipher.presenter.lessons import LESSONS
from tests.table.fake_host import match_on, open_match


@pytest.mark.parametrize("hands", ["open", "secret"])
@pytest.mark.parametrize("count", [1, 2])
def test_one_tap_places_a_suitcase_and_undo_takes_it_back(host, hands, count):
    start = Match.from_record(LESSONS[-1].record)
    app = open_match(Match({**start.tags, "Hands": hands}, start.steps), host)
    if app.offers("reveal"):
        app.act("reveal")
    for _ in range(count):
        app.act("tap:hand0")
        host.settle()
    assert len(match_on(app).state.suitcases) == count
    app.act("undo")
    if (count, hands) == (2, "secret"):  # secret cards have been drawn since
        app.act("undo:yes")
    assert len(match_on(app).state.suitcases) == count - 1


@pytest.mark.parametrize(("goal", "is_labelled"), [("6", False), ("4", True)])
def test_a_game_for_three_has_house_rules_only_if_more_is_changed(host, goal, is_labelled):
    app = open_match(Match({"Game": "decipher", "Rules": "2", "Players": "3", "Goal": goal}), host)
    app.visit("games")
    assert ("House rules" in host.text()) == is_labelled
