"""The ways into and out of this device's storage that several screens offer."""

from chasebox.table.store import backup
from chasebox.table.ui.actions import Action
from chasebox.table.ui.opener import Opener
from chasebox.table.ui.services import Services


def opening_file(services: Services) -> Action:
    return services.shell.opening("open", lambda: Opener(services))


def backing_up(services: Services) -> Action:
    def save_file() -> None:
        services.outbox.save_file(["chasebox", "backup"], "json", backup.write(services.library))

    return Action("backup", save_file)
