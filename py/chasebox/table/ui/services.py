"""What every screen may use, as one value."""

from collections.abc import Callable
from typing import Any, NamedTuple, Self, TypeVar

from chasebox.table.host import Host
from chasebox.table.store.library import Library
from chasebox.table.store.people import People
from chasebox.table.store.settings import Settings
from chasebox.table.store.storage import Store
from chasebox.table.ui.launcher import Launcher
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.shell import Shell

T = TypeVar("T")


class Address(NamedTuple):
    """`name/first/rest`, from the URL's fragment."""

    name: str
    first: str = ""
    rest: str = ""

    @classmethod
    def of(cls, fragment: str) -> Self:
        return cls(*fragment.split("/", 2))

    @property
    def step_count(self) -> int | None:
        """`rest` as a number of steps, if it is one."""
        rest = self.rest
        return int(rest) if rest.isascii() and rest.isdecimal() and len(rest) < 9 else None


class Services:
    def __init__(
        self,
        host: Host,
        run: Callable[[Callable[[], object]], None],
        show_address: Callable[[str], None],
    ) -> None:
        self.host = host
        self.store = Store(host.storage)
        self.settings = Settings(self.store, host.has_voice)
        self.library = Library(self.store, host.now)
        self.people = People(self.library, self.settings)
        self.shell = Shell(host, self.settings, self.people, run, show_address)
        self.outbox = Outbox(host, self.shell)
        self.launcher = Launcher(self.shell, self.library, self.settings, host.ask_to_persist)
        #: Whether other devices are connected to the saved game with this key.
        self.is_hosting: Callable[[str], bool] = lambda key: False
        self._lasting: dict[object, Any] = {}

    def lasting(self, kind: Callable[["Services"], T]) -> T:
        """A feature's one object that outlasts its screens, made when it is first asked for."""
        if kind not in self._lasting:
            self._lasting[kind] = kind(self)
        found: T = self._lasting[kind]
        return found
