"""The Progress page: results by game, against the computer and head to head, and puzzles."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from itertools import combinations

from chasebox.bots.opponents import NAMES
from chasebox.core.registry import LISTINGS, Listing
from chasebox.core.words import figure, tr, tr_plural
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.practice.diary import Diary, day_at
from chasebox.table.features.practice.rating_plot import rating_plot
from chasebox.table.store.climb import climbs
from chasebox.table.store.library import Library
from chasebox.table.store.people import People
from chasebox.table.store.results import Result
from chasebox.table.ui.controls import page
from chasebox.table.ui.opponents import face
from chasebox.table.ui.screen import Screen

_MOST_ROWS = 30


class Progress(Screen):
    def __init__(self, library: Library, people: People, diary: Diary, back: str) -> None:
        self._library, self._diary, self._back = library, diary, back
        self._people = people
        self.title = tr("Progress")
        self.storage_changed()

    def storage_changed(self) -> None:
        results = self._library.all_results()
        for game_id in sorted({result.game for result in results}):
            self._people.adopt(LISTINGS[game_id])
        counted_as, known = self._people.in_results(), {each.name for each in self._people.all()}
        self._results = [_with_guest(_as_people(each, counted_as), known) for each in results]
        self._plots = {
            game.id: [
                rating_plot(name or tr("Guest"), climb)
                for name, climb in sorted(climbs(game, self._library, self._people).items())
            ]
            for game in LISTINGS.values()
        }

    def render(self) -> Node:
        results = self._results
        games = [
            _of_game(game, [r for r in results if r.game == game.id], self._plots[game.id])
            for game in LISTINGS.values()
        ]
        about = tr(
            "Each game counts once, as it first ended, even after you delete it. "
            "Games that start from a position or from another game do not count."
        )
        empty = h("p", tr("Finish a game, and its result is counted here."), class_="callout quiet")
        return page(
            self.title,
            None if results else empty,
            h("div", games, _head_to_head(results), self._puzzles(), class_="tallies"),
            h("p", about, class_="aside"),
            class_="progress",
            back=self._back,
        )

    def _puzzles(self) -> Node:
        diary = self._diary
        counts = [(game.title, len(diary.solved(game.id))) for game in LISTINGS.values()]
        rows = [*(row for row in counts if row[1]), (tr("Daily puzzle"), diary.days_solved())]
        streak = diary.streak_in_words(day_at(self._library.now()))
        table = _table((tr("Puzzles"), tr("Solved")), rows)
        return _card("puzzles", tr("Practice"), table, h("p", streak) if streak else None)


def _as_people(result: Result, counted_as: Callable[[str], str | None]) -> Result:
    """Under each person's present name, and without those who were removed."""
    named = ((p, p.name if p.level else counted_as(p.name)) for p in result.players)
    return result._replace(players=[p._replace(name=name) for p, name in named if name])


def _with_guest(result: Result, known: Container[str]) -> Result:
    """One who gave no name is the guest, as in the ratings. Several need their seats' names."""
    unnamed = [person for person in result.people if person.name not in known]
    players = [p._replace(name=tr("Guest")) if [p] == unnamed else p for p in result.players]
    return result._replace(players=players)


def _of_game(game: Listing, results: list[Result], plots: Child) -> Node | None:
    if not results:
        return None
    heads = tr("Won"), tr("Drawn"), tr("Lost")
    names = Counter(person.name for result in results for person in result.people)
    by_name = [
        (name, *_tally((r, p.won) for r in results for p in r.people if p.name == name))
        for name, _ in names.most_common(_MOST_ROWS)
    ]
    by_name.sort(key=lambda row: (-row[1], row[0]))
    by_level = [
        (h("span", face(level), name), *_tally((r, any(p.won for p in r.people)) for r in met))
        for level, name in NAMES.items()
        if (met := [result for result in results if result.level == level])
    ]
    return _card(
        game.id,
        game.title,
        h("p", tr_plural("{count} game played", "{count} games played", len(results))),
        plots,
        _table((tr("Name"), *heads), by_name),
        _table((tr("Against"), *heads), by_level) if by_level else None,
    )


def _tally(results: Iterable[tuple[Result, bool]]) -> tuple[int, int, int]:
    """Won, drawn and lost, from results and whether each was won."""
    counts = Counter(0 if won else 1 if result.is_draw else 2 for result, won in results)
    return counts[0], counts[1], counts[2]


def _head_to_head(results: list[Result]) -> Node | None:
    """For each two people, the wins of each in the games that both played."""
    met: Counter[tuple[str, str]] = Counter()
    wins: Counter[tuple[str, str]] = Counter()
    for result in results:
        for one, other in combinations(sorted(result.people), 2):
            if one.name != other.name:
                met[one.name, other.name] += 1
                wins[one.name, other.name] += one.won
                wins[other.name, one.name] += other.won
    scores = [
        h("li", h("bdi", a), h("b", f"{figure(wins[a, b])} : {figure(wins[b, a])}"), h("bdi", b))
        for (a, b), _ in met.most_common(_MOST_ROWS)
    ]
    return _card("pairs", tr("Head to head"), h("ul", scores, class_="pairs")) if scores else None


def _card(name: str, heading: str, *content: Child) -> Node:
    return h("section", h("h2", heading), content, id=f"progress-{name}")


def _table(heads: Sequence[str], rows: Iterable[tuple[str | Node, *tuple[int, ...]]]) -> Node:
    lines = [
        h("tr", h("th", h("bdi", name), scope="row"), [h("td", figure(n)) for n in numbers])
        for name, *numbers in rows
    ]
    head = h("tr", [h("th", text, scope="col") for text in heads])
    return h("table", h("thead", head), h("tbody", lines))
