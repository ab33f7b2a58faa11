"""What stands beside the board: the caption, the tray, and the buttons that move or step."""

from functools import partial

from chasebox.core.words import tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.features.analysis.transport import Transport
from chasebox.table.features.analysis.turning_points import face_of
from chasebox.table.session.driver import Wait
from chasebox.table.ui.actions import Action
from chasebox.table.ui.board import layout
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.controls import button
from chasebox.table.ui.sheet import Message


def dock(
    board: BoardController,
    replay: ReplayDriver,
    transport: Transport,
    caption: str,
    explanation: Child,
) -> Node:
    """An explanation takes the place of the step buttons."""
    return h(
        "section",
        layout.prompt_box(board, caption),
        explanation,
        h("div", board.scene.tray, class_="tray"),
        h("div", _moves(board, replay), id="moves", class_="actions") if replay.can_move else None,
        None
        if explanation
        else h(
            "div",
            transport.buttons(),
            None if replay.analysing else transport.slider(),
            class_="transport",
        ),
        id="dock",
        aria_label=tr("Replay controls"),
    )


def _card_sheet(board: BoardController, replay: ReplayDriver) -> Message:
    cards = [
        button(face_of(step), Action(f"card:{step}", board.play, step).closing())
        for step, _ in replay.tree.match.game.chances(replay.node.state)
    ]
    return Message(tr("Choose a card"), h("div", cards, class_="card-choice"))


def _moves(board: BoardController, replay: ReplayDriver) -> Child:
    wait = board.moment.turn.wait
    if wait is Wait.MOVE:
        forced = None if board.scene.spots else board.listing.rules().forced(board.moment.view)
        if forced:
            return button(
                tr("Go on"),
                Action(f"die:{forced}", board.play, forced),
                style="primary",
                id="forced",
            )
        return layout.scene_buttons(board)
    if wait is not Wait.ROLL:
        return None
    roll = Action("die:roll", replay.roll)
    if board.presenter.uses_dice:
        return button(tr("Roll"), roll, style="primary"), layout.die_faces(board)
    return (
        button(
            tr("Choose a card"),
            board.services.shell.opening("choose-card", partial(_card_sheet, board, replay)),
        ),
        button(tr("Draw at random"), roll, style="primary"),
    )
