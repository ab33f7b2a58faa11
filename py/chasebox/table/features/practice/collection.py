"""The shipped puzzles, and which one comes next."""

import json
from collections.abc import Container, Sequence

from chasebox.core.errors import ChaseboxError
from chasebox.core.puzzles import Puzzle, read_puzzles
from chasebox.core.words import phrase


class Collection:
    def __init__(self, bundle: str) -> None:
        # An id is a checksum, so this order mixes the goals.
        self.by_game = {
            game: sorted(read_puzzles(text), key=lambda puzzle: puzzle.id)
            for game, text in json.loads(bundle).items()
        }

    def find(self, game: str, puzzle_id: str) -> Puzzle:
        for puzzle in self.by_game.get(game, ()):
            if puzzle.id == puzzle_id:
                return puzzle
        raise ChaseboxError(phrase("There is no such puzzle."))

    def of_grade(self, game: str, grade: int) -> list[Puzzle]:
        return [puzzle for puzzle in self.by_game[game] if puzzle.grade == grade]

    def of_theme(self, game: str, theme: str) -> list[Puzzle]:
        """The easiest first."""
        found = (puzzle for puzzle in self.by_game.get(game, ()) if puzzle.theme == theme)
        return sorted(found, key=lambda puzzle: puzzle.grade)

    def of_day(self, day: int) -> Puzzle:
        """None comes again until all have had their day. The order is not that of the grades."""
        every = [puzzle for puzzles in self.by_game.values() for puzzle in puzzles]
        return sorted(every, key=lambda puzzle: puzzle.id[::-1])[day % len(every)]


def next_of(puzzles: Sequence[Puzzle], solved: Container[str], after: str = "") -> Puzzle:
    """The next unsolved one, going round. When there is no other, simply the next."""
    start = next((at for at, puzzle in enumerate(puzzles, 1) if puzzle.id == after), 0)
    in_turn = [*puzzles[start:], *puzzles[:start]]
    return next((p for p in in_turn if p.id not in solved and p.id != after), in_turn[0])
