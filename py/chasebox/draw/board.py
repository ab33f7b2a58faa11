"""A scene as an SVG element."""

from functools import lru_cache

from chasebox.draw.markup import Attribute, Node, h, number
from chasebox.draw.scene import Scene, Spot, tap_action

_HIDDEN = {"aria-hidden": "true"}


def board(scene: Scene, **attributes: Attribute) -> Node:
    width, height = scene.size
    return h(
        "svg",
        h(
            "g",
            scene.backdrop,
            h("g", scene.marks),
            h("g", [piece.node() for piece in scene.pieces]),
            h("g", scene.overlay),
            aria_hidden="true",
        ),
        h("g", [_spot(spot) for spot in scene.spots]),
        viewBox=f"0 0 {number(width)} {number(height)}",
        **attributes,
    )


def picture(scene: Scene) -> Node:
    """The board alone, with no ids, so that it can share a page with others."""
    return _without_ids(board(scene._replace(spots=()), class_="picture", aria_hidden="true"))


def _spot(spot: Spot) -> Node:
    attributes, ring = _spot_parts(*spot[:-1])
    if spot.art is None:
        return Node("g", attributes, (ring,))
    art = Node(spot.art.tag, spot.art.attributes | _HIDDEN, spot.art.children)
    return Node("g", attributes, (art, ring))


@lru_cache(maxsize=256)
def _spot_parts(
    target: str, x: float, y: float, radius: float, label: str
) -> tuple[dict[str, str], Node]:
    group = h(
        "g",
        id=f"spot-{target}",
        class_="spot",
        transform=f"translate({number(x)} {number(y)})",
        role="button",
        tabindex="0",
        aria_label=label,
        data_act=tap_action(target),
    )
    return group.attributes, h("circle", r=radius, class_="spot-ring")


def _without_ids(node: Node) -> Node:
    attributes = {name: value for name, value in node.attributes.items() if name != "id"}
    children = (c if isinstance(c, str) else _without_ids(c) for c in node.children)
    return Node(node.tag, attributes, tuple(children))
