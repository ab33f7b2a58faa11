"""A games night: three or five short games in a row, with a scoreboard and a podium."""

from chasebox.core.registry import LISTINGS
from chasebox.table.features.night.evening import Evening
from chasebox.table.features.night.scoreboard import Scoreboard
from chasebox.table.features.night.setup import NightSetup
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    """`night`, or `night/new`, which never takes the place of a night that is under way."""
    evening = Evening(services)
    if evening.night.is_under_way or (evening.night.scored and address.first != "new"):
        services.shell.correct_address("night")
        return Scoreboard(services, evening)
    for game in LISTINGS.values():
        services.people.adopt(game)
    return NightSetup(services, evening.night)
