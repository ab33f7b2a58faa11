"""The home screen: games to go on with, and games to start."""

from collections.abc import Sequence
from typing import Protocol

from chasebox.core.registry import LISTINGS, Listing
from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.store.library import Library, StoredGame
from chasebox.table.store.settings import Settings
from chasebox.table.ui.controls import button, cover_picture, link
from chasebox.table.ui.game_card import game_card, waits_for_friend
from chasebox.table.ui.icons import icon
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.shell import Shell

CONTINUE_COUNT = 3

_OFFLINE = {
    "preparing": phrase("Getting ready to play offline\u2026"),
    "ready": phrase("Ready to play offline."),
    "update": phrase("Ready to play offline."),
    "insecure": phrase("Offline play needs an https:// address, and this one is plain http://."),
    "unsupported": phrase(
        "This browser, or its private mode, cannot keep Chasebox for offline play."
    ),
    "failed": phrase(
        "Not ready for offline play: the download did not finish. Reload to try again."
    ),
}


class Device(Protocol):
    is_ios_tab: bool

    @property
    def can_install(self) -> bool: ...


class Home(Screen):
    def __init__(self, shell: Shell, library: Library, settings: Settings, device: Device) -> None:
        self._shell, self._library = shell, library
        self._settings, self._device = settings, device

    def render(self) -> Node:
        yours, waiting, others = [], [], []
        for item in self._library.unfinished():
            save = item.save
            if (
                not (save and save.link.here)
                or save.side_line
                or set(save.link.here) == set(save.summary.people)
            ):
                others.append(item)
            elif waits_for_friend(save) and not save.link.unsent:
                waiting.append(item)
            else:
                yours.append(item)
        lists = (
            self._list("your-move", tr("Your move"), yours),
            self._list("waiting", tr("Waiting for a friend"), waiting),
            self._list("continue", tr("Continue"), others[:CONTINUE_COUNT]),
        )
        ios_hint = self._device.is_ios_tab and self._settings["ios_hint"]
        return home_page(lists, self._shell.offline_state, ios_hint, self._device.can_install)

    def _list(self, name: str, heading: str, items: Sequence[StoredGame]) -> Node | None:
        cards = [game_card(item, self._shell.now(), _send_button(item)) for item in items]
        games = h("ul", cards, class_="saves")
        return h("section", h("h2", heading), games, id=name) if items else None


def _send_button(item: StoredGame) -> Node | None:
    save = item.save
    if not save or save.side_line or not (save.finished or waits_for_friend(save)):
        return None
    if not (save.link.unsent or save.link.shared or save.step_count > save.link.received):
        return None  # nobody here has moved
    label = tr("Send") if save.link.unsent else tr("Send again")
    return h("div", button(label, f"send-game:{item.key}", "share", "tool"))


def home_page(
    lists: Child = None,
    offline_state: str = "preparing",
    ios_hint: bool = False,
    can_install: bool = False,
) -> Node:
    name = h("h1", "Chasebox", id="title", tabindex="-1")
    brand = h(
        "div",
        h("img", src="icons/icon.svg", alt="", width=56, height=56),
        h("div", name, h("p", tr("Three games of chase"))),
        class_="brand",
    )
    tools = h(
        "nav",
        link(tr("My games"), "games", "library", "tool"),
        button(tr("Open"), "open", "open", "tool"),
        button(tr("Settings"), "settings", "settings", "tool"),
    )
    games = h("ul", map(_cover, LISTINGS.values()), class_="covers")
    ready = offline_state in ("ready", "update")
    status = (icon("tick") if ready else None, h("span", _OFFLINE[offline_state]))
    return h(
        "main",
        h("header", brand, tools),
        lists,
        h("section", h("h2", tr("New game")), games, _practice(), id="new-game"),
        _ios_hint() if ios_hint else None,
        h(
            "footer",
            h("p", status, id="offline-status", data_state=offline_state),
            button(tr("Install"), "install", "file") if can_install else None,
        ),
        id="home",
        class_="page home",
    )


def _practice() -> Node:
    words = h("b", tr("Practice")), h("span", tr("A daily puzzle, and your progress"))
    return h("a", icon("learn"), h("div", words), href="#practice", class_="practice-entry")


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
    text = tr(
        "Safari erases saved games after a week without a visit. To keep them, tap Safari's Share "
        "button, then Add to Home Screen. That app has its own saves: bring games over with a "
        "backup from My games, and paste links into Open."
    )
    return h("div", h("p", text), button(tr("Got it"), "toggle:ios_hint"), class_="callout")
