"""HTML to show before Python is up: built into the page, or left by the last visit."""

import json
from typing import TYPE_CHECKING

from chasebox.draw.markup import h, to_html
from chasebox.table.screens.home import Home, home_page
from chasebox.table.store import PAINT_KEY

if TYPE_CHECKING:
    from chasebox.table.app import App


def home_html() -> str:
    """The home screen of a first visit."""
    return to_html(h("div", h("div", home_page(), id="under"), class_="frame"))


def remember(app: "App") -> None:
    paints = {"": Home(app).render()}
    if paint := app.screen.first_paint():
        paints[f"#{app.fragment}"] = paint
    html = {address: to_html(app.frame(node, bare=True)) for address, node in paints.items()}
    app.store.set_if_room(PAINT_KEY, json.dumps(html))
