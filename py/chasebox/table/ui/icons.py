"""Line icons on a 24 by 24 grid."""

from functools import cache

from chasebox.draw.markup import Node, h

_PATHS = {
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "first": "M18 6l-7 6 7 6M7 6v12",
    "last": "M6 6l7 6-7 6M17 6v12",
    "play": "M8 5l11 7-11 7z",
    "pause": "M8 5v14M16 5v14",
    "close": "M6 6l12 12M18 6L6 18",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "undo": "M8 4L4 8.5l4 4.5M4 8.5h10a5.5 5.5 0 0 1 0 11H8",
    "hint": "M9.5 20.5h5M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8z",
    "rules": "M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13",
    "share": "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
    "keyboard": "M3 6h18v12H3zM7 10h.1M10.3 10h.1M13.6 10h.1M17 10h.1M8 14.5h8",
    "copy": "M9 9h11v12H9zM5 15H4V3h11v2",
    "file": "M12 4v11M8 11l4 4 4-4M4 16v4h16v-4",
    "open": "M3 19V5h6l2 3h9v3M3 19l3-8h16l-3 8z",
    "qr": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20h.1M18 18h2v2",
    "text": "M5 6h14M5 10h14M5 14h14M5 18h8",
    "library": "M4 4h7v7H4zM14 4h6v7h-6zM4 14h7v6H4zM14 14h6v6h-6z",
    "settings": "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0"
    " 2 2 0 1 0-4 0",
    "chart": "M4 4v16h16M8 15l4-6 3 3 5-7",
    "dice": "M4 4h16v16H4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
    "learn": "M2 9l10-5 10 5-10 5zM6 11.5V17c4 3 8 3 12 0v-5.5",
    "edit": "M4 20l1-5L16 4l4 4L9 19z",
    "delete": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "robot": "M5 8h14v11H5zM12 8V4M9.5 13v1M14.5 13v1M2 12v3M22 12v3",
    "link": "M10 14l4-4M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2",
    "cup": "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
    "speaker": "M3 9h4l5-4v14l-5-4H3zM15.5 9q2.5 3 0 6M18.5 6q5 6 0 12",
    "note": "M9 18V5l11-2v13M9 18a2.5 2.5 0 1 1 0-.1M20 16a2.5 2.5 0 1 1 0-.1",
    "heart": "M12 20C-3 10 6 0 12 8c6-8 15 2 0 12z",
    "minus": "M6 12h12",
    "plus": "M6 12h12M12 6v12",
    "zoom": "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L21 21M8 10.5h5M10.5 8v5",
    "tick": "M5 13l4 4L19 7",
    "warning": "M12 4L2.5 20h19zM12 10v4M12 17v.1",
    "hide": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM4 20L20 4",
    "people": "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 20c1-7 13-7 14 0M16 5c4 1 4 5 0 6.5"
    "M19 15c2 1 3 3 3 5",
    "phone": "M7 3h10v18H7zM11 17.5h2",
    "flag": "M5 21V4h13l-3 4.5 3 4.5H5",
    "shuffle": "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
    "language": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
    "info": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 11v6M12 7.5v.1",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
}


@cache
def icon(name: str) -> Node:
    """`name` may be a game's own path data instead."""
    path = name if name.startswith("M") else _PATHS[name]
    return h("svg", h("path", d=path), viewBox="0 0 24 24", class_="icon", aria_hidden="true")
