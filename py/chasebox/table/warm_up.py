"""Importing, while the page is idle, what a start leaves out and the next tap may need."""

from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from chasebox.core.registry import LISTINGS

if TYPE_CHECKING:
    from chasebox.table.app import App

_BREATH_SECONDS = 0.03  # between two imports, so that a tap waits for one at most


def warm_up(app: "App") -> None:
    modules = _modules(app)

    def import_next() -> None:
        if name := next(modules, None):
            import_module(name)
            app.host.later(_BREATH_SECONDS, import_next)

    app.host.later(_BREATH_SECONDS, import_next)


def _modules(app: "App") -> Iterator[str]:
    yield from ("hashlib", "chasebox.table.screens.play", "chasebox.table.welcome")
    for listing in LISTINGS.values():
        for module in ("rules", "presenter"):
            # A game in play has no use for the others.
            if app.screen.match_at_hand() is None:
                yield f"{listing.package}.{module}"
