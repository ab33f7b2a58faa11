"""A live table: one device is the referee, and the others join it."""

from chasebox.table.features.live.service import Live
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    return services.lasting(Live).screen_at(address)
