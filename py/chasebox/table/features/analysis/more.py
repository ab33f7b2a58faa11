"""The ways out of an analysis: to a game of its own, or into a record."""

from chasebox.core import annotated
from chasebox.core.errors import ChaseboxError
from chasebox.core.match import Match
from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.players import announcements, rematch, seating
from chasebox.table.session.log import Log
from chasebox.table.session.turns import Access, seats_here
from chasebox.table.store.save import PlayPart, Save
from chasebox.table.ui.actions import Action
from chasebox.table.ui.board import layout
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.board.sheets import rules_button
from chasebox.table.ui.controls import button
from chasebox.table.ui.editor_link import editor_link, source_of
from chasebox.table.ui.preferences import setting_switch
from chasebox.table.ui.services import Services


def branch_button(services: Services, replay: ReplayDriver, style: str = "") -> Node:
    branch = Action("branch", lambda: services.launcher.start(*branch_from(replay)))
    return button(tr("Play from here"), branch, "play", style)


def more(board: BoardController, replay: ReplayDriver) -> Child:
    services, tree = board.services, replay.tree

    def copy() -> None:
        services.outbox.copy(annotated.write(tree), tr("The record is copied."))

    def save() -> None:
        words = [tree.match.listing.id, *seating.full_names(tree.match)]
        services.outbox.save_file(words, "txt", annotated.write(tree))

    if not replay.can_move:  # another tab has taken the end of the game back
        return None
    place = source_of(tree.match_at(replay.node))
    if replay.is_on_main_line:  # so that the editor's Back comes here
        place = f"{replay.notebook.key}/{replay.node.depth}"
    places = (
        branch_button(services, replay),
        editor_link(replay.listing, place),
        rules_button(board, ""),
        button(tr("Save the record"), Action("export:file", save).closing(), "file"),
        button(tr("Copy the record"), Action("export:copy", copy).closing(), "copy"),
    )
    return (
        h("div", places, class_="menu-grid"),
        h("p", tr("The record has your side lines, comments and marks."), class_="aside"),
        setting_switch(services, tr("Show the danger on each square"), "danger"),
        h("div", layout.move_box(board), class_="typed-move"),
    )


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
