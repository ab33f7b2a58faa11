"""Danger figures, hints and lessons, against the rules played out."""

import re
from fractions import Fraction
from functools import cache

import pytest

from chasebox import Match
from chasebox.core.dice import ROLL_STEPS
from chasebox.core.words import percent
from chasebox.games.dine_and_dash.presenter import PRESENTER
from tests.games.dine_and_dash.positions import (
    CONTEXT,
    GAME,
    danger,
    decisions,
    position,
    seen,
)


@cache
def played_out(state, seat, any_move=False):
    """Every roll until `seat` is next to play. With `any_move`, rivals do their very worst."""
    if state.inside[seat - 1]:
        return Fraction(1)
    if state.over or state.turn == seat or state.spaces[seat - 1] is None:
        return Fraction(0)
    if state.roll is None:
        afters = (GAME.apply(state, roll)[0] for roll in ROLL_STEPS)
        return sum(played_out(after, seat, any_move) for after in afters) / 6
    steps = GAME.moves(state)
    if not any_move:
        steps = [step for step in steps if step.endswith(f"x{seat}")] or steps[:1]
    return max(played_out(_forget(state, step, any_move), seat, any_move) for step in steps)


def _forget(state, step, any_move):
    """Where a rival ends matters only if others may swallow it: merge those branches."""
    after = GAME.apply(state, step)[0]
    if any_move or after.inside != state.inside or after.finishers != state.finishers:
        return after
    return after._replace(spaces=state.spaces, laps=state.laps)


def test_danger_is_exact():
    figures = set()
    for state in (*decisions(120), *decisions(8, most_laps=45)):
        for step in GAME.moves(state):
            exact = played_out(seen(state, step).after, state.turn)
            assert danger(state, step) == pytest.approx(exact), (state, step)
            figures.add(exact)
    assert len(figures) > 20


def test_rivals_cannot_do_worse_than_the_figure():
    for state in decisions(40, most_laps=1):
        if len(state.spaces) < 5:
            step = GAME.moves(state)[0]
            worst = played_out(seen(state, step).after, state.turn, any_move=True)
            assert danger(state, step) == pytest.approx(worst)


def test_a_meal_that_gets_out_first_lengthens_its_holders_reach():
    assert danger(position(8, 4, 4, roll=2, inside={2: 3}), "move2") == pytest.approx(1 / 36)
    assert danger(position(8, 4, 4, roll=2, inside={3: 2}), "move2") == 0


@cache
def run_home(state, seat):
    """By playing every roll of the seat and its meals, while all others stand still."""
    if seat in state.finishers or not state.held_by(seat):
        return float(seat in state.finishers)
    if state.turn not in (seat, *state.meals(seat)):
        return run_home(state._replace(turn=state.turn % len(state.spaces) + 1), seat)
    rolled = [seen(state, f"roll{face}").after for face in range(1, 7)]
    moved = (seen(each, GAME.moves(each)[0]).after if each.roll else each for each in rolled)
    return sum(run_home(each, seat) for each in moved) / 6


def test_every_figure_of_a_reason_is_that_of_the_rules():
    told = set()
    for state in (
        position(30, 33, 33, 5, roll=3, inside={3: 2}),
        position(3, 7, 5, 7, roll=2, laps=2, inside={4: 2}),
        position(32, 30, 35, roll=3, laps=2),
        position(33, 33, 20, roll=5, inside={2: 1}),
        position(9, 11, 5, roll=1, laps=1, ring=12, escape=5),
    ):
        seat = state.turn
        for step in GAME.moves(state):
            facts, after = PRESENTER.facts(state, step, CONTEXT), seen(state, step).after
            if seat in after.finishers:
                assert "get home" in PRESENTER.explain(state, step, CONTEXT)
                continue
            free = [s for s in after.seats if after.spaces[s - 1] and not after.inside[s - 1]]
            sixes = GAME.moves(after._replace(turn=seat, roll=6))
            expected = {
                "dash": run_home(after, seat),
                "rival_dash": max((run_home(after, s) for s in free if s != seat), default=0),
                "danger": danger(state, step),
                "lap": after.laps[seat - 1],
                "speed": max(int(re.match(r"move(\d+)", each)[1]) for each in sixes),
            }
            assert {name: fact.amount for name, fact in facts.items()} == pytest.approx(expected)
            for name in ("dash", "rival_dash", "danger"):
                assert not expected[name] or percent(facts[name].amount) in facts[name].text
            told |= {name for name in expected if expected[name]}
            said = PRESENTER.explain(state, step, CONTEXT)
            assert re.match(r"Move (\d+)", said)[1] == re.match(r"move(\d+)", step)[1]
            assert ("and swallow" in said) == ("x" in step)
    assert told == set(expected)


CHOOSING = [lesson for lesson in PRESENTER.lessons() if not lesson.script]


@pytest.mark.parametrize("lesson", CHOOSING, ids=lambda lesson: lesson.title)
def test_a_lesson_can_be_solved_and_missed(lesson):
    match = Match.from_record(lesson.record)
    met = {step: lesson.goal(seen(match.state, step)) for step in match.legal_steps()}
    assert match.to_act == 1
    assert met[lesson.solution]
    assert not all(met.values())
    assert len(lesson.text) < 170


def test_the_last_lessons_show_what_they_say():
    nested, dash = (
        seen(Match.from_record(lesson.record).state, lesson.solution) for lesson in CHOOSING[-2:]
    )
    assert nested.after.inside == (None, 1, 2)
    assert (dash.after.way_home(1), danger(dash.before, dash.step)) == (1, 0)
