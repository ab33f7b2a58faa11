"""The people of this device: their names, looks and helps."""

from chasebox.core.registry import LISTINGS
from chasebox.table.features.people.screen import Everyone, PersonPage
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    """`people`, or `people/ID` and perhaps the address to go back to."""
    for game in LISTINGS.values():
        services.people.adopt(game)
    person = services.people.get(address.first)
    return PersonPage(services, person, address.rest) if person else Everyone(services)
