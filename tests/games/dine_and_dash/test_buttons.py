"""Just land and Swallow."""

import pytest

from chasebox import Match
from chasebox.draw.scene import Commit
from chasebox.games.dine_and_dash.presenter import PRESENTER
from chasebox.games.dine_and_dash.presenter.lessons import LESSONS
from tests.games.dine_and_dash.positions import CONTEXT, decisions, position


def offered(state, draft=None, context=CONTEXT):
    return [button for button in PRESENTER.scene(state, draft, context).buttons if button.enabled]


def test_every_button_on_show_does_something():
    asked = 0
    for state in (position(1, 4, 4, roll=3), *decisions(60)):
        for first in offered(state):
            draft = PRESENTER.tap(state, None, first.target, CONTEXT)
            if not isinstance(draft, Commit):
                asked += 1
                for second in offered(state, draft):
                    assert PRESENTER.tap(state, draft, second.target, CONTEXT) != draft
    assert asked > 5


@pytest.mark.parametrize(("lesson", "target"), [(LESSONS[1], "swallow"), (LESSONS[2], "spare")])
def test_only_the_button_that_makes_the_advised_move_is_highlighted(lesson, target):
    state = Match.from_record(lesson.record).state
    assert not any(button.primary for button in offered(state))
    advised = offered(state, context=CONTEXT._replace(hint=lesson.solution))
    assert [button.target for button in advised if button.primary] == [target]
