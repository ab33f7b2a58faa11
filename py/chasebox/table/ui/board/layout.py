"""The markup that every screen with a board shares."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from chasebox.core.dice import FACE_OF_STEP
from chasebox.core.game import Seat
from chasebox.core.head_starts import LARGE, MEDIUM, SMALL
from chasebox.core.limits import MAX_STEP_LENGTH
from chasebox.core.words import tr, tr_in, translated
from chasebox.draw import head_starts
from chasebox.draw.art import die
from chasebox.draw.board import board as draw_board
from chasebox.draw.markup import Attribute, Child, Node, classes, h
from chasebox.draw.opponents import portrait
from chasebox.draw.scene import tap_action
from chasebox.table.host import BANNER_ID
from chasebox.table.players import seating
from chasebox.table.session.log import LogEntry
from chasebox.table.ui.actions import Action, Edit
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.controls import avatar, back_link, button, level_name, submit, text_box
from chasebox.table.ui.icons import icon

_ZOOM_OUT = "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L21 21M8 10.5h5"
SLOT = h("span", class_="slot")
_HEAD_START_SIGNS = {
    SMALL: "M4 16l8-7 8 7",
    MEDIUM: "M4 12l8-7 8 7M4 20l8-7 8 7",
    LARGE: "M4 8l8-6 8 6M4 15l8-6 8 6M4 22l8-6 8 6",
}


def stage(
    board: BoardController,
    title: str,
    tools: Child,
    *parts: Child,
    back: str = "",
    style: str = "",
    seat_marks: Mapping[Seat, Child] | None = None,
    **attributes: Attribute,
) -> Node:
    """`seat_marks` are shown in place of those seats' status."""
    label = tr("The board of {game}", game=board.listing.title)
    banner = h("p", board.banner, id=BANNER_ID) if board.banner else None
    scene = board.scene._replace(overlay=[*board.scene.overlay, *board.decorations])
    window, show_all = board.camera.window, Action("whole-board", board.camera.show_all)
    looks = classes(scene.focus and "zooms", window and "zoomed") or None
    heading = h("h1", title, id="title", tabindex="-1", dir="auto")
    return h(
        "main",
        h("header", back_link(back), heading, tools, class_="bar"),
        _seats(board, seat_marks or {}),
        h(
            "div",
            draw_board(scene, "", window, id="board", role="group", aria_label=label, class_=looks),
            h("div", banner, id="banner-box", aria_hidden="true"),
            button(tr("Whole board"), show_all, _ZOOM_OUT, "bare") if window else None,
            class_="board-box",
        ),
        *parts,
        class_=classes("stage", f"game-{board.listing.id}", board.is_typing and "typing", style),
        data_steps=str(board.moment.step_count),
        **attributes,
    )


def dock(
    board: BoardController, prompt: str, tray: Child, buttons: Child, seat: Seat | None = None
) -> Node:
    return h(
        "section",
        prompt_box(board, prompt, seat),
        h("div", tray, class_="tray"),
        h("div", buttons, class_="actions"),
        id="dock",
        aria_label=tr_in("the controls beside the board", "Your move"),
    )


def prompt_box(board: BoardController, prompt: str, seat: Seat | None = None) -> Node:
    note, shell = board.note, board.services.shell
    repeat = Action("repeat", shell.repeat) if shell.reads_aloud else None
    return h(
        "div",
        h("p", prompt, id="prompt", tabindex="-1", data_act=repeat),
        note and h("p", note.text, id="note", class_="refusal" if note.is_refusal else "advice"),
        class_=classes("prompt-box", seat is not None and f"seat-{seat}"),
    )


def scene_buttons(board: BoardController) -> list[Node]:
    """One that does not apply leaves its place empty, so that none moves under a finger."""
    return [
        button(
            each.label,
            Action(tap_action(each.target), board.tap, each.target),
            each.icon,
            classes("choice", "primary" * each.primary),
        )
        if each.enabled
        else SLOT
        for each in board.scene.buttons
    ]


def typing_button(board: BoardController) -> Node:
    toggle, is_on = Action("toggle:typing", board.toggle_typing), str(board.is_typing).lower()
    return button(tr("Type"), toggle, "keyboard", "tool type", aria_pressed=is_on)


def move_box(
    board: BoardController, placeholder: str = "", play: Callable[[], None] | None = None
) -> Node:
    box = text_box(
        tr("Type a move"),
        Edit("move", board.type),
        board.typed,
        placeholder=placeholder or tr("Type a move: {move}", move=board.presenter.move_example),
        maxlength=MAX_STEP_LENGTH,
        enterkeyhint="go",
    )
    return h(
        "form",
        box,
        submit(tr("Play"), ""),
        id="move-box",
        data_submit=Action("typed", play or board.play_typed).closing(),
    )


def side_log(board: BoardController) -> Node:
    lines = log_list(board.log, "log")
    return h("section", lines, id="side-log", class_="side-log", aria_label=tr("Latest moves"))


def log_list(entries: Sequence[LogEntry], name: str) -> Node:
    return h("ol", *[_log_item(entry, name) for entry in entries], class_="log")


@lru_cache(maxsize=32)  # a tap changes none of them
def _log_item(entry: LogEntry, name: str) -> Node:
    text, seat, notation = entry.line
    return h(
        "li",
        h("span", h("b", str(entry.turn_number)), " ", text),
        h("code", notation) if notation else None,
        id=f"{name}-{entry.key}",
        class_=f"seat-{seat}" if seat else None,
    )


def seat_picture(board: BoardController, seat: Seat) -> Node:
    moment = board.moment
    return avatar(board.presenter.seat_card(moment.view, seat, moment.context).icon, seat)


def _seats(board: BoardController, marks: Mapping[Seat, Child]) -> Node:
    moment = board.moment
    is_waiting = moment.turn.seat is not None and not moment.turn.is_automatic
    turn = moment.turn.seat if is_waiting else board.listing.rules().turn_of(moment.view)
    count = len(moment.context.names)
    chips = [_chip(board, seat, seat == turn, marks.get(seat)) for seat in range(1, count + 1)]
    return h("ul", *chips, id="seats", class_=f"seats seats-{count}", aria_label=tr("Players"))


def _chip(board: BoardController, seat: Seat, is_up: bool, mark: Child) -> Node:
    view, context = board.moment.view, board.moment.context
    card = board.presenter.seat_card(view, seat, context)
    level = seating.computer_level(context.tags, seat)
    computer = level and (
        avatar(portrait(level)),
        h("span", level_name(level), class_="visually-hidden"),
    )
    size = dict(board.listing.rules().head_starts(view)).get(seat)
    helped = size and (
        icon(_HEAD_START_SIGNS[size]),
        h("span", translated(head_starts.LABELS[size]), class_="visually-hidden"),
    )
    return h(
        "li",
        avatar(card.icon, seat),
        h("b", context.name(seat), dir="auto"),
        h("small", computer, helped, mark or h("span", card.status)),
        class_=f"seat-{seat}",
        aria_current="true" if is_up else None,
    )


def die_faces(board: BoardController) -> list[Node]:
    """Each die is a control of its own, so a second tap in haste does not enter the next."""
    return [
        h(
            "button",
            h("svg", die(face), viewBox="-52 -52 104 104", aria_hidden="true"),
            type="button",
            id=f"do-die-{face}",
            class_="die-button",
            aria_label=tr("The die shows {face}", face=face),
            data_act=Action(f"die:{step}", board.play, step),
            data_for=str(board.moment.step_count),
        )
        for step, face in FACE_OF_STEP.items()
    ]
