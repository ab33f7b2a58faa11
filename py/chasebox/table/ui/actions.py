"""What a control does, as a value that stands in the control's own markup.

Each is text too: the attribute by which the browser names it. The app looks that name up in the
page that it last drew, so only a control that is on screen can be used.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Self, TypeVarTuple

from chasebox.draw.markup import Node

Ts = TypeVarTuple("Ts")


class Action(str):
    """For `data-act`, `data-submit` and `data-hold`: `Action(f"sit:{seat}", self._sit, seat)`."""

    run: Callable[[], object]
    closes_sheet = False

    def __new__(cls, name: str, run: Callable[[*Ts], object], *values: *Ts) -> Self:
        action = super().__new__(cls, name)
        action.run = partial(run, *values)
        return action

    def closing(self) -> "Action":
        """The same, as the answer to a sheet: that closes, unless another has taken its place."""
        action = Action(self, self.run)
        action.closes_sheet = True
        return action


class Edit(str):
    """For `data-edit`. It gets the field's value after the others."""

    run: Callable[[str], object]

    def __new__(cls, name: str, run: Callable[[*Ts, str], object], *values: *Ts) -> Self:
        edit = super().__new__(cls, name)
        edit.run = lambda text: run(*values, text)
        return edit


class Upload(str):
    """For `data-file`. It gets the file's bytes, or None if it is too large to read."""

    run: Callable[[bytes | None], object]

    def __new__(cls, name: str, run: Callable[[bytes | None], object]) -> Self:
        upload = super().__new__(cls, name)
        upload.run = run
        return upload


CLOSE = Action("close", lambda: None).closing()


def within_reach(page: Node) -> Iterator[Node]:
    """The elements that are not behind a sheet, nor part of a picture."""
    waiting = [page]
    while waiting:
        node = waiting.pop()
        if node.tag != "svg" and "inert" not in node.attributes:
            yield node
            waiting += [child for child in reversed(node.children) if isinstance(child, Node)]


def control_named(page: Node, name: str, *attributes: str) -> str | None:
    for node in within_reach(page):
        for each in attributes:
            if node.attributes.get(each) == name:
                return node.attributes[each]
    return None
