"""The tab of side lines and comments, and what changes them."""

from collections.abc import Sequence

from chasebox.core.annotated import tidy_comment
from chasebox.core.limits import MAX_COMMENT_LENGTH
from chasebox.core.tree import Node as Place
from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, Node, classes, h
from chasebox.table.features.analysis.replay import ReplaySession
from chasebox.table.ui.controls import button, row, segments
from chasebox.table.ui.sheet import Question, Sheet
from chasebox.table.ui.shell import Shell

_FIRST_STEPS = 6  # of each line; the rest show when they are near
_NEAR = 3
_MOST_LINES = 60
_DEEPEST_INDENT = 4


class Lines:
    def __init__(self, shell: Shell, session: ReplaySession) -> None:
        self._shell, self._session = shell, session

    def render(self) -> Child:
        session, tree = self._session, self._session.tree
        (_, main), *sides = tree.lines()
        at = next((n for n, (_, line) in enumerate(sides) if session.node in line), None)
        if at is None:
            at = sum(line[0].depth <= session.node.depth for _, line in sides)
        first = max(0, min(at - _MOST_LINES // 2, len(sides) - _MOST_LINES))
        items = [self._line(level, line) for level, line in sides[first : first + _MOST_LINES]]
        is_side = not session.is_on_main_line
        advice = tr("Make any move on the board to start a side line.")
        return (
            h(
                "div",
                button(tr("Comment"), "comment"),
                button(tr("Promote"), "promote", enabled=tree.can_promote(session.node)),
                button(tr("Delete"), "prune", enabled=is_side),
                class_="actions",
            ),
            h("ol", self._line(0, main), items, id="lines"),
            None if sides else h("p", advice, class_="aside"),
        )

    def on_go(self, number: str) -> None:
        session = self._session
        found = (n for _, line in session.tree.lines() for n in line if str(n.number) == number)
        if session.can_move and (place := next(found, None)):
            session.show(place)
            self._shell.say(session.last_words())

    def on_main_line(self, _: str) -> None:
        self._session.show(self._session.main_node())

    def on_comment(self, _: str) -> None:
        if self._session.can_move:
            self._shell.sheet = CommentSheet(self._session)

    def on_promote(self, _: str) -> None:
        session = self._session
        if session.tree.can_promote(session.node):
            session.tree.promote(session.node)
            session.keep()
        elif session.is_on_main_line:
            self._shell.notify(tr("The game itself cannot be changed here."))
        else:
            self._shell.notify(tr("This side line comes first already. Only the game is above it."))

    def on_prune(self, confirmed: str) -> None:
        session, self._shell.sheet = self._session, None
        if confirmed or session.is_on_main_line:
            session.delete()
        else:
            text = tr("This step is deleted, with all that follows it and their comments.")
            title = tr("Delete from here?")
            self._shell.sheet = Question(title, text, tr("Delete"), "prune:yes", tr("Cancel"))

    def _line(self, level: int, line: Sequence[Place]) -> Node:
        session, tree = self._session, self._session.tree
        here = session.node.depth if session.node in line else -_NEAR - 1
        parts: list[Child] = []
        was_shown = True
        for index, place in enumerate(line):
            parent = tree.parent(place)
            has_rivals = parent is not None and len(tree.children[parent]) > 1
            is_near = abs(place.depth - here) <= (_NEAR if level else 1)
            is_shown = is_near or place.has_notes or has_rivals or (level and index < _FIRST_STEPS)
            if is_shown:
                parts.append(self._step(place))
            elif was_shown:
                parts.append(h("span", "\u2026", aria_hidden="true"))
            was_shown = bool(is_shown)
        label = tr("The game")
        if level:
            fork = line[0].depth - len(tree.off_main(line[0]))
            number = session.main_log.turn_number(min(fork + 1, len(tree.main_line) - 1))
            label = tr("Turn {number}", number=number)
        return h("li", h("b", label), parts, class_=f"level-{min(level, _DEEPEST_INDENT)}")

    def _step(self, place: Place) -> Child:
        notation = " ".join([place.step + place.mark, *place.signs])
        return (
            h(
                "button",
                h("code", notation) if place.depth else tr("The start"),
                type="button",
                id=f"step-{place.number}",
                class_=classes("step", place.seat is not None and f"seat-{place.seat}"),
                data_act=f"go:{place.number}",
                aria_current="true" if place is self._session.node else None,
            ),
            h("q", place.comment, dir="auto") if place.comment else None,
        )


class CommentSheet(Sheet):
    """Each letter is saved as it is typed, so closing it loses nothing."""

    title = phrase("Comment")

    def __init__(self, session: ReplaySession) -> None:
        self._session, self._text = session, session.node.comment

    def body(self) -> Child:
        place = self._session.node
        box = h(
            "textarea",
            id="edit-comment",
            aria_label=tr("Comment"),
            data_edit="comment",
            value=self._text,
            maxlength=MAX_COMMENT_LENGTH,
            rows=3,
            dir="auto",
        )
        marks = {"": tr("No mark")} | {mark: mark for mark in ("!!", "!", "!?", "?!", "?", "??")}
        return h(
            "div",
            h("p", self._session.last_words()),
            box,
            segments(tr("Mark, from very good to very bad"), "mark", marks, place.mark)
            if place.depth
            else None,
            row(button(tr("Done"), "close", style="primary", id="comment-done")),
            class_="stack comment-form",
        )

    def edit_comment(self, _: str, text: str) -> None:
        self._session.node.comment = tidy_comment(text)
        self._session.keep()
        self._text = text

    def on_mark(self, mark: str) -> None:
        self._session.node.mark = mark
        self._session.keep()
