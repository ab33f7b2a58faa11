"""Which feature answers which address. Each has `screen_at(services, address)` in its package."""

from functools import partial
from importlib import import_module
from typing import NamedTuple

from chasebox.table.players import seating
from chasebox.table.ui.loading import Loading
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


class Feature(NamedTuple):
    folder: str
    part: str = ""  # of the site, where its code is not in a first visit's download


_HOME, _PLAY, _LINK = Feature("home"), Feature("play"), Feature("link")
_LIVE = Feature("live", "live")

ROUTES = {
    "": _HOME,
    **dict.fromkeys(("new", "again"), Feature("setup")),
    "people": Feature("people", "extras"),
    "games": Feature("library"),
    **dict.fromkeys(("learn", "lessons"), Feature("learn", "extras")),
    "play": _PLAY,
    **dict.fromkeys(("link", "seat"), _LINK),
    **dict.fromkeys(("table", "join", "phone", "scan"), _LIVE),
    **dict.fromkeys(("replay", "review"), Feature("analysis", "extras")),
    **dict.fromkeys(
        ("practice", "daily", "puzzle", "mistakes", "progress"), Feature("practice", "extras")
    ),
    "night": Feature("night", "extras"),
    "position": Feature("position", "extras"),
    "workshop": Feature("workshop", "extras"),
}


def screen_at(services: Services, fragment: str) -> Screen | None:
    """None for what may be a game's link. Raises ChaseboxError."""
    address, host = Address.of(fragment), services.host
    feature = ROUTES.get(address.name)
    if feature is None or (feature is _HOME and fragment):
        return None
    if feature is _PLAY:
        feature = _way_to_play(services, address.first)
    if feature.part and not host.has_part(feature.part):
        return Loading(services.shell, partial(host.load_part, feature.part))
    package = import_module(f"chasebox.table.features.{feature.folder}")
    screen: Screen = package.screen_at(services, address)
    return screen


def _way_to_play(services: Services, key: str) -> Feature:
    stored = services.library.get(key)
    if not (stored and stored.save):
        return _PLAY  # which says what is wrong
    save = stored.save
    is_at_table = save.live.phones or services.is_hosting(key)
    if save.link.here or seating.is_by_link(save.tags()):
        is_everyone_here = not save.summary.sealed and {*save.summary.people} <= {*save.link.here}
        return _LIVE if is_at_table and is_everyone_here else _LINK
    return _LIVE if is_at_table else _PLAY
