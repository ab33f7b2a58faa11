"""The review as far as it has come: one player's decisions first, and their earlier games last."""

from collections import Counter
from typing import Any, TypeAlias

from chasebox.bots.judge import Verdict
from chasebox.bots.review import Finding, Study, assemble, is_mistake
from chasebox.core.errors import ChaseboxError
from chasebox.core.game import Seat
from chasebox.core.match import Match
from chasebox.core.words import sentences
from chasebox.draw.reasons import Reason
from chasebox.draw.scene import ViewContext
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.players import seating
from chasebox.table.session import turns
from chasebox.table.store.library import Library
from chasebox.table.ui.board.why import contrast, in_words

Findings: TypeAlias = dict[int, Finding]  # by the count of steps

RECENT_GAMES = 5  # this one included


class Reviewed:
    """One game."""

    def __init__(self, match: Match) -> None:
        self.match, self.packed = match, match.to_packed()
        self.findings: Findings = {}
        self._presenter = seating.presenter_of(match.listing)
        self._praises: dict[int, str] = {}
        self._reasons: dict[int, Reason | None] = {}

    def decisions(self, seat: Seat) -> list[int]:
        """The counts of those that have yet to be examined."""
        counts = (n for n, entry in enumerate(self.match.history, 1) if entry.seat == seat)
        return [count for count in counts if count not in self.findings]

    def verdicts(self, seat: Seat | None = None) -> dict[int, Verdict]:
        """By the index of their step, in game order."""
        return {
            count - 1: found.verdict
            for count, found in sorted(self.findings.items())
            if found.verdict and seat in (None, self.match.history[count - 1].seat)
        }

    def mistakes(self, seat: Seat) -> dict[int, Verdict]:
        return {index: each for index, each in self.verdicts(seat).items() if is_mistake(each)}

    def reason(self, index: int, verdict: Verdict) -> Reason | None:
        if index not in self._reasons:
            view, step, context = self._decision(index)
            self._reasons[index] = self._presenter.reason(view, step, verdict.advice, context)
        return self._reasons[index]

    def praise(self, index: int) -> str:
        if index not in self._praises:
            self._praises[index] = self._presenter.explain(*self._decision(index))
        return self._praises[index]

    def flaw(self, index: int, verdict: Verdict) -> str:
        reason, deed = self.reason(index, verdict), in_words(self.match, *self._decision(index))
        return sentences(deed, reason.worse.text, contrast(reason)) if reason else deed

    def _decision(self, index: int) -> tuple[Any, str, ViewContext]:
        match, entry = self.match, self.match.history[index]
        context = ViewContext(seating.shown_names(seating.full_names(match)), match.tags)
        return match.game.view(match.state_after(index), entry.seat), entry.step, context


class Reviewing:
    def __init__(self, library: Library, replay: ReplayDriver) -> None:
        self._library, self._replay, self._tree = library, replay, replay.tree
        self.game = Reviewed(replay.tree.match)
        self.study: Study | None = None  # once every step has been examined
        here = turns.seats_here(self.game.match, replay.notebook.save)
        self.seats = here or [*seating.seats(self.game.match)]
        self.seat = self.seats[0]
        self._earlier: dict[Seat, list[tuple[Reviewed, Seat]]] = {}

    @property
    def progress(self) -> float:
        return len(self.game.findings) / (len(self.game.match.history) + 1)

    def follow_up(self) -> None:
        if self._tree is not (tree := self._replay.tree):  # another tab may have played on
            self._tree = tree
            if tree.match.to_packed() != self.game.packed:
                self.game, self.study = Reviewed(tree.match), None
        if self.progress == 1 and not self.study:
            findings = self.game.findings
            self.study = assemble(self.game.match, [findings[n] for n in sorted(findings)])
        if self.study and self.seat not in self._earlier:
            self._earlier[self.seat] = self._earlier_games()

    def due(self) -> tuple[Reviewed, list[int]] | None:
        """A game, and its counts that have yet to be examined, the most wanted first."""
        game = self.game
        counts = dict.fromkeys([*game.decisions(self.seat), *range(len(game.match.history) + 1)])
        if left := [count for count in counts if count not in game.findings]:
            return game, left
        earlier = ((each, each.decisions(seat)) for each, seat in self._earlier.get(self.seat, ()))
        return next((pair for pair in earlier if pair[1]), None)

    def habits(self) -> tuple[Counter[str], int]:
        """How often each theme explains a mistake, and in how many games that was counted."""
        games = [(self.game, self.seat), *self._earlier.get(self.seat, ())]
        done = [(game, seat) for game, seat in games if not game.decisions(seat)]
        reasons = (
            game.reason(*each) for game, seat in done for each in game.mistakes(seat).items()
        )
        return Counter(reason.worse.theme for reason in reasons if reason), len(done)

    def _earlier_games(self) -> list[tuple[Reviewed, Seat]]:
        """The latest finished ones of the same game that this person played at this device."""
        own, notebook = self.game.match, self._replay.notebook
        person = _person(own, turns.seats_here(own, notebook.save), self.seat)
        found: list[tuple[Reviewed, Seat]] = []
        for stored in self._library.everything() if person is not None else ():
            save = stored.save
            if not (save and save.finished and save.summary.game == own.listing.id):
                continue
            try:
                match = save.to_match()
            except ChaseboxError:
                continue  # My games says what is wrong with it
            here = turns.seats_here(match, save)
            if stored.key != notebook.key and turns.access_to(match, save) is turns.Access.FULL:
                found += [(Reviewed(match), s) for s in here if _person(match, here, s) == person][
                    :1
                ]
            if len(found) == RECENT_GAMES - 1:
                break
        return found


def _person(match: Match, here: list[Seat], seat: Seat) -> str | None:
    """A name. Someone who plays alone needs none; others without one cannot be told apart."""
    name = match.tags.get(f"Player{seat}", "").casefold()
    return name if seat in here and (name or len(here) == 1) else None
