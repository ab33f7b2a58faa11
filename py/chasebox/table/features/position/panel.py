"""The markup of the editor's tools and controls."""

from collections.abc import Sequence

from chasebox.core.words import tr
from chasebox.draw.editor import Control, Group, Tool
from chasebox.draw.markup import Node, classes, h
from chasebox.table.ui import controls


def palette(tools: Sequence[Tool], held: Tool | None) -> Node:
    buttons = (
        h(
            "button",
            h("svg", tool.art, viewBox="-54 -54 108 108", aria_hidden="true"),
            type="button",
            id=f"do-take:{tool.id}",
            class_="button",
            title=tool.label,
            aria_label=tool.label,
            aria_pressed=str(tool == held).lower(),
            data_act=f"take:{tool.id}",
        )
        for tool in tools
    )
    return h("div", buttons, class_="position-tools", role="group", aria_label=tr("Pieces"))


def details(groups: Sequence[Group]) -> list[Node]:
    return [_group(index, group) for index, group in enumerate(groups) if group.controls]


def _group(index: int, group: Group) -> Node:
    # The rules name a seat by its number when they refuse a position.
    seat = h("small", tr("Seat {seat}", seat=group.seat)) if group.seat else None
    return h(
        "fieldset",
        h("legend", h("bdi", group.title), seat) if group.title else None,
        h("div", map(_control, group.controls), class_="position-values"),
        h("p", group.help, class_="aside") if group.help else None,
        id=f"group-{index}",
        class_=classes(bool(group.seat) and f"seat-{group.seat}"),
    )


def _control(control: Control) -> Node:
    if control.look == "switch":
        act = f"flip:{control.id}"
        return controls.switch(control.label, act, bool(control.value))
    menu = controls.select(control.label, f"value:{control.id}", control.options, control.value)
    return h("label", h("span", control.label), menu, id=f"of-{control.id}", class_=control.look)
