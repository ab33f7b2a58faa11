"""The tab of side lines and comments, and what changes them."""

from collections.abc import Sequence
from functools import partial

from chasebox.core.annotated import tidy_comment
from chasebox.core.limits import MAX_COMMENT_LENGTH
from chasebox.core.tree import Node as Place
from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, Node, classes, h
from chasebox.draw.scene import ViewContext
from chasebox.table.features.analysis.replay import ReplayDriver
from chasebox.table.features.analysis.turning_points import face_of
from chasebox.table.ui.actions import CLOSE, Action, Edit
from chasebox.table.ui.board.why import in_words
from chasebox.table.ui.controls import button, row, segments
from chasebox.table.ui.sheet import Question, Sheet
from chasebox.table.ui.shell import Shell

_FIRST_STEPS = 6  # of each line; the rest show when they are near
_NEAR = 3
_MOST_LINES = 60
_DEEPEST_INDENT = 4


class Lines:
    def __init__(self, shell: Shell, replay: ReplayDriver) -> None:
        self._shell, self._replay = shell, replay
        self._words: dict[Place, str] = {}

    def render(self) -> Child:
        replay, tree = self._replay, self._replay.tree
        (_, main), *sides = tree.lines()
        at = next((n for n, (_, line) in enumerate(sides) if replay.node in line), None)
        if at is None:
            at = sum(line[0].depth <= replay.node.depth for _, line in sides)
        first = max(0, min(at - _MOST_LINES // 2, len(sides) - _MOST_LINES))
        items = [self._line(level, line) for level, line in sides[first : first + _MOST_LINES]]
        is_side = not replay.is_on_main_line
        advice = tr("Make any move on the board to start a side line.")
        return (
            h(
                "div",
                button(
                    tr("Comment"), self._shell.opening("comment", partial(CommentSheet, replay))
                ),
                button(
                    tr("Promote"),
                    Action("promote", self._promote),
                    enabled=tree.can_promote(replay.node),
                ),
                button(tr("Delete"), Action("prune", self._prune), enabled=is_side),
                class_="actions",
            ),
            h("ol", self._line(0, main), items, id="lines"),
            None if sides else h("p", advice, class_="aside"),
        )

    def _go(self, place: Place) -> None:
        self._replay.show(place)
        self._shell.say(self._replay.last_words())

    def _promote(self) -> None:
        replay = self._replay
        if replay.tree.can_promote(replay.node):
            replay.tree.promote(replay.node)
            replay.keep()
        elif replay.is_on_main_line:
            self._shell.notify(tr("The game itself cannot be changed here."))
        else:
            self._shell.notify(tr("This side line comes first already. Only the game is above it."))

    def _prune(self) -> None:
        replay = self._replay
        if replay.is_on_main_line:
            replay.delete()
        else:
            text = tr("This step is deleted, with all that follows it and their comments.")
            title = tr("Delete from here?")
            self._shell.sheet = Question(
                title, text, tr("Delete"), Action("prune:yes", replay.delete), tr("Cancel")
            )

    def _line(self, level: int, line: Sequence[Place]) -> Node:
        replay, tree = self._replay, self._replay.tree
        here = replay.node.depth if replay.node in line else -_NEAR - 1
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
            number = replay.main_log.turn_number(min(fork + 1, len(tree.main_line) - 1))
            label = tr("Turn {number}", number=number)
        return h("li", h("b", label), parts, class_=f"level-{min(level, _DEEPEST_INDENT)}")

    def _step(self, place: Place) -> Child:
        marks = " ".join([place.mark, *place.signs]).strip()
        return (
            h(
                "button",
                self._in_words(place),
                h("b", " ", marks) if marks else None,
                h("code", place.step) if place.seat else None,
                type="button",
                id=f"step-{place.number}",
                class_=classes("step", place.seat is not None and f"seat-{place.seat}"),
                data_act=Action(f"go:{place.number}", self._go, place),
                aria_current="true" if place is self._replay.node else None,
            ),
            h("q", place.comment, dir="auto") if place.comment else None,
        )

    def _in_words(self, place: Place) -> str:
        replay, before = self._replay, self._replay.tree.parent(place)
        if before is None:
            return tr("The start")
        if place.seat is None:
            face = face_of(place.step)
            dice = replay.presenter.uses_dice
            return tr("Die: {face}", face=face) if dice else tr("Card: {face}", face=face)
        if place not in self._words:
            match = replay.tree.match
            context = ViewContext(replay.viewpoint_of(match).names, match.tags)
            self._words[place] = in_words(match, before.state, place.step, context)
        return self._words[place]


class CommentSheet(Sheet):
    """Each letter is saved as it is typed, so closing it loses nothing."""

    title = phrase("Comment")

    def __init__(self, replay: ReplayDriver) -> None:
        self._replay, self._text = replay, replay.node.comment

    def body(self) -> Child:
        place = self._replay.node
        box = h(
            "textarea",
            id="edit-comment",
            aria_label=tr("Comment"),
            data_edit=Edit("comment", self._write),
            value=self._text,
            maxlength=MAX_COMMENT_LENGTH,
            rows=3,
            dir="auto",
        )
        marks = {"": tr("No mark")} | {mark: mark for mark in ("!!", "!", "!?", "?!", "?", "??")}
        return h(
            "div",
            h("p", self._replay.last_words()),
            box,
            segments(
                tr("Mark, from very good to very bad"), Edit("mark", self._mark), marks, place.mark
            )
            if place.depth
            else None,
            row(button(tr("Done"), CLOSE, style="primary", id="comment-done")),
            class_="stack comment-form",
        )

    def _write(self, text: str) -> None:
        self._replay.node.comment = tidy_comment(text)
        self._replay.keep()
        self._text = text

    def _mark(self, mark: str) -> None:
        self._replay.node.mark = mark
        self._replay.keep()
