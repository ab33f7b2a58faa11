"""Bringing the DOM in line with new markup, by touching only what differs.

Elements stay where they can, so that focus, drags and animations survive. The comparing is done
on Python values, and static/dom.js makes all the changes in one call.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, TypeAlias

import js

from chasebox.draw.markup import Node, to_html

Content: TypeAlias = Sequence[Node | str]
Key: TypeAlias = tuple[str, str | None, int]
Path: TypeAlias = tuple[int, ...]  # from the root, by the place of each element among its siblings
Change: TypeAlias = tuple[str, Path, *tuple[str | int, ...]]

_change = js.chasebox.dom.change


def patch(root: Any, old: Node, new: Node) -> None:
    """Make the children of `root`, which are those of `old`, those of `new`."""
    _change(root, json.dumps([*_changes((), old, new)]))


def _changes(path: Path, old: Node, new: Node) -> Iterator[Change]:
    if old.attributes != new.attributes:
        for name in old.attributes.keys() - new.attributes.keys():
            yield "unset", path, name
        for name, value in new.attributes.items():
            if old.attributes.get(name) != value:
                yield "set", path, name, value
    if old.children == new.children:
        return
    was, now = _by_key(old.children), _by_key(new.children)
    has_text = len(was) < len(old.children) or len(now) < len(new.children)
    if was.keys().isdisjoint(now) or (has_text and _outline(old) != _outline(new)):
        yield "fill", path, to_html(*new.children)
        return
    if list(was) != list(now):
        yield from _rearranging(path, was, now)
    for index, (key, node) in enumerate(now.items()):
        if key in was and was[key] != node:
            yield from _changes((*path, index), was[key], node)


def _rearranging(path: Path, was: dict[Key, Node], now: dict[Key, Node]) -> Iterator[Change]:
    """Remove, move and add children, until they are those of `now` in its order."""
    for index, key in reversed(list(enumerate(was))):
        if key not in now:
            yield "remove", path, index
    unplaced = [key for key in was if key in now]
    placed = 0
    for are_kept, run in groupby(now, lambda key: key in was):
        if are_kept:
            for key in run:
                if distance := unplaced.index(key):
                    yield "move", path, placed + distance, placed
                unplaced.remove(key)
                placed += 1
        else:
            nodes = [now[key] for key in run]
            yield "insert", path, placed, to_html(*nodes)
            placed += len(nodes)


def _by_key(content: Content) -> dict[Key, Node]:
    """An element is known by its tag, its id if any, and how many like it come before."""
    elements = {}
    seen: dict[tuple[str, str | None], int] = {}
    for node in content:
        if isinstance(node, Node):
            kind = node.tag, node.attributes.get("id")
            seen[kind] = seen.get(kind, 0) + 1
            elements[*kind, seen[kind]] = node
    return elements


def _outline(node: Node) -> list[object]:
    """The text, and where elements stand in it. Text is never patched, only written afresh."""
    return [c if isinstance(c, str) else (c.tag, c.attributes.get("id")) for c in node.children]
