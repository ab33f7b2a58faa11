"""A person's new name, in the games that they are in the middle of."""

from contextlib import suppress

from chasebox.core.errors import ChaseboxError
from chasebox.table.players.announcements import Kind, announce
from chasebox.table.store.library import Library
from chasebox.table.store.merge import fix_family
from chasebox.table.store.save import LinkPart, Save


def rename_in_games(library: Library, old: str, new: str) -> None:
    """As if under Players. A game that other devices share is left for its players to change."""
    for game in library.everything():
        if game.save and _goes_on_here(game.save) and old in game.save.summary.names:
            with suppress(ChaseboxError):
                library.put(game.key, _renamed(game.save, old, new))


def _goes_on_here(save: Save) -> bool:
    is_shared = save.summary.sealed or save.link != LinkPart() or save.live.phones
    return not (save.finished or is_shared)


def _renamed(save: Save, old: str, new: str) -> Save:
    match = save.to_match()
    for seat in save.summary.people:
        if match.tags.get(f"Player{seat}") == old:
            fix_family(match)
            announce(match, Kind.NAME, seat, new)
    return save.holding(match, 0)._replace(updated=save.updated)
