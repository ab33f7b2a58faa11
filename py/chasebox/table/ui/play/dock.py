"""The play screen's markup: what surrounds the board for each thing that a game can wait for."""

from chasebox.core.words import sentences, tr
from chasebox.draw.markup import Child, Node, classes, h
from chasebox.table.players.outcome import headline
from chasebox.table.session.playing import PlaySession, Role, Status
from chasebox.table.session.post import Mail
from chasebox.table.session.session import Wait
from chasebox.table.ui.board import layout
from chasebox.table.ui.board.controller import BoardController
from chasebox.table.ui.controls import button, link
from chasebox.table.ui.play.results import next_thing
from chasebox.table.ui.play.share import send_button


def page(board: BoardController, session: PlaySession, status: Status, typing: bool) -> Node:
    moment, turn = board.moment, board.moment.turn
    facing = "face-to-face" in status.options
    faces_second = bool(board.presenter.facing(2) & status.options)
    far_seat = 1 if ("flip" in status.options) != faces_second else 2
    prompt, buttons = prompt_of(board, session, status), _buttons(board, session, status)
    example = tr("Type rolls: {rolls}", rolls="4 5 2") if turn.wait is Wait.REAL_DIE else ""
    return layout.stage(
        board,
        status.title,
        _tools(board, status),
        layout.dock(board, prompt, _tray(board), buttons, turn.seat),
        _ticker(board, typing),
        layout.move_box(board, example),
        layout.side_log(board),
        style=classes(
            typing and "typing",
            facing and "face-to-face",
            facing and turn.seat == far_seat and "far-turn",
            moment.covered and "covered",
        ),
        id="stage-Play",
        data_wait="hand-over" if moment.covered else turn.wait.name.lower(),
    )


def prompt_of(board: BoardController, session: PlaySession, status: Status) -> str:
    (wait, seat), context = board.moment.turn, board.moment.context
    name = context.name(seat) if seat else ""
    if board.interruption:
        return board.interruption.prompt
    if board.moment.covered:
        return tr("Pass the game to {name}. Everyone else, look away!", name=name)
    if status.is_catching_up:
        return latest_words(board) if board.log else tr("Here is what has happened so far.")
    if wait is Wait.REAL_DIE:
        needs = board.presenter.roll_needs(board.moment.view)
        return sentences(_real_die_prompt(name), needs, _offer(board, session))
    if wait is Wait.LINK:
        return _link_prompt(status.mail, name)
    if wait is Wait.PHONE:
        return sentences(_offer(board, session), tr("Waiting for {name}.", name=name))
    if wait is Wait.SEAT_CHOICE:
        return tr("This game is played by link. Which player are you?")
    if wait is Wait.NOTHING and not status.outcome.over:
        return sentences(
            headline(status.outcome, context.names), tr("Play on for the next places?")
        )
    if wait is Wait.NOTHING and (status.outcome.cut_short or status.outcome.resigned):
        return headline(status.outcome, context.names)
    return sentences(_offer(board, session), board.scene.prompt)


def latest_words(board: BoardController) -> str:
    """The whole of the last step, so that what followed a move does not stand in for it."""
    step = board.log[0].key.partition("-")[0]
    lines = [entry.line.text for entry in board.log if entry.key.partition("-")[0] == step]
    return lines[0] if step == "said" else sentences(*reversed(lines))


def _real_die_prompt(name: str) -> str:
    if not name:
        return tr("Roll a real die. Tap what it shows.")
    return tr("{name} rolls a real die. Tap what it shows.", name=name)


def _link_prompt(mail: Mail, name: str) -> str:
    if mail is Mail.MOVE:
        return tr("{name} is next. Send your move, and open the link that comes back.", name=name)
    if mail is Mail.GAME:
        return tr("{name} is next. Send the game, and open the link that comes back.", name=name)
    return tr("Waiting for {name}. Open the next link when it comes.", name=name)


def _offer(board: BoardController, session: PlaySession) -> str:
    seat = session.seats.draw_offer()
    if seat is None or seat == board.moment.turn.seat:
        return ""
    return tr("{name} offers a draw: see More.", name=board.moment.context.name(seat))


def _tools(board: BoardController, status: Status) -> Child:
    is_choosing = board.moment.context.acting and board.moment.turn.wait is Wait.MOVE
    can_undo = status.can_undo and not status.outcome.cut_short
    helps = (
        _while(can_undo, button(tr("Undo"), "undo", "undo", "tool")),
        _while(is_choosing, button(tr("Hint"), "hint", "hint", "tool")),
    )
    is_onlooker = status.role is not Role.NONE and not status.here
    phones = button(tr("Phones"), "sheet:phones", "phone", "tool")
    shares_device = status.hides and len(status.here) > 1
    return (
        _while(status.can_cover, button(tr("Hide"), "cover", "hide", "tool"))
        if shares_device
        else None,
        None if status.is_strict or is_onlooker else helps,
        button(tr("Rules"), f"rules:{board.listing.id}", "rules", "tool"),
        button(tr("Share"), "sheet:share", "share", "tool") if status.role is Role.NONE else phones,
        button(tr("More"), "sheet:menu", "menu", "tool"),
    )


def _while(applies: bool, tool: Node) -> Node:
    """A tool that does not apply is unseen, and keeps its room."""
    return tool if applies else h("span", tool.children, class_="button tool slot")


def _ticker(board: BoardController, typing: bool) -> Node:
    latest = latest_words(board) if board.log else tr("No moves yet")
    return h(
        "div",
        button(latest, "sheet:log", "text", "ticker-line"),
        layout.typing_button(typing),
        id="ticker",
        class_="ticker",
    )


def _tray(board: BoardController) -> Child:
    seat = board.moment.turn.seat
    if not (board.moment.covered and seat):
        return board.scene.tray
    whose = h("b", tr("{name}'s turn", name=board.moment.context.name(seat)))
    return h("div", layout.seat_picture(board, seat), whose, id="hand-over", class_=f"seat-{seat}")


def _buttons(board: BoardController, session: PlaySession, status: Status) -> Child:
    moment, (wait, seat) = board.moment, board.moment.turn
    if board.interruption:
        return board.interruption.buttons
    if moment.covered and seat:
        label = tr("I am {name}: show my cards", name=moment.context.name(seat))
        return button(label, "reveal", "eye", "primary")
    if status.is_catching_up:
        return button(tr("Skip to now"), "skip-watching", "last")
    if status.uses_real_dice and wait in (Wait.REAL_DIE, Wait.FORCED, Wait.COMPUTER):
        return layout.die_faces()
    if wait is Wait.LINK:
        return send_button(status.mail, "send-move")
    if wait is Wait.SEAT_CHOICE:
        return button(tr("Choose your seat"), "sheet:seats", style="primary")
    if wait is Wait.NOTHING:
        goes_on = not status.outcome.over and status.mail is not Mail.MOVE
        play_on = button(tr("Play on"), "play-on", "play", "primary")
        return (
            button(tr("Results"), "sheet:results", "cup"),
            link(tr("Review"), f"review/{status.key}", "chart") if status.key else None,
            play_on if goes_on else next_thing(status.mail, "dock"),
        )
    if wait is Wait.MOVE and board.listing.rules().is_chore(moment.view) and not board.has_draft:
        return button(board.presenter.chore_label, f"chores:{seat}", "robot", id="leave-chores")
    return layout.scene_buttons(board)
