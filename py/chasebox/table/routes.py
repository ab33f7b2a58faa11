"""The app's addresses. A screen's code is imported when it is first visited."""

from importlib import import_module
from typing import TYPE_CHECKING

from chasebox.core.errors import ChaseboxError
from chasebox.draw.markup import h
from chasebox.table.parts import Message

if TYPE_CHECKING:
    from chasebox.table.app import App

# By the fragment's first word: the module, and its class, which takes the rest of the fragment.
_SCREENS = {
    "new": ("setup", "Setup"),
    "play": ("play", "Play"),
    "replay": ("replay", "Replay"),
    "review": ("review", "Review"),
    "learn": ("tutorial", "Tutorial"),
    "games": ("shelf", "Shelf"),
}


def follow(app: "App", fragment: str) -> None:
    """Leave the home screen for the one at `fragment`, or say why not."""
    name, _, argument = fragment.partition("/")
    try:
        if name in _SCREENS:
            module, screen = _SCREENS[name]
            app.screen = getattr(import_module(f"chasebox.table.screens.{module}"), screen)(
                app, argument
            )
        elif fragment:
            from chasebox.core.match import Match
            from chasebox.table.welcome import welcome

            welcome(app, Match.from_link(f"#{fragment}"), replace=True)
    except ChaseboxError as error:
        app.go("", replace=True)
        app.sheet = Message(app, "That cannot be opened", h("p", str(error), role="alert"))
