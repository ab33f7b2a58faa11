"""People's portraits, and the chips that they are chosen by."""

from collections.abc import Callable
from functools import cache, partial

from chasebox.core.errors import ChaseboxError
from chasebox.core.words import phrase, tr, tr_in, translated
from chasebox.draw.colours import COLOURS
from chasebox.draw.markup import Attribute, Child, Node, h
from chasebox.table.players import seating
from chasebox.table.store.people import PORTRAITS, Person
from chasebox.table.ui.actions import Action, Edit
from chasebox.table.ui.controls import row, segments, submit, text_box
from chasebox.table.ui.icons import icon
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Sheet

_LABELS = {
    "cat": phrase("Cat"),
    "bear": phrase("Bear"),
    "rabbit": phrase("Rabbit"),
    "owl": phrase("Owl"),
    "frog": phrase("Frog"),
    "fox": phrase("Fox"),
    "mouse": phrase("Mouse"),
    "panda": phrase("Panda"),
}
_INK, _CREAM = "#1b2437", "#fff8ea"


def _discs(x: float, y: float, radius: float) -> str:
    """Two, mirrored."""
    arcs = f"a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0z"
    return f"M{x - radius} {y}{arcs}M{-x - radius} {y}{arcs}"


# The fur's colour, the ears behind the head, and the markings on it.
_FACES = {
    "cat": ("#b9bfcc", "M-29-4-30-36-6-22zM29-4 30-36 6-22z", _discs(6, 17, 8)),
    "bear": ("#a9744a", _discs(23, -21, 12), _discs(3, 17, 12)),
    "rabbit": (_CREAM, "M-22-12C-34-56-2-56-4-16zM22-12C34-56 2-56 4-16z", ""),
    "owl": ("#8d7a68", "M-30 0-29-32-8-22zM30 0 29-32 8-22z", _discs(13, 1, 13)),
    "frog": ("#9bd45c", _discs(16, -20, 13), _discs(16, -20, 8)),
    "fox": (
        "#ef8a35",
        "M-30-2-33-38-5-22zM30-2 33-38 5-22z",
        "M-30 8Q-8 6 0 18Q8 6 30 8Q24 32 0 33Q-24 32-30 8z",
    ),
    "mouse": ("#e3cfc6", _discs(25, -21, 17), ""),
    "panda": (_CREAM, "", ""),
}


def portrait(person: Person) -> Node:
    return h(
        "svg",
        face(person.portrait),
        viewBox="-54 -54 108 108",
        aria_hidden="true",
        class_=f"avatar {person.colour}",
    )


@cache
def face(name: str) -> Node:
    """SVG within a radius of 50, on the colour of the element around it."""
    fur, ears, markings = _FACES[name]
    outline: dict[str, Attribute] = {
        "stroke": _INK,
        "stroke_width": 2.5,
        "stroke_linejoin": "round",
    }
    is_panda, eyes = name == "panda", (16, -20) if name == "frog" else (13, 1)
    return h(
        "g",
        h("circle", r=50, class_="portrait-ground"),
        h(
            "path",
            d=_discs(23, -21, 11) if is_panda else ears,
            fill=_INK if is_panda else fur,
            **outline,
        ),
        h("ellipse", cy=5, rx=32, ry=29, fill=fur, **outline),
        h("path", d=_discs(13, 1, 9) if is_panda else markings, fill=_INK if is_panda else _CREAM),
        h("path", d=_discs(*eyes, 4), fill=_CREAM if is_panda else _INK),
        h("path", d="M-5 11h10l-5 7z", fill="#e8a020" if name == "owl" else _INK),
        None
        if name == "owl"
        else h("path", d="M-9 21q9 7 18 0", fill="none", stroke_linecap="round", **outline),
    )


def chip(label: str, picture: Node, act: Action, **more: Attribute) -> Node:
    """A picture over a name."""
    content = picture, h("span", label, dir="auto")
    return h("button", content, type="button", id=f"do-{act}", class_="chip", data_act=act, **more)


def person_chip(person: Person, act: Action, **more: Attribute) -> Node:
    return chip(person.name, portrait(person), act, **more)


def looks(person: Person, change: Callable[[Person], object]) -> Child:
    """The controls for a colour and a portrait."""
    colour = Edit("colour", lambda value: change(person._replace(colour=value)))
    animal = Edit("face", lambda value: change(person._replace(portrait=value)))
    names = (
        *(tr_in("a colour", "Blue"), tr_in("a colour", "Yellow")),
        *(tr("Red"), tr("Green"), tr("Purple"), tr("Pink")),
    )
    dots = {name: h("circle", r=44, class_=f"portrait-ground {name}") for name in COLOURS}
    faces = {name: face(name) for name in PORTRAITS}
    return h(
        "div",
        segments(tr("Colour"), colour, dict(zip(COLOURS, names, strict=True)), person.colour, dots),
        segments(tr("Portrait"), animal, _LABELS, person.portrait, faces),
        class_=f"looks {person.colour}",
    )


def name_box(edit: Edit, name: str) -> Node:
    label = tr("Name")
    return text_box(
        label,
        edit,
        name,
        placeholder=label,
        maxlength=seating.SHOWN_NAME_LENGTH,
        autocapitalize="words",
        enterkeyhint="done",
        dir="auto",
    )


class NewPerson(Sheet):
    title = phrase("Add a person")

    def __init__(self, services: Services, then: Callable[[Person], object]) -> None:
        self._shell, self._people, self._then = services.shell, services.people, then
        self._person, self._trouble = services.people.newcomer(), ""

    def body(self) -> Child:
        return h(
            "form",
            name_box(Edit("person-name", self._type), self._person.name),
            h("p", self._trouble, role="alert", class_="callout") if self._trouble else None,
            looks(self._person, self._change),
            row(submit(tr("Add"))),
            class_="stack",
            data_submit=Action("add-person:done", self._add),
        )

    def _change(self, person: Person) -> None:
        self._person, self._trouble = person, ""

    def _type(self, name: str) -> None:
        self._change(self._person._replace(names=(name,)))

    def _add(self) -> None:
        try:
            person = self._people.add(self._person)
        except ChaseboxError as error:
            self._trouble = translated(error)
            return
        self._shell.sheet = None
        self._then(person)


def add_chip(services: Services, then: Callable[[Person], object]) -> Node:
    opening = services.shell.opening("add-person", partial(NewPerson, services, then))
    return chip(tr("Add"), icon("plus"), opening, aria_label=tr("Add a person"))
