"""The positions of one self-played game that make a puzzle. Grades are given later."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import NamedTuple

from chasebox.core.match import Match
from chasebox.core.puzzles import BEST, SAVE, WIN, Puzzle, outcome, refutation, wins
from chasebox.draw.reasons import Facts, gains
from chasebox.draw.scene import ViewContext
from chasebox.games.darebase.rules.threats import winning_move, winning_reply
from chasebox.games.darebase.rules.turn import pass_turn
from chasebox.games.decipher.rules.state import MOVE
from chasebox.lab.playing import self_play
from chasebox.lab.puzzles.searching import clear_best, most_solutions

_MOST_SOLUTIONS = 24
_MOST_TURNS = 70  # a longer game costs bytes
_MOST_MOVES = {SAVE: 500, BEST: 160}  # each takes a search
_FEWEST_OUTCOMES = 4
_MIDDLE_TURNS = range(6, 40)
_MIDDLE_POINTS = 3  # at most, for the solver
_MIDDLE_STEPS = 300


class Found(NamedTuple):
    puzzle: Puzzle
    outcomes: int


def _darebase(seed: int) -> list[Match]:
    scenario = "quick-pick-up" if seed % 5 == 4 else "steady-supply"
    game = self_play({"Game": "darebase", "Scenario": scenario}, "normal", seed)
    return [match for match in _decisions(game) if match.state.turns_played <= _MOST_TURNS]


def _is_threatened(match: Match) -> bool:
    return bool(winning_reply(pass_turn(match.state)[0])) and not winning_move(match.state)


def _darebase_middle(match: Match) -> bool:
    state = match.state
    is_decided = winning_move(state) or winning_reply(pass_turn(state)[0])
    return state.turns_played in _MIDDLE_TURNS and not is_decided


def _decipher(seed: int) -> list[Match]:
    return _decisions(self_play({"Game": "decipher"}, "normal", seed))


def _decipher_middle(match: Match) -> bool:
    state = match.state
    is_early = state.points[state.turn - 1] <= _MIDDLE_POINTS and len(match.history) < _MIDDLE_STEPS
    return state.phase == MOVE and is_early


def _dine_and_dash(seed: int) -> list[Match]:
    players = str(3 + seed % 2)
    return _decisions(self_play({"Game": "dine-and-dash", "Players": players}, "normal", seed))


def _has_no_lone_pounce(match: Match) -> bool:
    """That would be the answer, with no thought."""
    return sum("x" in step for step in match.legal_steps()) != 1


def _decisions(game: Match) -> list[Match]:
    return [game.copy(count) for count, entry in enumerate(game.history) if entry.seat]


def distinct_steps(match: Match) -> list[str]:
    """The shortest for each outcome, shortest first."""
    steps: dict[str, str] = {}
    for step in sorted(match.legal_steps(), key=len):
        steps.setdefault(outcome(match, step), step)
    return list(steps.values())


def _told(match: Match, method: str, step: str) -> Facts:
    view = match.game.view(match.state, match.to_act)
    context = ViewContext([""] * match.seat_count, match.tags, match.to_act)
    told: Facts = getattr(match.listing.part("presenter", "PRESENTER"), method)(view, step, context)
    return told


def theme_of(match: Match, solution: str) -> str:
    return next((fact.theme for fact in _told(match, "merits", solution).values()), "")


def _found(match: Match, goal: str, solutions: Iterable[str], outcomes: int) -> Found:
    plainest_first = tuple(sorted(solutions, key=lambda step: (len(step), step)))
    theme = theme_of(match, plainest_first[0])
    return Found(Puzzle(match.to_packed(), goal, 0, plainest_first, theme), outcomes)


def _exact(matches: Iterable[Match], goal: str) -> Iterator[Found]:
    for match in matches:
        listed = match.legal_steps()
        if goal == SAVE and len(listed) > _MOST_MOVES[SAVE]:
            continue
        Random(0).shuffle(listed)  # a position with too many solutions then shows it soon
        solutions: dict[str, str] = {}
        for step in listed:
            if wins(match, step) if goal == WIN else refutation(match, step) is None:
                solutions[outcome(match, step)] = step
                if len(solutions) > min(_MOST_SOLUTIONS, most_solutions(len(listed))):
                    break
        else:
            count = len(distinct_steps(match)) if solutions else 0
            if count >= _FEWEST_OUTCOMES and len(solutions) <= most_solutions(count):
                yield _found(match, goal, solutions.values(), count)


def _searched(matches: Iterable[Match]) -> Iterator[Found]:
    """Only where what a solution is praised for is also what the runner-up lacks."""
    for match in matches:
        if not _FEWEST_OUTCOMES <= len(match.legal_steps()) <= _MOST_MOVES[BEST]:
            continue
        steps = distinct_steps(match)
        if any(wins(match, step) for step in steps) or not (best := clear_best(match, steps)):
            continue
        found = _found(match, BEST, best.solutions, len(steps))
        plainest = found.puzzle.solutions[0]
        reasons = gains(_told(match, "facts", plainest), _told(match, "facts", best.runner_up))
        if reasons and reasons[:1] == [*_told(match, "merits", plainest)][:1]:
            yield found


#: By game and goal, what the game of a seed yields.
MINES: dict[tuple[str, str], Callable[[int], Iterator[Found]]] = {
    ("darebase", WIN): lambda seed: _exact(_darebase(seed)[-1:], WIN),
    ("darebase", SAVE): lambda seed: _exact(filter(_is_threatened, _darebase(seed)[::-1]), SAVE),
    ("darebase", BEST): lambda seed: _searched(filter(_darebase_middle, _darebase(seed))),
    ("decipher", WIN): lambda seed: _exact(_decipher(seed)[-1:], WIN),
    ("decipher", BEST): lambda seed: _searched(filter(_decipher_middle, _decipher(seed))),
    ("dine-and-dash", SAVE): lambda seed: _exact(_dine_and_dash(seed), SAVE),
    ("dine-and-dash", BEST): lambda seed: _searched(
        filter(_has_no_lone_pounce, _dine_and_dash(seed))
    ),
}
