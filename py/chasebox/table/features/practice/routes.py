"""The addresses of Practice. The puzzles are fetched for the first one that needs them."""

from collections.abc import Callable

from chasebox.table.features.practice.collection import Collection, next_of
from chasebox.table.features.practice.diary import Diary
from chasebox.table.features.practice.menu import Practice
from chasebox.table.features.practice.mistakes import Mistakes
from chasebox.table.features.practice.progress import Progress
from chasebox.table.features.practice.shipped import Daily, Graded
from chasebox.table.store.open_game import OpenGame
from chasebox.table.ui.loading import Loading
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Services


class PracticeRoutes:
    def __init__(self, services: Services) -> None:
        self._services, self._host = services, services.host
        self._shell, self._library = services.shell, services.library
        self._diary = Diary(services.library)
        self._collection: Collection | None = None

    def screen_at(self, name: str, first: str, second: str) -> Screen:
        shell, library, collection = self._shell, self._library, self._collection
        if name == "progress":
            return Progress(
                library,
                self._services.people,
                self._diary,
                back="games" if first == "games" else "practice",
            )
        if name == "mistakes":
            game = OpenGame(library, first)
            return Mistakes(self._services, game, second)
        if collection is None:
            return Loading(shell, self._load)
        services = self._services, self._diary, collection
        if name == "puzzle":
            puzzle_id, _, theme = second.partition("/")
            if of_theme := collection.of_theme(first, puzzle_id):
                puzzle_id, theme = next_of(of_theme, self._diary.solved(first)).id, puzzle_id
            return Graded(*services, collection.find(first, puzzle_id), theme)
        return Daily(*services) if name == "daily" else Practice(*services)

    def _load(self, done: Callable[[bool], None]) -> None:
        def loaded(bundle: str | None) -> None:
            self._collection = Collection(bundle) if bundle else None
            done(bool(bundle))

        self._host.load_puzzles(loaded)
