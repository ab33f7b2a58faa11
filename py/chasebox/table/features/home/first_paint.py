"""HTML to show before Python is up: built into the page, or left by the last visit."""

import json
from collections.abc import Mapping

from chasebox.draw.markup import Node, h, to_html
from chasebox.table.features.home.screen import home_page
from chasebox.table.store.storage import PAINT_KEY, Store
from chasebox.table.ui.actions import Action


def home_html() -> str:
    """The home screen of a first visit."""
    # An early tap waits for Python, and then goes to the live page's control of the same name.
    page = home_page(Action("open", lambda: None), Action("settings", lambda: None))
    return to_html(h("div", h("div", page, id="under"), class_="frame"))


def remember(store: Store, pages: Mapping[str, Node], language: str) -> None:
    """`pages` are by address."""
    html = {address: to_html(page) for address, page in pages.items()}
    store.cache(PAINT_KEY, json.dumps(html | {"language": language}))
