"""The home screen: games to go on with, and games to start."""

from collections.abc import Sequence
from functools import partial

from chasebox.bots.opponents import NAMES
from chasebox.core.registry import LISTINGS, Listing
from chasebox.core.words import either, listed, phrase, tr, tr_in
from chasebox.draw.markup import Child, Node, h
from chasebox.table.players import opponents
from chasebox.table.players.seating import MOST_SEATS
from chasebox.table.store import nights
from chasebox.table.store.climb import climb_of
from chasebox.table.store.library import StoredGame
from chasebox.table.store.rule_sets import RuleSets
from chasebox.table.store.save import Save
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button, cover_picture, link
from chasebox.table.ui.game_card import game_card, waits_for_friend
from chasebox.table.ui.icons import icon
from chasebox.table.ui.opener import opening_file
from chasebox.table.ui.opponents import face
from chasebox.table.ui.portraits import portrait
from chasebox.table.ui.preferences import Preferences, toggling
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Services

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


class Home(Screen):
    def __init__(self, services: Services) -> None:
        self._services = services

    @property
    def spoken(self) -> str:
        titles = [game.title for game in LISTINGS.values()]
        return tr("Tap a picture to choose a game: {games}.", games=either(titles))

    def render(self) -> Node:
        yours, waiting, others = [], [], []
        for item in self._services.library.unfinished():
            save = item.save
            if not save or save.side_line or not _has_friends_away(save):
                others.append(item)
            elif waits_for_friend(save) and not save.link.unsent:
                waiting.append(item)
            else:
                yours.append(item)
        night = nights.latest(self._services.library)
        lists = (
            _night_under_way(night) if night.is_under_way else None,
            self._list("your-move", tr_in("games that wait for you", "Your move"), yours),
            self._list("continue", tr("Continue"), others[:CONTINUE_COUNT]),
            None if night.is_under_way else self._again(),
            self._list("waiting", tr("Waiting for a friend"), waiting),
        )
        services, host = self._services, self._services.host
        has_hint = host.is_ios_tab and services.settings["ios_hint"]
        install = button(tr("Install"), Action("install", host.install), "file")
        return home_page(
            opening_file(services),
            services.shell.opening("settings", partial(Preferences, services)),
            lists,
            services.shell.offline_state,
            _ios_hint(toggling(services, "ios_hint")) if has_hint else None,
            install if host.can_install else None,
            offers_night=not night.is_under_way,
        )

    def _again(self) -> Node | None:
        settings = self._services.settings
        if not (game := LISTINGS.get(settings["last_game"])):
            return None
        values = RuleSets(game, self._services.library, settings).setup_values()
        seats = [n for n in range(1, MOST_SEATS + 1) if str(n) <= values.get("Players", "")]
        found = (self._services.people.named(values.get(f"Player{n}", "")) for n in seats)
        people = [person for person in found if person]
        faces, names = [portrait(person) for person in people[:3]], [p.name for p in people]
        title, address = tr("Play again"), f"#again/{game.id}"
        level = opponents.faced_alone(game, values)
        if level and len(people) < 2:
            climb = climb_of("".join(names), game, self._services.library, self._services.people)
            rung = climb.next
            if rung and (level in climb.beaten or level == rung.level):
                level, title = rung.level, tr("Next opponent: {name}", name=rung.name)
                address += f"/{level}"
            else:
                names.append(NAMES[level])
            faces.append(face(level))
        about = tr("{game}: {news}", game=game.title, news=listed(names)) if names else game.title
        words = h("b", title), h("span", about)
        pictures = h("div", faces or icon("play"), class_="faces")
        return h("a", pictures, h("div", words), href=address, id="again", class_="entry")

    def _list(self, name: str, heading: str, items: Sequence[StoredGame]) -> Node | None:
        cards = [
            game_card(item, self._services.shell.now(), _send_button(self._services, item))
            for item in items
        ]
        games = h("ul", cards, class_="saves")
        return h("section", h("h2", heading), games, id=name) if items else None


def _has_friends_away(save: Save) -> bool:
    here = set(save.link.here)
    return save.summary.sealed or bool(here and here != set(save.summary.people))


def _send_button(services: Services, item: StoredGame) -> Node | None:
    save = item.save
    if not save or save.side_line or not (save.finished or waits_for_friend(save)):
        return None
    if not (save.link.unsent or save.step_count > save.link.received):
        return None  # nobody here has moved
    label = tr("Send") if save.link.unsent else tr("Send again")
    send = Action(f"send-game:{item.key}", services.shell.go, f"play/{item.key}/send")
    return h("div", button(label, send, "share", "tool"))


def home_page(
    open_file: Action,
    open_settings: Action,
    lists: Child = None,
    offline_state: str = "preparing",
    ios_hint: Child = None,
    install: Child = None,
    offers_night: bool = True,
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
        button(tr("Open"), open_file, "open", "tool"),
        button(tr("Settings"), open_settings, "settings", "tool"),
    )
    games = h("ul", map(_cover, LISTINGS.values()), class_="covers")
    more = h("div", _new_night() if offers_night else None, _practice(), class_="more-to-play")
    ready = offline_state in ("ready", "update")
    status = (icon("tick") if ready else None, h("span", _OFFLINE[offline_state]))
    return h(
        "main",
        h("header", brand, tools),
        lists,
        h("section", h("h2", tr("New game")), games, more, id="new-game"),
        ios_hint,
        h(
            "footer",
            h("p", status, id="offline-status", data_state=offline_state),
            install,
        ),
        id="home",
        class_="page home",
    )


def _night_under_way(night: nights.Night) -> Node:
    count = tr("Game {number} of {count}", number=len(night.scored) + 1, count=night.length)
    words = h("b", tr("Back to the games night")), h("span", count)
    cup = h("div", icon("cup"), class_="faces")
    return h("a", cup, h("div", words), href="#night", id="night", class_="entry")


def _new_night() -> Node:
    words = h("b", tr("Games night")), h("span", tr("Short games in a row, and a podium"))
    return h(
        "a", icon("cup"), h("div", words), href="#night/new", id="night", class_="practice-entry"
    )


def _practice() -> Node:
    words = h("b", tr("Practice")), h("span", tr("A daily puzzle, and your progress"))
    return h("a", icon("learn"), h("div", words), href="#practice", class_="practice-entry")


def _facts(game: Listing) -> Child:
    short, classic = game.minutes
    minutes = tr("{short} to {classic} minutes", short=short, classic=classic) if short else ""
    age = tr("Age {age}+", age=game.age) if game.age else ""
    return [h("span", text) for text in (game.players, minutes, age) if text]


def _cover(game: Listing) -> Node:
    return h(
        "li",
        h(
            "a",
            cover_picture(game),
            h("div", h("h3", game.title), h("p", game.tagline), h("small", _facts(game))),
            href=f"#new/{game.id}",
            class_="cover",
        ),
    )


def _ios_hint(dismiss: Action) -> Node:
    text = tr(
        "Safari erases saved games after a week without a visit. To keep them, tap Safari's Share "
        "button, then Add to Home Screen. That app has its own saves: bring games over with a "
        "backup from My games. To follow a link there, tap Open and paste it."
    )
    return h("div", h("p", text), button(tr("Got it"), dismiss), class_="callout")
