"""Bringing the DOM in line with new markup, by touching only what differs.

Elements stay where they can, so that focus, drags and animations survive. The comparing is done
on Python values, where art that was cached is the same object and costs nothing.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias, cast

from chasebox.draw.markup import Node, to_html

Key: TypeAlias = tuple[str, str | int]


def patch(element: Any, old: Node, new: Node) -> None:
    if old.attributes != new.attributes:
        _patch_attributes(element, old.attributes, new.attributes)
    if old.children == new.children:
        return
    if len(new.children) == 1 and isinstance(new.children[0], str):
        element.textContent = new.children[0]
    elif str in map(type, old.children + new.children):
        element.innerHTML = to_html(*new.children)
    else:
        _patch_children(element, cast("list[Node]", old.children), cast("list[Node]", new.children))


def _patch_attributes(element: Any, old: dict[str, str], new: dict[str, str]) -> None:
    for name in old.keys() - new.keys():
        element.removeAttribute(name)
    for name, value in new.items():
        if old.get(name) != value:
            element.setAttribute(name, value)
            # Once a control has been used, only its property sets what it shows.
            if name == "value" and str(element.value) != value:
                element.value = value
            elif name == "selected":
                element.selected = True


def _patch_children(parent: Any, old: Sequence[Node], new: Sequence[Node]) -> None:
    if _outline(old) != _outline(new):
        old_keys, new_keys = _keys(old), _keys(new)
        if set(old_keys).isdisjoint(new_keys):
            parent.innerHTML = to_html(*new)
            return
        _rearrange(parent, old_keys, new_keys, new)
        old_by_key = dict(zip(old_keys, old, strict=True))
        old = [old_by_key.get(key, node) for key, node in zip(new_keys, new, strict=True)]
    children = parent.children
    for index, (before, node) in enumerate(zip(old, new, strict=True)):
        if before is not node and before != node:
            patch(children[index], before, node)


def _rearrange(parent: Any, old_keys: list[Key], new_keys: list[Key], new: Sequence[Node]) -> None:
    children, wanted = parent.children, set(new_keys)
    for index in reversed(range(len(old_keys))):
        if old_keys[index] not in wanted:
            children.item(index).remove()
    present = [key for key in old_keys if key in wanted]
    kept = set(present)
    index = 0
    while index < len(new_keys):
        key, end = new_keys[index], index + 1
        if key not in kept:
            while end < len(new_keys) and new_keys[end] not in kept:
                end += 1
            html = to_html(*new[index:end])
            if index:
                children.item(index - 1).insertAdjacentHTML("afterend", html)
            else:
                parent.insertAdjacentHTML("afterbegin", html)
            present[index:index] = new_keys[index:end]
        elif present[index] != key:
            source = present.index(key)
            parent.insertBefore(children.item(source), children.item(index))
            present.insert(index, present.pop(source))
        index = end


def _outline(nodes: Sequence[Node]) -> list[tuple[str, str | None]]:
    return [(tag, attributes.get("id")) for tag, attributes, _ in nodes]


def _keys(nodes: Sequence[Node]) -> list[Key]:
    """An element is known by its id, or else by its place among those of its tag without one."""
    counts: dict[str, int] = {}
    keys: list[Key] = []
    seen_ids: set[str] = set()
    for tag, attributes, _ in nodes:
        element_id = attributes.get("id")
        if element_id is None or element_id in seen_ids:
            counts[tag] = counts.get(tag, 0) + 1
            keys.append((tag, counts[tag]))
        else:
            seen_ids.add(element_id)
            keys.append((tag, element_id))
    return keys
