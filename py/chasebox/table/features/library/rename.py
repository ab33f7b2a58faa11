"""The sheet of My games: a new name for a game."""

from chasebox.core.limits import MAX_NAME_LENGTH
from chasebox.core.tags import one_line
from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, h
from chasebox.table.ui.controls import row, submit, text_box
from chasebox.table.ui.sheet import Sheet


class Rename(Sheet):
    title = phrase("Rename the game")

    def __init__(self, key: str, name: str) -> None:
        self._key, self._name = key, name

    def body(self) -> Child:
        box = text_box(tr("Name"), "name", self._name, maxlength=MAX_NAME_LENGTH, dir="auto")
        return h(
            "form", box, row(submit(tr("Rename"))), class_="stack", data_submit=f"name:{self._key}"
        )

    def edit_name(self, _: str, name: str) -> None:
        self._name = name

    @property
    def name(self) -> str:
        return one_line(self._name)[:MAX_NAME_LENGTH]
