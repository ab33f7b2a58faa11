"""The home screen: games to go on with, and games to start."""

from collections.abc import Sequence

from chasebox.core.registry import LISTINGS, Listing
from chasebox.draw.markup import Node, h
from chasebox.table.game_card import game_card
from chasebox.table.icons import icon
from chasebox.table.parts import Screen
from chasebox.table.widgets import button, cover_picture, link

CONTINUE_COUNT = 3

_OFFLINE = {
    "preparing": "Getting ready to play offline\u2026",
    "ready": "Ready to play offline.",
    "update": "Ready to play offline.",
    "insecure": "Offline play needs an https:// address, and this one is plain http://.",
    "unsupported": "This browser, or its private mode, cannot keep Chasebox for offline play.",
    "failed": "Not ready for offline play: the download did not finish. Reload to try again.",
}


class Home(Screen):
    def render(self) -> Node:
        app = self.app
        latest = app.library.unfinished()[:CONTINUE_COUNT]
        cards = [game_card(item, app.host.now()) for item in latest]
        return home_page(cards, app.offline_state, app.host.is_ios_tab and app.settings["ios_hint"])


def home_page(
    cards: Sequence[Node] = (), offline_state: str = "preparing", ios_hint: bool = False
) -> Node:
    brand = h(
        "div",
        h("img", src="icons/icon.svg", alt="", width=56, height=56),
        h("div", h("h1", "Chasebox", id="title", tabindex="-1"), h("p", "Three games of chase")),
        class_="brand",
    )
    tools = h(
        "nav",
        link("My games", "games", "library", "tool"),
        button("Open", "open", "open", "tool"),
        button("Settings", "settings", "settings", "tool"),
    )
    resume = h("section", h("h2", "Continue"), h("ul", cards, class_="saves"), id="continue")
    games = h("ul", map(_cover, LISTINGS.values()), class_="covers")
    ready = offline_state in ("ready", "update")
    status = (icon("tick") if ready else None, h("span", _OFFLINE[offline_state]))
    return h(
        "main",
        h("header", brand, tools),
        resume if cards else None,
        h("section", h("h2", "New game"), games, id="new-game"),
        _ios_hint() if ios_hint else None,
        h("p", status, id="offline-status", data_state=offline_state),
        id="home",
        class_="page home",
    )


def _cover(game: Listing) -> Node:
    return h(
        "li",
        h(
            "a",
            cover_picture(game),
            h("div", h("h3", game.title), h("p", game.tagline), h("small", game.players)),
            href=f"#new/{game.id}",
            class_="cover",
        ),
    )


def _ios_hint() -> Node:
    text = (
        "Safari erases saved games after a week without a visit. To keep them, tap Safari's Share "
        "button, then Add to Home Screen. That app has its own saves: bring games over with a "
        "backup from My games, and paste links into Open."
    )
    return h("div", h("p", text), button("Got it", "toggle:ios_hint"), class_="callout")
