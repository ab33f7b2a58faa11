"""Playing with friends by link."""

from chasebox.core.errors import LinkError
from chasebox.core.match import Match
from chasebox.core.words import phrase
from chasebox.table.features.link import rematch
from chasebox.table.features.link.driver import LinkDriver
from chasebox.table.features.link.going_on import GoingOn
from chasebox.table.features.link.lobby import Lobby
from chasebox.table.features.link.screen import LinkPlay
from chasebox.table.features.link.seats import KEYS
from chasebox.table.players import seating
from chasebox.table.session.driver import Wait
from chasebox.table.session.local import LocalDriver
from chasebox.table.store.open_game import OpenGame
from chasebox.table.ui.play.saved import SavedPlay
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    """`play/KEY/send` sends the game as it opens, and `seat/KEYS/LINK` brings a seat here."""
    key = _take_seat(services, address) if address.name == "seat" else address.first
    game = OpenGame(services.library, key)
    if not (game.save.link.here or seating.is_by_link(game.match.tags)):
        local = LocalDriver(game, services.shell, services.settings)
        screen = SavedPlay(services, local)
        services.shell.sheet = GoingOn(screen.board, local)
        return screen
    driver = LinkDriver(game, services.shell, services.settings)
    rematch.catch_up(services, driver)
    services.shell.correct_address(f"play/{key}")
    driver.sends_at_once = address.rest == "send"
    if driver.turn.wait is Wait.LOBBY:
        return Lobby(services, driver)
    return LinkPlay(services, driver, address.step_count)


def _take_seat(services: Services, address: Address) -> str:
    match, library = Match.from_link(f"#{address.rest}"), services.library
    copy = library.copy_of(match)
    if not (KEYS.fullmatch(address.first) and copy.save.summary.sealed):
        raise LinkError(
            phrase("This link was cut or altered on its way. Ask for it to be sent again.")
        )
    copy.save = copy.save.having(copy.save.link._replace(keys=tuple(address.first.split("-"))))
    game = OpenGame(library, library.take(copy).key)
    game.save = game.save.having(game.save.link._replace(has_moved=False, may_be_old=False))
    game.store()
    return game.key
