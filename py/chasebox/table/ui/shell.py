"""What surrounds every screen: the address, the sheet, the notice, speech, sound and timers."""

from collections.abc import Callable
from typing import Any

from chasebox.core.words import translated
from chasebox.draw.markup import Node
from chasebox.draw.scene import Motion
from chasebox.table.host import Cancel, Host
from chasebox.table.store.settings import Settings
from chasebox.table.ui.notices import Toast
from chasebox.table.ui.sheet import Sheet

NOTICE_SECONDS = 8
_BYTES_READ_A_SECOND = 16
_LONGEST_READING_SECONDS = 5


class Shell:
    def __init__(
        self,
        host: Host,
        settings: Settings,
        run: Callable[[Callable[[], object]], None],
        show_address: Callable[[str], None],
    ) -> None:
        self._host, self._settings = host, settings
        self.run = run  # does something and draws, whichever screen is showing by then
        self._show_address = show_address
        self._visit = 0
        self.fragment = ""
        self.offline_state = "preparing"
        self.hides_update = self.has_board = False
        self._stale_notice: Toast | None = None
        self.sheet: Sheet | None = None
        self.notice: Toast | None = None
        # For the next drawing:
        self.speech: list[str] = []
        self.reading: list[str] = []  # the part of it that anyone in the room may hear
        self.motions: list[Motion] = []

    @property
    def pace(self) -> float:
        return self._settings.pace

    def now(self) -> float:
        return self._host.now()

    def go(self, fragment: str, replace: bool = False) -> None:
        self._host.go_to(fragment, replace)
        self._show_address(fragment)

    def correct_address(self, fragment: str) -> None:
        """Without leaving the screen."""
        if fragment != self.fragment:
            self.fragment = fragment
            self._host.go_to(fragment, replace=True)

    def clear(self) -> None:
        """A screen is left, and all that it has set going lapses."""
        self._visit += 1
        self.has_board = False
        self._host.thinker.cancel()
        self.sheet = self.notice = None
        self.motions.clear()
        self.hush()

    def callback(self, work: Callable[..., object]) -> Callable[..., None]:
        """`work`, fit to be called by the host later. It lapses when the screen is left."""
        visit = self._visit

        def call(*values: Any) -> None:
            if visit == self._visit:
                self.run(lambda: work(*values))

        return call

    def later(self, seconds: float, work: Callable[[], object]) -> Cancel:
        return self._host.later(seconds, self.callback(work))

    def notify(self, text: str, action: Node | None = None, lasting: bool = False) -> None:
        """A message that passes by itself, unless it is `lasting`."""
        self.notice = notice = Toast(text, action)
        self.say(text)

        def expire() -> None:
            self._stale_notice = notice
            if not self.has_board:  # which would shift under a finger: it waits for the next step
                self.drop_stale_notice()

        if not lasting:
            self.later(NOTICE_SECONDS, expire)

    def drop_stale_notice(self) -> None:
        if self.notice is self._stale_notice:
            self.notice = None

    def say(self, text: str, aloud: bool = True) -> None:
        """For screen readers; if `aloud`, for the device's own voice too, where that is on."""
        self.speech.append(translated(text))
        if aloud and self._settings["aloud"] and self._host.has_voice():
            self.reading.append(self.speech[-1])

    def reading_seconds(self) -> float:
        """About how long the voice will need. In bytes, a Chinese sign is as long as a syllable."""
        size = sum(len(text.encode()) for text in self.reading)
        return min(size / _BYTES_READ_A_SECOND, _LONGEST_READING_SECONDS)

    def hush(self) -> None:
        self.reading.clear()
        self._host.hush()

    def sound(self, name: str, delay: float = 0) -> None:
        if name and self._settings["sound"]:
            self._host.play_sound(name, delay)

    def finish_animations(self) -> None:
        self._host.finish_animations()
