"""The app's addresses, and the services that the screen at each one gets."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from chasebox.core.registry import find
from chasebox.table.features.home.screen import Home
from chasebox.table.features.learn.tutorial import Tutorial
from chasebox.table.features.library.shelf import Shelf
from chasebox.table.features.play.screen import Play
from chasebox.table.features.setup.screen import Setup
from chasebox.table.host import Host
from chasebox.table.network import Network
from chasebox.table.session.local import LocalSession
from chasebox.table.store.library import Library
from chasebox.table.store.open_game import OpenGame
from chasebox.table.store.rule_sets import RuleSets
from chasebox.table.store.settings import Settings
from chasebox.table.ui.launcher import Launcher
from chasebox.table.ui.loading import Loading
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.shell import Shell

if TYPE_CHECKING:
    from chasebox.table.features.live.service import Live
    from chasebox.table.features.practice.routes import PracticeRoutes

# The addresses whose screens are fetched on first use. site/in_pyodide.py lists their packages.
_EXTRAS = (
    *("workshop", "position", "replay", "review"),
    *("practice", "daily", "puzzle", "mistakes", "progress"),
)


class Routes:
    def __init__(
        self,
        host: Host,
        shell: Shell,
        library: Library,
        settings: Settings,
        outbox: Outbox,
        launcher: Launcher,
    ) -> None:
        self._host, self._shell, self._library = host, shell, library
        self._settings, self._outbox, self._launcher = settings, outbox, launcher
        self._live: Live | None = None

    def home(self) -> Screen:
        return Home(self._shell, self._library, self._settings, self._host)

    def screen_at(self, fragment: str) -> Screen | None:
        """None for what may be a game's link. Raises ChaseboxError."""
        shell, library, settings = self._shell, self._library, self._settings
        name, _, rest = fragment.partition("/")
        first, _, second = rest.partition("/")
        if name in _EXTRAS and not self._host.has_extras:
            return self._loading_extras()
        match name:
            case "" if not fragment:
                return self.home()
            case "new":
                sets = RuleSets(find(first), library, settings)
                return Setup(shell, sets, settings, self._launcher)
            case "workshop":
                kind = import_module("chasebox.table.features.workshop.screen").Workshop
                sets = RuleSets(find(first), library, settings)
                shop: Screen = kind(shell, sets, library.store, self._outbox, self._host.thinker)
                return shop
            case "learn":
                return Tutorial(shell, settings, first, from_game=second)
            case "position":
                kind = import_module("chasebox.table.features.position.screen").PositionEditor
                editor: Screen = kind(shell, library, settings, self._outbox, self._launcher, rest)
                return editor
            case "practice" | "daily" | "puzzle" | "mistakes" | "progress":
                return self._practice.screen_at(name, first, second)
            case "games":
                return Shelf(shell, library, self._outbox)
            case "join":
                return self._live_screen(lambda live: live.join())
            case "phone":
                return self._live_screen(lambda live: live.phone())
            case "scan":
                return self._live_screen(lambda live: live.scan())
            case "play" | "table":
                game = OpenGame(library, first)
                if (
                    name == "table"
                    or game.save.live.phones
                    or (self._live and self._live.hosts(first))
                ):
                    return self._live_screen(lambda live: live.table(game, _count(second)))
                session = LocalSession(game, shell, self._host.thinker, settings)
                return Play(shell, session, settings, self._outbox, self._launcher, _count(second))
            case "replay" | "review":
                kind = import_module("chasebox.table.features.analysis.screen").Analysis
                services = (
                    shell,
                    library,
                    settings,
                    self._outbox,
                    self._launcher,
                    self._host.thinker,
                )
                analysis: Screen = kind(*services, first, name == "review", _count(second))
                return analysis
        return None

    def _loading_extras(self) -> Screen:
        shell, loading = self._shell, Loading(self._shell)

        def loaded(has_loaded: bool) -> None:
            loading.has_failed = not has_loaded
            if has_loaded:
                shell.go(shell.fragment, replace=True)

        self._host.load_extras(shell.callback(loaded))
        return loading

    @cached_property
    def _practice(self) -> "PracticeRoutes":
        from chasebox.table.features.practice.routes import PracticeRoutes

        return PracticeRoutes(self._host, self._shell, self._library, self._outbox)

    def _live_screen(self, make: Callable[["Live"], Screen]) -> Screen:
        """The code of live play is fetched on first use, and the address is then shown again."""
        if self._live:
            return make(self._live)
        shell, loading = self._shell, Loading(self._shell)

        def loaded(network: Network | None) -> None:
            loading.has_failed = network is None
            if network:
                services = self._library, self._settings, self._outbox, self._launcher
                module = import_module("chasebox.table.features.live.service")
                self._live = module.Live(network, self._host, shell, *services)
                shell.go(shell.fragment, replace=True)

        self._host.load_network(shell.callback(loaded))
        return loading


def _count(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 9 else None
