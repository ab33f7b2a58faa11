"""Each game's themes and strategy lessons."""

import pytest

from chasebox import Match
from chasebox.draw.course import themes_of
from chasebox.draw.reasons import Fact, gains, middling
from chasebox.games import LISTINGS
from chasebox.table.session.viewpoint import Viewpoint
from tests.support import GAME_IDS

LESSONS = {
    game: [theme.lesson for theme in themes_of(LISTINGS[game]).values() if theme.lesson]
    for game in GAME_IDS
}


def passes(lesson, step):
    match = Match.from_record(lesson.record)
    match.play(step)
    return lesson.goal(Viewpoint(match, 1).seen(1))


@pytest.mark.parametrize("game", GAME_IDS)
def test_there_are_three_to_five_lessons_that_can_be_passed_and_missed(game):
    assert 3 <= len(LESSONS[game]) <= 5
    for lesson in LESSONS[game]:
        assert len(lesson.text) < 170
        assert passes(lesson, lesson.solution), lesson.title
        steps = Match.from_record(lesson.record).legal_steps()
        assert not all(passes(lesson, step) for step in steps), lesson.title


def test_the_reason_is_the_weightiest_clear_gain():
    def facts(**amounts):
        return {name: Fact("", amount, -2, "") for name, amount in amounts.items()}

    assert gains(facts(a=1, b=0, c=0.8, d=5, e=0), facts(a=2, b=3, c=1, d=0)) == ["b", "a"]
    assert middling([facts(a=3), facts(a=1, b=7), facts(a=2)]) == facts(a=2, b=7)
