"""The generic property suite, run on every registered game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chasebox.games import LISTINGS
from tests import conformance
from tests.support import cases, random_match

every_game = pytest.mark.parametrize("game_id", list(LISTINGS))
seeded = settings(max_examples=25, derandomize=True, deadline=None, database=None)


def matches(game_id):
    tags = st.sampled_from([{"Game": game_id}, *(case["tags"] for case in cases(game_id))])
    return st.builds(random_match, tags, st.integers(0, 10**6), st.integers(0, 260))


@every_game
@seeded
@given(data=st.data())
def test_any_point_of_a_match(game_id, data):
    conformance.check_point_of_match(data.draw(matches(game_id)))


@every_game
@seeded
@given(data=st.data())
def test_a_refused_step_changes_nothing(game_id, data):
    match = data.draw(matches(game_id))
    known = st.sampled_from(match.legal_steps() + match.steps[-60:])
    signs = st.text("abcfhovx0123456789-/:^ \u0663\u00b2", max_size=2)
    edited = st.builds(
        lambda s, at, new: s[:at] + new + s[at + 1 :], known, st.integers(0, 15), signs
    )
    for step in data.draw(st.lists(known | edited | st.text(max_size=12), min_size=8, max_size=12)):
        conformance.check_step_is_played_or_changes_nothing(match, step)
