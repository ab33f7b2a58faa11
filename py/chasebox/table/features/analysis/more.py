"""The ways out of an analysis: to a game of its own, or into a record."""

from chasebox.core import annotated
from chasebox.core.words import tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.analysis.branching import branch_from
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.players import seating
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
