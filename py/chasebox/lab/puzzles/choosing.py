"""From all that was found to the puzzles that ship: no near-duplicates, and three grades."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import log2
from typing import NamedTuple

from chasebox.core.match import Match
from chasebox.core.puzzles import GRADES, SAVE, WIN, Puzzle
from chasebox.games.darebase.rules.events import Dropped, PickedUp, Tagged
from chasebox.games.darebase.rules.squares import squares_in
from chasebox.games.darebase.rules.teams import seat_of
from chasebox.lab.puzzles.finding import Found

# Differences between two positions. A piece that stands elsewhere makes two.
_FEWEST_DIFFERENCES = 5
_FEWEST_WITH_ONE_WAY = 9  # where the same path solves both
_MOST_WITH_ONE_WAY = 4


class Look(NamedTuple):
    """What makes two puzzles alike."""

    way: tuple[str, str]  # the goal, and the path of the plainest solution
    pieces: set[str]


def chosen(
    games: Iterable[Sequence[Found]], count: int, shipped: Sequence[Puzzle] = ()
) -> list[Puzzle]:
    """One puzzle at most from each game, the easiest first. It reads no more games than needed."""
    kept: list[tuple[float, Puzzle]] = []
    looks = [look_of(puzzle, puzzle.match()) for puzzle in shipped]
    themes: Counter[str] = Counter()
    for found in games:
        for each in sorted(found, key=lambda each: themes[each.puzzle.theme])[:1]:
            match = each.puzzle.match()
            if is_new(look := look_of(each.puzzle, match), looks):
                looks.append(look)
                themes[each.puzzle.theme] += 1
                kept.append((_effort(each, match), each.puzzle))
        if len(kept) == count:
            break
    kept.sort(key=lambda pair: pair[0])
    return [
        puzzle._replace(grade=GRADES[len(GRADES) * place // len(kept)])
        for place, (_, puzzle) in enumerate(kept)
    ]


def is_new(look: Look, others: Sequence[Look]) -> bool:
    return sum(other.way == look.way for other in others) < _MOST_WITH_ONE_WAY and all(
        len(look.pieces ^ other.pieces)
        >= (_FEWEST_WITH_ONE_WAY if look.way == other.way else _FEWEST_DIFFERENCES)
        for other in others
    )


def look_of(puzzle: Puzzle, match: Match) -> Look:
    """It does not matter which of a team's pawns, or which of the agents, stands where."""
    state = match.state
    if match.listing.id == "darebase":
        pieces = {f"{seat_of(pawn)} on {state.places[pawn]}" for pawn in state.power}
        pieces |= {f"flag on {square}" for square in squares_in(state.flags)}
        pieces |= {f"bearer on {state.places[pawn]}" for pawn in state.bearers}
    elif match.listing.id == "decipher":
        pieces = {*state.pawns, *(f"suitcase {number}" for number in state.suitcases)}
    else:
        pieces = {f"{seat} on {space}" for seat, space in enumerate(state.spaces)}
    return Look((puzzle.goal, puzzle.solutions[0].rpartition(":")[2]), pieces)


def _effort(found: Found, match: Match) -> float:
    """A guess at how hard it is: the ideas in its plainest solution, and how rare solutions are."""
    puzzle = found.puzzle
    rarity = log2(found.outcomes / len(puzzle.solutions))
    ideas = _IDEAS[match.listing.id]
    return round(min(ideas(puzzle, match, step) for step in puzzle.solutions) + rarity / 4, 6)


def _darebase_ideas(puzzle: Puzzle, match: Match, step: str) -> float:
    happened = match.game.apply(match.state, step)[2]
    flag_uses = sum(isinstance(event, PickedUp | Dropped) for event in happened)
    tags = any(isinstance(event, Tagged) for event in happened)
    # A tag is the first defence that anyone tries, and the last way to win.
    unusual = 3 - 2 * tags if puzzle.goal == SAVE else tags
    return flag_uses + unusual + 2 * ("-off-" in step) + step.count("-") / 4


def _decipher_ideas(puzzle: Puzzle, match: Match, step: str) -> float:
    state = match.state
    to_take = state.variant.goal - state.points[state.turn - 1] if puzzle.goal == WIN else 0
    return float(to_take + 2 * step[0].isalpha() + step.count("-") / 4)  # an ability starts so


def _dine_and_dash_ideas(puzzle: Puzzle, match: Match, step: str) -> float:
    return float("x" not in step)


_IDEAS = {
    "darebase": _darebase_ideas,
    "decipher": _decipher_ideas,
    "dine-and-dash": _dine_and_dash_ideas,
}
