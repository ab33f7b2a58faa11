"""The markup of the editor's tools and controls."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from chasebox.core.words import tr
from chasebox.draw.editor import Control, Group, Tool
from chasebox.draw.markup import Node, classes, h
from chasebox.table.ui import controls
from chasebox.table.ui.actions import Action, Edit

SetValue: TypeAlias = Callable[[str, str], None]  # a control's id, and its new value


def palette(tools: Sequence[Tool], held: Tool | None, take: Callable[[str], None]) -> Node:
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
            data_act=Action(f"take:{tool.id}", take, tool.id),
        )
        for tool in tools
    )
    return h("div", buttons, class_="position-tools", role="group", aria_label=tr("Pieces"))


def details(groups: Sequence[Group], set_value: SetValue) -> list[Node]:
    return [_group(index, group, set_value) for index, group in enumerate(groups) if group.controls]


def _group(index: int, group: Group, set_value: SetValue) -> Node:
    # The rules name a seat by its number when they refuse a position.
    seat = h("small", tr("Seat {seat}", seat=group.seat)) if group.seat else None
    return h(
        "fieldset",
        h("legend", h("bdi", group.title), seat) if group.title else None,
        h("div", [_control(each, set_value) for each in group.controls], class_="position-values"),
        h("p", group.help, class_="aside") if group.help else None,
        id=f"group-{index}",
        class_=classes(bool(group.seat) and f"seat-{group.seat}"),
    )


def _control(control: Control, set_value: SetValue) -> Node:
    if control.look == "switch":
        act = Action(f"flip:{control.id}", set_value, control.id, "" if control.value else "yes")
        return controls.switch(control.label, act, bool(control.value))
    edit = Edit(f"value:{control.id}", set_value, control.id)
    menu = controls.select(control.label, edit, control.options, control.value)
    return h("label", h("span", control.label), menu, id=f"of-{control.id}", class_=control.look)
