"""A dialog over a screen. There is at most one."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from chasebox.core.words import sentences, tr
from chasebox.draw.markup import Child, Node, classes, h
from chasebox.table.ui.actions import CLOSE, Action
from chasebox.table.ui.controls import button, row


class Sheet(ABC):
    title = ""
    style = ""
    pauses = False  # the game behind it waits

    @abstractmethod
    def body(self) -> Child: ...

    @property
    def spoken(self) -> str:
        """For someone who cannot read. Anyone in the room may hear it."""
        return self.title

    def closed(self) -> None:  # noqa: B027
        """In whichever way: by a button, Escape, Back, or another sheet."""

    def render(self) -> Node:
        heading = h("h2", self.title, id="sheet-title", tabindex="-1")
        close = button(tr("Close"), CLOSE, "close", "tool bare")
        return h(
            "div",
            h("div", class_="scrim", data_act=CLOSE),
            h(
                "div",
                h("div", heading, close, class_="bar"),
                h("div", self.body(), class_="sheet-body", tabindex="0"),
                class_=classes("sheet", self.style),
                role="dialog",
                aria_modal="true",
                aria_labelledby="sheet-title",
            ),
            id=f"sheet-{type(self).__name__}",
            class_="sheet-layer",
        )


class Message(Sheet):
    """A sheet whose content is fixed when it opens."""

    def __init__(self, title: str, *content: Child, style: str = "") -> None:
        self.title, self.style = title, style
        self._content = h("div", content, class_="prose")

    def body(self) -> Child:
        return self._content


class Choices(Message):
    """A few words that must be heard, and the answers to them."""

    pauses = True

    def __init__(self, title: str, text: str, answers: Child) -> None:
        super().__init__(title, h("p", text), answers)
        self._text = text

    @property
    def spoken(self) -> str:
        return sentences(self.title, self._text)


class Question(Choices):
    """Asks before something that is hard to take back. `act` is the action that says yes."""

    def __init__(self, title: str, text: str, yes: str, act: Action, no: str = "") -> None:
        answers = row(
            button(no or tr("Keep playing"), CLOSE, id="keep-playing"),
            button(yes, act.closing(), style="primary"),
        )
        super().__init__(title, text, answers)


class Panel(Sheet):
    """A sheet that is drawn afresh each time, so that it never shows an earlier viewer's view."""

    def __init__(self, title: str, content: Callable[[], Child], style: str = "") -> None:
        self.title, self.style, self._content = title, style, content

    def body(self) -> Child:
        return h("div", self._content(), class_="prose")
