"""Actions that work on every screen."""

from chasebox.core.registry import find
from chasebox.core.words import tr
from chasebox.table.features.library.opener import Opener
from chasebox.table.host import Host
from chasebox.table.players import seating
from chasebox.table.session.post import Post
from chasebox.table.session.referee import Referee
from chasebox.table.store import backup
from chasebox.table.store.library import Library
from chasebox.table.store.open_game import OpenGame
from chasebox.table.store.settings import Settings
from chasebox.table.ui.about import about, rules_sheet
from chasebox.table.ui.launcher import Launcher
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.play.share import send
from chasebox.table.ui.preferences import Preferences
from chasebox.table.ui.shell import Shell


class Commands:
    def __init__(
        self,
        host: Host,
        shell: Shell,
        library: Library,
        settings: Settings,
        outbox: Outbox,
        launcher: Launcher,
    ) -> None:
        self._host, self._shell, self._library = host, shell, library
        self._settings, self._outbox, self._launcher = settings, outbox, launcher

    def on_close(self, _: str) -> None:
        self._shell.sheet = None

    def on_dismiss(self, _: str) -> None:
        self._shell.notice = None

    def on_update(self, _: str) -> None:
        if self._library.has_unsaved_games:
            self._shell.notify(tr("Updating reloads the page, and would lose what is not saved."))
        else:
            self._host.apply_update()

    def on_hide_update(self, _: str) -> None:
        self._shell.hides_update = True

    def on_install(self, _: str) -> None:
        self._host.install()

    def on_rules(self, game_id: str) -> None:
        listing = find(game_id)
        self._shell.sheet = rules_sheet(listing, seating.presenter_of(listing).rules())

    def on_about(self, _: str) -> None:
        self._shell.sheet = about()

    def on_settings(self, _: str) -> None:
        self._shell.sheet = Preferences(self._settings, self._host.languages())

    def on_open(self, _: str) -> None:
        self._shell.sheet = Opener(
            self._shell, self._library, self._launcher.open_match, self._host.prepare_decoding
        )

    def on_set(self, argument: str) -> None:
        name, _, value = argument.partition(":")
        self._settings[name] = value
        self._host.set_theme(self._settings["theme"])

    def edit_language(self, _: str, language: str) -> None:
        """A page has one language for as long as it runs."""
        self._settings["language"] = language
        if self._library.has_unsaved_games or self._settings.is_unsaved:
            self._shell.notify(tr("The language cannot change while storage is full or blocked."))
        else:
            self._host.reload()

    def on_toggle(self, argument: str) -> None:
        name = argument.partition(":")[0]  # the rest tells two controls of one setting apart
        self._settings[name] = not self._settings[name]
        if name == "aloud":  # iOS lets a voice start only from a tap
            self._shell.hush()
            self._shell.say(tr("Read aloud"))

    def on_backup(self, _: str) -> None:
        self._outbox.save_file(["chasebox", "backup"], "json", backup.write(self._library))

    def on_send_game(self, key: str) -> None:
        """From a list, without opening it."""
        send(Post(Referee(OpenGame(self._library, key), self._settings)), self._outbox)
