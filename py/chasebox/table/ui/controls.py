"""Controls that many screens use."""

from collections.abc import Mapping

from chasebox.bots.opponents import NAMES
from chasebox.core.registry import Listing
from chasebox.core.words import tr, tr_in
from chasebox.draw.markup import Attribute, Child, Node, classes, h
from chasebox.table.ui.actions import Action, Edit
from chasebox.table.ui.icons import icon


def button(
    label: str,
    act: Action,
    symbol: str = "",
    style: str = "",
    enabled: bool = True,
    **more: Attribute,
) -> Node:
    """A button that is not enabled keeps the focus, and its action may still say why not."""
    return h(
        "button",
        _face(label, symbol, style),
        type="button",
        class_=classes("button", style),
        data_act=act,
        aria_disabled=None if enabled else "true",
        **{"id": f"do-{act}", **more},
    )


def link(label: str, fragment: str, symbol: str = "", style: str = "", **more: Attribute) -> Node:
    face = _face(label, symbol, style)
    return h("a", face, href=f"#{fragment}", class_=classes("button", style), **more)


def _face(label: str, symbol: str, style: str) -> list[Node | None]:
    label_class = "visually-hidden" if "bare" in style else None
    return [icon(symbol) if symbol else None, h("span", label, class_=label_class)]


def submit(label: str, style: str = "primary") -> Node:
    return h("button", label, type="submit", class_=classes("button", style))


def row(*children: Child) -> Node:
    return h("div", children, class_="row")


def switch(label: str, act: Action, on: bool, symbol: str = "") -> Node:
    return h(
        "button",
        icon(symbol) if symbol else None,
        h("span", label),
        h("span", class_="knob"),
        type="button",
        id=f"do-{act}",
        class_="switch",
        role="switch",
        aria_checked=str(on).lower(),
        data_act=act,
    )


def segments(
    label: str,
    choose: Edit,
    options: Mapping[str, str],
    chosen: str,
    pictures: Mapping[str, Node] | None = None,
) -> Node:
    """A row of buttons that does what a `select` would."""
    buttons = []
    for value, text in options.items():
        act = Action(f"{choose}:{value}", choose.run, value)
        each = button(text, act, style="segment", aria_pressed=str(value == chosen).lower())
        if pictures and value in pictures:
            each = each._replace(children=(avatar(pictures[value]), *each.children))
        buttons.append(each)
    return h("fieldset", h("legend", label), h("div", buttons, class_="segments"))


def select(label: str, edit: Edit, options: Mapping[str, str], chosen: str) -> Node:
    items = (h("option", text, value=v, selected=v == chosen) for v, text in options.items())
    return h("select", items, id=f"edit-{edit}", aria_label=label, data_edit=edit)


def text_box(label: str, edit: Edit, value: str, tag: str = "input", **more: Attribute) -> Node:
    """A box whose text the browser does not improve."""
    attributes: dict[str, Attribute] = {
        "id": f"edit-{edit}",
        "aria_label": label,
        "data_edit": edit,
        "value": value,
        "autocomplete": "off",
        "autocapitalize": "off",
        "autocorrect": "off",
        "spellcheck": "false",
    }
    return h(tag, **(attributes | more))


def text_to_copy(label: str, value: str, element_id: str) -> Node:
    """A tap selects all of it."""
    return h("input", id=element_id, aria_label=label, value=value, readonly=True, data_select=True)


def avatar(art: Node, seat: int | None = None) -> Node:
    looks = classes("avatar", seat is not None and f"seat-{seat}")
    return h("svg", art, viewBox="-54 -54 108 108", class_=looks, aria_hidden="true")


def cover_picture(game: Listing) -> Node:
    folder = game.package.rpartition(".")[2]
    return h("img", src=f"covers/{folder}.svg", alt="", width=480, height=300)


def progress_bar(label: str, share: float) -> Node:
    return h("progress", value=round(share * 100), max=100, aria_label=label)


def level_name(level: str) -> str:
    return tr("{name}, computer", name=NAMES[level])


def back_link(fragment: str) -> Node:
    return link(tr_in("to the screen before", "Back"), fragment, "back", "tool bare")


def page(
    title: str, *children: Child, class_: str = "", back: str = "", tools: Child = None
) -> Node:
    """A screen that scrolls, with a way back."""
    bar = h(
        "header",
        back_link(back),
        h("h1", title, id="title", tabindex="-1"),
        tools,
        class_="bar",
    )
    return h("main", bar, children, class_=classes("page", class_))
