"""Which puzzles and days have been solved. Each is an entry of its own, so backups merge."""

import time

from chasebox.core.words import sentences, tr, tr_plural
from chasebox.table.store.library import DAY, Library


def day_at(now: float) -> int:
    """The device's own calendar day, counted from 1970."""
    return int(now + time.localtime(now).tm_gmtoff) // DAY


def date_of(day: int) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(day * DAY))


class Diary:
    def __init__(self, library: Library) -> None:
        self._puzzles, self._days = library.facts("puzzles"), library.facts("daily")

    def solved(self, game: str) -> set[str]:
        names = (name.rpartition("/") for name, _ in self._puzzles.items())
        return {puzzle_id for of_game, _, puzzle_id in names if of_game == game}

    def note_solved(self, game: str, puzzle_id: str) -> None:
        self._puzzles.put(f"{game}/{puzzle_id}", "solved")

    def tries(self, day: int) -> int:
        """That it took to solve a day's puzzle; 0 while it is unsolved."""
        return self._number(date_of(day))

    def was_shown(self, day: int) -> bool:
        return not self.tries(day) and self._days.get(f"{date_of(day)}/shown") is not None

    def is_open(self, day: int) -> bool:
        return not (self.tries(day) or self.was_shown(day))

    def note_try(self, day: int, passed: bool) -> None:
        """Misses are kept too, or a reload would make every try the first."""
        if not self.is_open(day):
            return
        misses = f"{date_of(day)}/misses"
        tries = str(self._number(misses) + 1)
        self._days.put(date_of(day) if passed else misses, tries, replacing=[misses])

    def note_shown(self, day: int) -> None:
        if self.is_open(day):
            self._days.put(f"{date_of(day)}/shown", "yes")

    def streak(self, today: int) -> int:
        """Days in a row. It stands while today's puzzle is still open."""
        day = last = today - self.is_open(today)
        while self.tries(day):
            day -= 1
        return last - day

    def days_solved(self) -> int:
        return sum("/" not in name for name, _ in self._days.items())

    def streak_in_words(self, today: int) -> str:
        days = self.streak(today)
        return tr_plural("Streak: {count} day.", "Streak: {count} days.", days) if days else ""

    def day_in_words(self, day: int) -> str:
        """How a day's puzzle stands."""
        if tries := self.tries(day):
            state = tr_plural("Solved in {count} try.", "Solved in {count} tries.", tries)
        elif self.was_shown(day):
            state = tr("You have seen the solution. A new puzzle comes tomorrow.")
        else:
            state = tr("The same for everyone, and new each day.")
        return sentences(state, self.streak_in_words(day))

    def message(self, day: int, base_url: str) -> str:
        """The result to share. It tells nothing of the answer."""
        heading = tr("The Chasebox puzzle of {date}", date=date_of(day))
        squares = "\U0001f7e5" * min(self.tries(day) - 1, 9) + "\U0001f7e9"
        return f"{heading}\n{squares} {self.day_in_words(day)}\n{base_url}#daily"

    def _number(self, name: str) -> int:
        text = self._days.get(name) or ""
        return int(text) if text.isdecimal() and len(text) < 6 else 0
