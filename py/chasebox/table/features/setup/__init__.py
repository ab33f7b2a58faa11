"""Setting up a game."""

from chasebox.bots import ladder
from chasebox.core.registry import find
from chasebox.table.features.setup.choosing import Choosing
from chasebox.table.features.setup.screen import Setup
from chasebox.table.session.new_game import SetupForm
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Address, Services


def screen_at(services: Services, address: Address) -> Screen:
    """`new/GAME`, `new/GAME/link`, or `again/GAME`, which starts as the last game did.

    `again/GAME/LEVEL` does so against that opponent.
    """
    choosing = Choosing(services, find(address.first), as_left=address.name == "again")
    if address.name == "again":
        choosing.change(SetupForm.rotate)
        if address.rest in ladder(choosing.game.id):
            choosing.change(lambda form: form.face(address.rest))
    elif address.rest != "link":
        choosing.come_home()
    elif not choosing.form.is_by_link:
        choosing.change(SetupForm.go_by_link)
        choosing.sets.choose(choosing.sets.short())
    return Setup(services, choosing, starts_at_once=address.name == "again")
