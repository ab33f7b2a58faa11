"""What stands beside the board: the caption, the tray, and the buttons that move or step."""

from chasebox.core.words import tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.analysis.replay import ReplaySession
from chasebox.table.features.analysis.transport import Transport
from chasebox.table.features.analysis.turning_points import face_of
from chasebox.table.session.session import Wait
from chasebox.table.ui.board import layout
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.controls import button
from chasebox.table.ui.sheet import Message


def dock(
    board: BoardController, session: ReplaySession, transport: Transport, caption: str
) -> Node:
    note = board.note
    return h(
        "section",
        h(
            "div",
            h("p", caption, id="prompt", tabindex="-1"),
            note
            and h("p", note.text, id="note", class_="refusal" if note.is_refusal else "advice"),
            class_="prompt-box",
        ),
        h("div", board.scene.tray, class_="tray"),
        h("div", _moves(board, session), id="moves", class_="actions")
        if session.can_move
        else None,
        h(
            "div",
            transport.buttons(),
            None if session.analysing else transport.slider(),
            class_="transport",
        ),
        id="dock",
        aria_label=tr("Replay controls"),
    )


def card_sheet(session: ReplaySession) -> Message:
    cards = [
        button(face_of(step), f"card:{step}")
        for step, _ in session.tree.match.game.chances(session.node.state)
    ]
    return Message(tr("Choose a card"), h("div", cards, class_="card-choice"))


def _moves(board: BoardController, session: ReplaySession) -> Child:
    wait = board.moment.turn.wait
    if wait is Wait.MOVE:
        forced = None if board.scene.spots else board.listing.rules().forced(board.moment.view)
        if forced:
            return button(tr("Go on"), f"die:{forced}", style="primary", id="forced")
        return layout.scene_buttons(board)
    if wait is not Wait.ROLL:
        return None
    if board.presenter.uses_dice:
        return button(tr("Roll"), "die:roll", style="primary"), layout.die_faces()
    return (
        button(tr("Choose a card"), "choose-card"),
        button(tr("Draw at random"), "die:roll", style="primary"),
    )
