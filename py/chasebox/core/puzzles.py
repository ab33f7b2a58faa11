"""A puzzle, its goal, and the lines of text that a game's puzzles are kept in."""

import json
from binascii import a2b_base64, b2a_base64
from typing import NamedTuple
from zlib import crc32

from chasebox.core.match import Match

WIN = "win"  # with this move
SAVE = "save"  # after this move, no roll lets the opponent win with the next
BEST = "best"  # by search
GRADES = (1, 2, 3)
FILE_NAME = "puzzles.jsonl"  # in a game's folder


class Puzzle(NamedTuple):
    packed: bytes  # a standard game, from its start to where the solver is to act
    goal: str
    grade: int
    solutions: tuple[str, ...]  # one for each outcome that meets the goal, the plainest first
    theme: str = ""  # of the weightiest fact that speaks for the plainest solution

    @property
    def id(self) -> str:
        """Results are kept under this, so it follows the position and not its place in a file."""
        return f"{crc32(self.packed):08x}"

    def match(self) -> Match:
        return Match.from_packed(self.packed)

    def line(self) -> str:
        game = b2a_base64(self.packed, newline=False).decode()
        fields = [game, self.goal, self.grade, self.solutions, self.theme]
        return json.dumps(fields, separators=(",", ":"))


def read_puzzles(text: str) -> list[Puzzle]:
    return [
        Puzzle(a2b_base64(game), goal, grade, tuple(solutions), theme)
        for game, goal, grade, solutions, theme in map(json.loads, text.splitlines())
    ]


def outcome(match: Match, step: str) -> str:
    """The same for any two legal steps that lead to the same position."""
    return repr(match.game.details(match.game.apply(match.state, step)[0]))


def wins(match: Match, step: str) -> bool:
    return match.to_act in match.game.winners(match.game.apply(match.state, step)[0])


def refutation(match: Match, step: str) -> list[str] | None:
    """The steps after `step` by which the opponent wins at once: none, if `step` hands it the game.

    None if there is no such win, or if the game has no `rules.threats` to look for one.
    """
    after = match.game.apply(match.state, step)[0]
    if winners := match.game.winners(after):
        return None if match.to_act in winners else []
    winning_reply = match.listing.part("rules.threats", "winning_reply")
    return winning_reply(after) if winning_reply else None


def solves(puzzle: Puzzle, match: Match, step: str) -> bool:
    """Whether a legal step, listed or not, meets the goal. `match` is the puzzle's."""
    if puzzle.goal == WIN:
        return wins(match, step)
    if puzzle.goal == SAVE:
        return refutation(match, step) is None
    return outcome(match, step) in {outcome(match, each) for each in puzzle.solutions}
