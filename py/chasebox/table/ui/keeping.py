"""The ways into and out of this device's storage that several screens offer."""

from chasebox.table.features.library.opener import Opener
from chasebox.table.store import backup
from chasebox.table.ui.actions import Action
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Sheet


def opening_file(services: Services) -> Action:
    def make() -> Sheet:
        open_match, decoding = services.launcher.open_match, services.host.prepare_decoding
        return Opener(services.shell, services.library, open_match, decoding)

    return services.shell.opening("open", make)


def backing_up(services: Services) -> Action:
    def save_file() -> None:
        services.outbox.save_file(["chasebox", "backup"], "json", backup.write(services.library))

    return Action("backup", save_file)
