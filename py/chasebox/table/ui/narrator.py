"""Reading the page to someone who cannot read: where they are, and the main thing to tap."""

from collections.abc import Iterator

from chasebox.core.words import series, tr, translated
from chasebox.draw.markup import Node
from chasebox.draw.scene import tap_action
from chasebox.table.ui.actions import within_reach
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.sheet import Sheet
from chasebox.table.ui.shell import Shell


class Narrator:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._place: Screen | Sheet | None = None
        self._button = ""

    def follow(self, screen: Screen, page: Node) -> None:
        shell = self._shell
        is_asked, shell.wants_repeat = shell.wants_repeat, False
        if not shell.reads_aloud:
            self._place = None
            return
        place, button = shell.sheet or screen, _main_button(page)
        is_new = is_asked or place is not self._place
        if is_new and (words := translated(place.spoken)) and words not in shell.reading:
            # A voice would run a title into what follows.
            shell.reading.append(f"{words}." if words[-1].isalnum() else words)
        if button and (is_new or button != self._button):
            shell.reading.append(tr("The bright button says: {label}.", label=button))
        self._place, self._button = place, button


def _main_button(page: Node) -> str:
    """Not one that is part of a move, which the prompt tells of."""
    for node in within_reach(page):
        attributes = node.attributes
        is_main = {"primary", "entry"}.intersection(attributes.get("class", "").split())
        is_part_of_a_move = attributes.get("data-act", "").startswith(tap_action(""))
        if is_main and not is_part_of_a_move and "aria-disabled" not in attributes:
            return translated(attributes.get("aria-label") or series([*_texts_of(node)]))
    return ""


def _texts_of(node: Node) -> Iterator[str]:
    for each in node.children:
        yield from [each] if isinstance(each, str) else _texts_of(each)
