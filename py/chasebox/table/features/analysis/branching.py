"""A game of its own, from any place in one that is looked back on."""

from chasebox.core.errors import ChaseboxError
from chasebox.core.match import Match
from chasebox.core.words import phrase, tr
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.players import announcements, rematch, seating
from chasebox.table.session.log import Log
from chasebox.table.session.turns import Access, seats_here
from chasebox.table.store.save import PlayPart, Save


def branch_from(replay: ReplayDriver) -> tuple[Match, Save]:
    """Raises a ChaseboxError that says why not."""
    match, save, node = replay.tree.match, replay.notebook.save, replay.node
    if match.game.is_over(node.state):
        raise ChaseboxError(phrase("The game is over here. Step back to play it another way."))
    people = seating.people(match)
    # A person who is the only one left would get their hand with no cover.
    is_left_alone = replay.access is Access.HIDDEN and len(people) == 1
    has_others = is_left_alone or save.live.phones or seats_here(match, save) != people
    must_wait = replay.access in (Access.STRICT, Access.RATED)
    if must_wait or (replay.access is not Access.FULL and has_others):
        raise ChaseboxError(phrase("Trying other moves has to wait until this game is over."))
    tags = seating.with_new_id(announcements.without(match.tags))
    for name in (rematch.SCORE_TAG, rematch.FORERUNNER_TAG):
        tags.pop(name, None)
    for seat in replay.outcome.resigned:
        tags.pop(f"Computer{seat}", None)
    branch = Match(tags, replay.tree.match_at(node).steps)
    turn = Log(branch).turn_number(node.depth)
    return branch, Save(
        tags["Id"],
        tr("{game}, from turn {turn}", game=match.listing.title, turn=turn),
        play=PlayPart(save.play.options, played_on=bool(branch.winners), branched_at=node.depth),
    )
