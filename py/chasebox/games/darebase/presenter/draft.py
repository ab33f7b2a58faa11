"""A move that is being built."""

from typing import NamedTuple

from chasebox.games.darebase.rules.moves import Walk


class Draft(NamedTuple):
    walk: Walk
    asked: bool = False  # at the first try to confirm, whether it means to leave or take a flag
    # The finger's own path, in a drag that began with a hint or a win on offer. Its end then stays
    # on offer, whichever way the finger goes there.
    traced: Walk | None = None
