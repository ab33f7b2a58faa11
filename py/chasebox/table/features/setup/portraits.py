"""A seat's first choice, such as its creature, made by picture."""

from chasebox.core.game import Seat
from chasebox.draw.markup import Child, Node, h
from chasebox.table.features.setup.form import SetupForm
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.ui.controls import segments
from chasebox.table.ui.sheet import Sheet


class Portraits(Sheet):
    def __init__(self, form: SetupForm, seat: Seat) -> None:
        self._form, self._seat = form, seat
        self._choice = form.presenter.seat_choices[0]
        self._onlooker = Viewpoint(form.match())
        self.title, self.style = self._onlooker.names[seat - 1], f"game-{form.listing.id}"

    def body(self) -> Child:
        choice, seat = self._choice, self._seat
        pictures = {value: self._picture(value) for value in choice.options}
        act, chosen = f"portrait:{choice.tag}:{seat}", self._form.chosen(choice, seat)
        options = segments(choice.label, act, choice.options, chosen, pictures)
        return h("div", options, class_=f"portraits seat-{seat}")

    def _picture(self, value: str) -> Node:
        view, context = self._onlooker.view(0), self._onlooker.context(0)
        tags = {**context.tags, f"{self._choice.tag}{self._seat}": value}
        return self._form.presenter.seat_card(view, self._seat, context._replace(tags=tags)).icon
