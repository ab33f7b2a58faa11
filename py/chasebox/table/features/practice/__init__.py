"""Puzzles, and what has been won and solved."""

from chasebox.table.features.practice.routes import PracticeRoutes
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    return services.lasting(PracticeRoutes).screen_at(*address)
