"""A game's rules in five pictures."""

from collections.abc import Sequence

from chasebox.core.registry import Listing
from chasebox.core.words import sentences, tr
from chasebox.draw.art import figure
from chasebox.draw.markup import Child, h
from chasebox.draw.offer import Picture
from chasebox.table.ui.actions import CLOSE
from chasebox.table.ui.controls import button
from chasebox.table.ui.sheet import Sheet


class Primer(Sheet):
    pauses = True

    def __init__(self, game: Listing, pictures: Sequence[Picture]) -> None:
        self.title = tr("How to play {game}", game=game.title)
        self.style = f"wide game-{game.id}"
        self._pictures = pictures

    @property
    def spoken(self) -> str:
        return sentences(*(picture.line for picture in self._pictures))

    def body(self) -> Child:
        leave = button(tr("Got it"), CLOSE, "tick", "primary", id="primer-close")
        return h("div", map(figure, self._pictures), leave, class_="primer")
