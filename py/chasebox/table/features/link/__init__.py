"""Playing with friends by link."""

from chasebox.table.features.link.driver import LinkDriver
from chasebox.table.features.link.screen import LinkPlay
from chasebox.table.store.open_game import OpenGame
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    driver = LinkDriver(
        OpenGame(services.library, address.first), services.shell, services.settings
    )
    return LinkPlay(services, driver, address)
