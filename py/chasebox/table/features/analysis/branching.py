"""A game of its own, from any place in one that is looked back on."""

from chasebox.core.errors import ChaseboxError
from chasebox.core.match import Match
from chasebox.core.words import phrase, tr
from chasebox.table.features.analysis.replay import ReplaySession
from chasebox.table.players import announcements, rematch, seating
from chasebox.table.session.fair_play import Access, own_seats
from chasebox.table.session.log import Log
from chasebox.table.store.save import LinkPart, PlayPart, Save


def branch_from(session: ReplaySession) -> tuple[Match, Save]:
    """Raises a ChaseboxError that says why not."""
    match, save, node = session.tree.match, session.notebook.save, session.node
    if match.game.is_over(node.state):
        raise ChaseboxError(phrase("The game is over here. Step back to play it another way."))
    has_others = own_seats(match, save) != seating.people(match)
    if session.access is Access.STRICT or (session.access is not Access.FULL and has_others):
        raise ChaseboxError(phrase("Trying other moves has to wait until this game is over."))
    tags = seating.with_new_id(announcements.without(match.tags))
    for name in (rematch.SCORE_TAG, rematch.FORERUNNER_TAG):
        tags.pop(name, None)
    for seat in session.outcome.resigned:
        tags.pop(f"Computer{seat}", None)
    branch = Match(tags, session.tree.match_at(node).steps)
    turn = Log(branch).turn_number(node.depth)
    return branch, Save(
        tags["Id"],
        tr("{game}, from turn {turn}", game=match.listing.title, turn=turn),
        link=LinkPart(save.link.here),
        play=PlayPart(save.play.options, played_on=bool(branch.winners), branched_at=node.depth),
    )
