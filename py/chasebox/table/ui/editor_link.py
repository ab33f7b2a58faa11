"""The way into the position editor, for the games that have one."""

from chasebox.core.match import Match
from chasebox.core.registry import Listing
from chasebox.core.words import tr
from chasebox.draw.markup import Node
from chasebox.table.players.seating import presenter_of
from chasebox.table.ui.controls import link


def source_of(match: Match) -> str:
    """For the last position of a match that is not saved."""
    return f"of/{match.to_link('').lstrip('#')}"


def editor_link(listing: Listing, source: str, style: str = "") -> Node | None:
    """`source` is a game's id, a saved game's `KEY/STEP_COUNT`, or what `source_of` gives."""
    if not presenter_of(listing).has_editor:
        return None
    return link(tr("Set up a position"), f"position/{source}", "edit", style, id="to-editor")
