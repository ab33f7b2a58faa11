"""A scene as an SVG element."""

from chasebox.draw.markup import Attribute, Node, h, number
from chasebox.draw.scene import Box, Piece, Scene, Spot, tap_action
from chasebox.draw.shapes import at

ART_ID = "board-art"


def board(
    scene: Scene, tab_stop: str = "", window: Box | None = None, /, **attributes: Attribute
) -> Node:
    """With a `tab_stop`, Tab reaches only that spot, and the arrow keys lead to the others.

    With a `window`, only that part is in sight.
    """
    view_box = " ".join(map(number, window or (0, 0, *scene.size)))
    signs = [at((s.x, s.y), s.art, id=f"sign-{s.target}") for s in scene.spots if s.art]
    art = h(
        "g",
        h("g", scene.backdrop, class_="backdrop"),
        h("g", scene.marks),
        h("g", map(Piece.node, scene.pieces)),
        h("g", scene.overlay),
        h("g", signs),
        h("g", scene.labels),
        id=ART_ID,
        aria_hidden="true",
    )
    circles = (_target(spot, tab_stop in ("", spot.target)) for spot in scene.spots)
    targets = h("g", circles, id="spots")
    return h("svg", art, targets, viewBox=view_box, **attributes)


def picture(scene: Scene) -> Node:
    """The board alone, with no ids, so that it can share a page with others."""
    return _without_ids(board(scene._replace(spots=()), class_="picture", aria_hidden="true"))


def _target(spot: Spot, is_tab_stop: bool) -> Node:
    """The unseen circle that takes the focus."""
    return h(
        "circle",
        id=f"spot-{spot.target}",
        class_="spot",
        cx=spot.x,
        cy=spot.y,
        r=spot.radius,
        role="button",
        tabindex="0" if is_tab_stop else "-1",
        aria_label=spot.label,
        data_act=tap_action(spot.target),
    )


def _without_ids(node: Node) -> Node:
    attributes = {name: value for name, value in node.attributes.items() if name != "id"}
    children = (c if isinstance(c, str) else _without_ids(c) for c in node.children)
    return Node(node.tag, attributes, tuple(children))
