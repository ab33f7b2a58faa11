"""Bringing the DOM in line with new markup, by touching only what differs.

Elements stay where they can, so that focus, drags and animations survive. The comparing is done
on Python values, where art that was cached is the same object and costs nothing.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias, cast

from chasebox.draw.markup import Node, to_html

Key: TypeAlias = tuple[str, str | int]


class Element:
    """An element of the page, and those of its children that have been fetched.

    They are kept because fetching one from JavaScript costs more than changing it.
    """

    __slots__ = ("_children", "_collection", "dom")

    def __init__(self, dom: Any) -> None:
        self.dom = dom
        self._collection: Any = None
        self._children: dict[int, Element] = {}

    def patch(self, old: Node, new: Node) -> None:
        if old.attributes != new.attributes:
            self._patch_attributes(old.attributes, new.attributes)
        if old.children == new.children:
            return
        if str in map(type, old.children + new.children):
            self._fill(new.children)
        else:
            self._patch_children(cast("list[Node]", old.children), cast("list[Node]", new.children))

    def _child(self, index: int) -> "Element":
        child = self._children.get(index)
        if child is None:
            if self._collection is None:
                self._collection = self.dom.children
            child = self._children[index] = Element(self._collection[index])
        return child

    def _fill(self, content: Sequence[Node | str]) -> None:
        self._children = {}
        if not content:
            self.dom.textContent = ""
        elif len(content) == 1 and isinstance(content[0], str):
            self.dom.textContent = content[0]
        else:
            self.dom.innerHTML = to_html(*content)

    def _patch_attributes(self, old: dict[str, str], new: dict[str, str]) -> None:
        dom = self.dom
        for name in old.keys() - new.keys():
            dom.removeAttribute(name)
        for name, value in new.items():
            if old.get(name) != value:
                dom.setAttribute(name, value)
                # Once a control has been used, only its property sets what it shows.
                if name == "value" and str(dom.value) != value:
                    dom.value = value
                elif name == "selected":
                    dom.selected = True

    def _patch_children(self, old: Sequence[Node], new: Sequence[Node]) -> None:
        if _outline(old) != _outline(new):
            old_keys, new_keys = _keys(old), _keys(new)
            if set(old_keys).isdisjoint(new_keys):
                self._fill(new)
                return
            self._rearrange(old_keys, new_keys, new)
            old_by_key = dict(zip(old_keys, old, strict=True))
            old = [old_by_key.get(key, node) for key, node in zip(new_keys, new, strict=True)]
        for index, (before, node) in enumerate(zip(old, new, strict=True)):
            if before is not node and before != node:
                self._child(index).patch(before, node)

    def _rearrange(self, old_keys: list[Key], new_keys: list[Key], new: Sequence[Node]) -> None:
        wanted = set(new_keys)
        for index in reversed(range(len(old_keys))):
            if old_keys[index] not in wanted:
                self._child(index).dom.remove()
        fetched = {old_keys[index]: child for index, child in self._children.items()}
        present = [key for key in old_keys if key in wanted]
        kept = set(present)

        def dom_at(index: int) -> Any:
            child = fetched.get(present[index])
            return child.dom if child else self.dom.children[index]

        index = 0
        while index < len(new_keys):
            key, end = new_keys[index], index + 1
            if key not in kept:
                while end < len(new_keys) and new_keys[end] not in kept:
                    end += 1
                html = to_html(*new[index:end])
                if index in (0, len(present)):
                    self.dom.insertAdjacentHTML("beforeend" if index else "afterbegin", html)
                else:
                    dom_at(index).insertAdjacentHTML("beforebegin", html)
                present[index:index] = new_keys[index:end]
            elif present[index] != key:
                source = present.index(key)
                self.dom.insertBefore(dom_at(source), dom_at(index))
                present.insert(index, present.pop(source))
            index = end
        self._children = {at: fetched[key] for at, key in enumerate(new_keys) if key in fetched}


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
