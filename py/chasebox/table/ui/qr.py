"""A QR code as a picture."""

from itertools import groupby

from chasebox.core.words import tr
from chasebox.draw.markup import Node, h

#: Beyond this the squares are too small for a camera to read off a phone.
LONGEST_QR_LINK = 1200
_QUIET_ZONE = 4


def qr_picture(rows: list[list[bool]]) -> Node:
    runs = []
    for y, squares in enumerate(rows, _QUIET_ZONE):
        x = _QUIET_ZONE
        for dark, run in groupby(squares):
            width = len(list(run))
            if dark:
                runs.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    size = len(rows) + 2 * _QUIET_ZONE
    return h(
        "svg",
        h("rect", width=size, height=size, fill="#fff"),
        h("path", d="".join(runs)),
        viewBox=f"0 0 {size} {size}",
        shape_rendering="crispEdges",
        role="img",
        aria_label=tr("QR code of the link"),
    )
