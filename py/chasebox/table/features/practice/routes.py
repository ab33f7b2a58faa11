"""The addresses of Practice. The puzzles are fetched for the first one that needs them."""

from chasebox.table.features.practice.collection import Collection
from chasebox.table.features.practice.diary import Diary
from chasebox.table.features.practice.menu import Practice
from chasebox.table.features.practice.mistakes import Mistakes
from chasebox.table.features.practice.progress import Progress
from chasebox.table.features.practice.shipped import Daily, Graded
from chasebox.table.host import Host
from chasebox.table.store.library import Library
from chasebox.table.store.open_game import OpenGame
from chasebox.table.ui.loading import Loading
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.shell import Shell


class PracticeRoutes:
    def __init__(self, host: Host, shell: Shell, library: Library, outbox: Outbox) -> None:
        self._host, self._shell, self._library, self._outbox = host, shell, library, outbox
        self._diary = Diary(library)
        self._collection: Collection | None = None

    def screen_at(self, name: str, first: str, second: str) -> Screen:
        shell, library, collection = self._shell, self._library, self._collection
        if name == "progress":
            return Progress(library, self._diary, back="games" if first == "games" else "practice")
        if name == "mistakes":
            game = OpenGame(library, first)
            return Mistakes(shell, self._outbox, self._host.thinker, game, second)
        if collection is None:
            return self._loading()
        services = shell, self._outbox, self._diary, collection
        if name == "puzzle":
            return Graded(*services, collection.find(first, second))
        return Daily(*services) if name == "daily" else Practice(*services)

    def _loading(self) -> Screen:
        shell, loading = self._shell, Loading(self._shell)

        def loaded(bundle: str | None) -> None:
            loading.has_failed = bundle is None
            if bundle:
                self._collection = Collection(bundle)
                shell.go(shell.fragment, replace=True)

        self._host.load_puzzles(shell.callback(loaded))
        return loading
