import re

import pytest

from chasebox import StepError
from chasebox.draw.scene import Commit
from chasebox.games.dine_and_dash.presenter import PRESENTER
from chasebox.games.dine_and_dash.presenter.art.dish import DISH_AT
from chasebox.games.dine_and_dash.presenter.art.layout import Layout
from chasebox.games.dine_and_dash.rules.notation import write_move
from tests.games.dine_and_dash.positions import CONTEXT, GAME, RING, decisions, position

ONE_RIVAL = position(1, 5, 25, roll=3, laps=2)
TWO_SPACES = position(1, 4, 5, roll=3, laps=2)


def steps_by_tapping(state, draft=None):
    scene = PRESENTER.scene(state, draft, CONTEXT)
    targets = [spot.target for spot in scene.spots]
    targets += [button.target for button in scene.buttons if button.enabled]
    steps = set()
    for target in targets:
        result = PRESENTER.tap(state, draft, target, CONTEXT)
        if isinstance(result, Commit):
            steps.add(result.step)
        elif draft is None and result is not None:
            steps |= steps_by_tapping(state, result)
    return steps


def test_taps_reach_exactly_the_legal_moves():
    for state in (*decisions(150), *decisions(10, most_laps=50)):
        legal = GAME.moves(state)
        assert steps_by_tapping(state) == set(legal)
        assert GAME.forced(state) == (legal[0] if len(legal) == 1 else None)


def test_a_tap_on_a_rival_swallows_and_just_land_declines():
    assert PRESENTER.tap(ONE_RIVAL, None, "space-5", CONTEXT) == Commit("move4x2")
    assert PRESENTER.tap(ONE_RIVAL, None, "swallow", CONTEXT) == Commit("move4x2")
    assert PRESENTER.tap(ONE_RIVAL, None, "spare", CONTEXT) == Commit("move4")


def test_just_land_asks_where_if_two_spaces_have_rivals():
    draft = PRESENTER.tap(TWO_SPACES, None, "spare", CONTEXT)
    scene = PRESENTER.scene(TWO_SPACES, draft, CONTEXT)
    assert [spot.target for spot in scene.spots] == ["move3", "move4"]
    assert "swallowing nobody" in scene.prompt
    assert PRESENTER.tap(TWO_SPACES, draft, "space-5", CONTEXT) == Commit("move4")
    assert PRESENTER.tap(TWO_SPACES, draft, "cancel", CONTEXT) is None


@pytest.mark.parametrize(
    ("state", "point", "reason"),
    [
        (ONE_RIVAL, RING.centre(9), "8 ahead. With its lap bonus, a 3 moves 3 to 5, not 8."),
        (ONE_RIVAL, RING.centre(1), "Ann cannot stay on space 1."),
        (ONE_RIVAL, DISH_AT, "The die is rolled."),
        (ONE_RIVAL, RING.house_at(13), "That is Bo's home, at space 13: 0 laps so far."),
        (position(1, 13, 25), RING.centre(4), "Roll first"),
        (position(9, 9, 25, inside={1: 2}), RING.centre(9), "Ann is inside Bo."),
        (position(1, 9, 9, inside={3: 2}), (380, 540), "Nobody can be picked out"),
    ],
)
def test_a_tap_that_does_nothing_says_why(state, point, reason):
    with pytest.raises(StepError, match=re.escape(reason)):
        PRESENTER.tap(state, None, PRESENTER.locate(state, point, CONTEXT), CONTEXT)


@pytest.mark.parametrize("size", [12, 17, 36, 37, 59, 60])
def test_every_space_and_house_is_found_where_it_is_drawn(size):
    state = position(1, 2, 3, 4, 5, 6, ring=size)
    layout = Layout(state.variant)
    for space in range(1, size + 1):
        for forward in (-0.4, 0, 0.4):
            point = layout.beside(space, forward * layout.pitch, 0)
            assert PRESENTER.locate(state, point, CONTEXT) == f"space-{space}"
    for seat in state.seats:
        assert PRESENTER.locate(state, layout.house_at(state.home(seat)), CONTEXT) == f"home-{seat}"
    assert PRESENTER.locate(state, (5, 5), CONTEXT) is None


@pytest.mark.parametrize(
    ("typed", "step"),
    [("4", "move4"), ("4x2", "move4x2"), ("m4\u00d72", "move4x2"), ("4x", "move4x"), ("hi", "hi")],
)
def test_short_forms(typed, step):
    assert PRESENTER.complete(ONE_RIVAL, typed) == step


@pytest.mark.parametrize(
    ("typed", "step"),
    [
        ("4", "move4"),
        ("4x", "move4"),
        ("move4x2", "move4x2"),
        ("4x3", "move4"),
        ("9", None),
        ("", None),
    ],
)
def test_a_half_typed_move_is_previewed(typed, step):
    draft = PRESENTER.preview(ONE_RIVAL, typed, CONTEXT)
    assert (draft and write_move(draft.typed)) == step
