"""Showing house rules, in a line and as a board."""

from chasebox.core.game import Tags
from chasebox.core.match import Match
from chasebox.core.registry import Listing
from chasebox.core.words import series, tr
from chasebox.draw.board import picture
from chasebox.draw.markup import Node
from chasebox.draw.scene import ViewContext
from chasebox.table.players import seating


def summary(game: Listing, tags: Tags) -> str:
    """What differs from the classic game."""
    presenter = seating.presenter_of(game)
    easel, parts = presenter.easel, []
    if easel and easel.tag in tags:
        rows = tags[easel.tag].split("/")
        parts.append((easel.title, f"{len(rows[0])}\u00a0\u00d7\u00a0{len(rows)}"))
    if easel and easel.cards and easel.cards.tag in tags:
        parts.append((tr("Cards in the deck"), str(sum(map(int, tags[easel.cards.tag].split())))))
    parts += [(c.label, c.options[tags[c.tag]]) for c in presenter.house_rules if c.tag in tags]
    return series([tr("{rule}: {value}", rule=rule, value=value) for rule, value in parts])


def board_picture(match: Match) -> Node:
    """The board of a game that is about to begin."""
    context = ViewContext(seating.full_names(match), match.tags)
    view = match.game.view(match.state, None)
    return picture(seating.presenter_of(match.listing).scene(view, None, context))


def kept_notice(is_stored: bool) -> str:
    if is_stored:
        return tr("Kept. These rules are in set-up, and in your backups.")
    return tr("Storage is full or blocked, so these rules last only while this page is open.")
