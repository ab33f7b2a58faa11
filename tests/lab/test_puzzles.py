"""The shipped puzzles, checked again by listing every move, and the script that mines them."""

import json
from collections import Counter
from functools import cache

import pytest

from chasebox import Match, cli
from chasebox.core.puzzles import BEST, GRADES, SAVE, WIN, outcome, refutation, solves
from chasebox.draw.course import themes_of
from chasebox.games import LISTINGS, Listing
from chasebox.games.darebase.rules.threats import winning_move
from chasebox.lab.puzzles import choosing, finding
from chasebox.lab.puzzles.searching import clear_best, most_solutions
from chasebox.site.puzzles import shipped
from tests.support import GAME_IDS, case_match


@cache
def puzzles_of(game):
    return [(puzzle, puzzle.match()) for puzzle in shipped(LISTINGS[game])]


def after(match, *steps):
    match = match.copy()
    for step in steps:
        match.play(step)
    return match


def can_win(match):
    return any(after(match, step).winners == [match.to_act] for step in match.legal_steps())


def meets(match, goal, step):
    """By the rules alone."""
    moved = after(match, step)
    if goal == WIN or moved.over:
        return moved.winners == [match.to_act]
    return not any(can_win(after(moved, roll, "roll1")) for roll in moved.legal_steps())


@pytest.mark.parametrize(
    ("game", "fewest"), [("darebase", 360), ("decipher", 105), ("dine-and-dash", 24)]
)
def test_there_are_enough_in_each_grade_and_no_two_are_alike(game, fewest):
    grades, looks = Counter(puzzle.grade for puzzle, _ in puzzles_of(game)), []
    assert all(grades[grade] >= fewest / 3 for grade in GRADES)
    for puzzle, match in puzzles_of(game):
        assert set(match.tags) <= {"Game", "Scenario", "Players"}
        assert solves(puzzle, match, puzzle.solutions[-1])
        look = choosing.look_of(puzzle, match)
        assert choosing.is_new(look, looks)
        looks.append(look)
    assert len({tuple(match.steps[:12]) for _, match in puzzles_of(game)}) == len(looks)


@pytest.mark.parametrize("game", ["darebase", "decipher"])
def test_wins_are_exactly_those_of_the_rules(game):
    for puzzle, match in [pair for pair in puzzles_of(game) if pair[0].goal == WIN][::20]:
        steps = finding.distinct_steps(match)
        good = {outcome(match, step) for step in steps if meets(match, WIN, step)}
        assert good == {outcome(match, step) for step in puzzle.solutions}
        assert len(good) <= most_solutions(len(steps))


def test_saves_are_exactly_those_of_the_rules():
    saves = [pair for pair in puzzles_of("darebase") if pair[0].goal == SAVE]
    for puzzle, match in saves[::34]:
        steps = finding.distinct_steps(match)
        assert meets(match, SAVE, puzzle.solutions[0])
        replies = {step: refutation(match, step) for step in steps}
        for step, reply in replies.items():
            assert reply is None or after(match, step, *reply).winners == [3 - match.to_act]
        assert sum(reply is None for reply in replies.values()) == len(puzzle.solutions)
        assert len(puzzle.solutions) <= most_solutions(len(steps))


@pytest.mark.parametrize("case", [0, 7])
def test_the_quick_search_for_a_win_agrees_with_listing(case):
    game = case_match("darebase", case)
    ends = [game.copy(n) for n, entry in enumerate(game.history) if entry.seat][-6:]
    assert [bool(winning_move(match.state)) for match in ends] == [*map(can_win, ends)]


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_theme_is_what_speaks_for_the_solution(game):
    nudged = {name for name, theme in themes_of(LISTINGS[game]).items() if theme.nudge}
    assert {puzzle.theme for puzzle, _ in puzzles_of(game)} == nudged
    for puzzle, match in puzzles_of(game)[::9]:
        assert puzzle.theme == finding.theme_of(match, puzzle.solutions[0])


def test_an_unlisted_way_to_the_goal_counts():
    for puzzle, match in puzzles_of("darebase"):
        pawn, _, path = puzzle.solutions[0].partition(":")
        start, first, *rest = path.split("-")
        if start != "off" and first[-1].isdigit() and rest and len(rest) + 3 <= int(pawn[-1]):
            roundabout = f"{pawn}:{'-'.join([start, first, start.rstrip('^v'), first, *rest])}"
            assert roundabout not in match.legal_steps()
            assert solves(puzzle, match, roundabout)
            return
    pytest.fail("no solution has two steps to spare")


def test_the_miner_finds_a_puzzle_that_holds():
    (puzzle,) = choosing.chosen(
        (list(finding.MINES["darebase", WIN](seed)) for seed in range(0, 30, 3)), 1
    )
    assert meets(puzzle.match(), WIN, puzzle.solutions[0])


def test_the_command_prints_json_lines(capsys):
    assert cli.main(["puzzles", "decipher"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(lines) >= 60
    assert meets(Match.from_record(lines[0]["record"]), lines[0]["goal"], lines[0]["solutions"][0])


def test_the_command_says_why_it_has_none(capsys, monkeypatch):
    monkeypatch.setitem(LISTINGS, "pebbles", Listing("pebbles", "tests.bots.pebbles", "Pebbles"))
    for game, cause in (("pebbles", "no puzzles"), ("go", "no game")):
        assert cli.main(["puzzles", game]) == 1
        assert cause in capsys.readouterr().err


def test_a_save_in_dine_and_dash_is_the_one_move_after_which_no_roll_wins():
    def next_can_win(match):
        rolled = (after(match, roll) for roll in match.legal_steps())
        return any(each.to_act and can_win(each) for each in rolled)

    saves = [pair for pair in puzzles_of("dine-and-dash") if pair[0].goal == SAVE]
    assert saves
    for puzzle, match in saves:
        safe = [step for step in match.legal_steps() if not next_can_win(after(match, step))]
        assert safe == [*puzzle.solutions]


@pytest.mark.parametrize("game", ["darebase", "dine-and-dash"])
def test_a_best_puzzle_stands_clear_in_the_search(game):
    for puzzle, match in [pair for pair in puzzles_of(game) if pair[0].goal == BEST][::40]:
        assert {*clear_best(match, finding.distinct_steps(match)).solutions} == {*puzzle.solutions}


def test_every_released_puzzle_is_still_there():
    """Results are kept by id. The released ones come first, and this is the sum of their ids."""
    for game, count, total in (
        ("darebase", 240, 528_819_168_837),
        ("decipher", 72, 154_099_007_559),
    ):
        assert sum(int(puzzle.id, 16) for puzzle, _ in puzzles_of(game)[:count]) == total
