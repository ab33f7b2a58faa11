"""What surrounds every screen: the address, the sheet, notices, speech, sound and timers."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from chasebox.core.words import tr, translated
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Motion
from chasebox.draw.sound import Sound
from chasebox.table import jobs
from chasebox.table.host import Cancel, Host
from chasebox.table.jobs import Answer, Job
from chasebox.table.store.people import People, Person
from chasebox.table.store.settings import Settings
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button
from chasebox.table.ui.icons import icon
from chasebox.table.ui.sheet import Sheet

NOTICE_SECONDS = 8
_BYTES_READ_A_SECOND = 16
_LONGEST_READING_SECONDS = 5


class Shell:
    def __init__(
        self,
        host: Host,
        settings: Settings,
        people: People,
        run: Callable[[Callable[[], object]], None],
        show_address: Callable[[str], None],
    ) -> None:
        self._host, self._settings, self._people = host, settings, people
        self.run = run  # does something and draws, whichever screen is showing by then
        self._show_address = show_address
        self._visit = 0
        self.fragment = ""
        self.offline_state = "preparing"
        self.has_board = False
        self.present: Sequence[Person] = ()  # those whose helps count on this screen
        self._stale_notice: Toast | None = None
        self._sheet: Sheet | None = None
        self.notice: Toast | None = None
        # For the next drawing:
        self.speech: list[str] = []
        self.reading: list[str] = []  # the part of it that anyone in the room may hear
        self.wants_repeat = False  # of what the voice last said to do
        self.motions: list[Motion] = []

    @property
    def sheet(self) -> Sheet | None:
        return self._sheet

    @sheet.setter
    def sheet(self, sheet: Sheet | None) -> None:
        old, self._sheet = self._sheet, sheet
        if old and old is not sheet:
            old.closed()

    def opening(self, name: str, make: Callable[[], Sheet]) -> Action:
        """The action that opens a sheet."""

        def open_sheet() -> None:
            self.notice, self.sheet = None, make()

        return Action(name, open_sheet)

    @property
    def pace(self) -> float:
        return self._settings.pace

    def now(self) -> float:
        return self._host.now()

    def go(self, fragment: str, replace: bool = False) -> None:
        self._host.go_to(fragment, replace)
        self._show_address(fragment)

    def reopen(self) -> None:
        self.go(self.fragment, replace=True)

    def correct_address(self, fragment: str) -> None:
        """Without leaving the screen."""
        if fragment != self.fragment:
            self.fragment = fragment
            self._host.go_to(fragment, replace=True)

    def clear(self) -> None:
        """A screen is left, and all that it has set going lapses."""
        self._visit += 1
        self.present = self._people.seated()
        self.has_board = False
        self.stop_thinking()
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

    def think(
        self,
        job: Job[Answer],
        answered: Callable[[Answer], object],
        failed: Callable[[], object],
        progressed: Callable[[float], object] | None = None,
    ) -> None:
        """In the worker, in place of any job that it has."""
        self._host.thinker.ask(
            jobs.encoded(job),
            self.callback(lambda text: answered(jobs.decoded(text))),
            self.callback(failed),
            self.callback(progressed) if progressed else lambda share: None,
        )

    def stop_thinking(self) -> None:
        self._host.thinker.cancel()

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

    def dismiss_notice(self) -> None:
        self.notice = None

    def drop_stale_notice(self) -> None:
        if self.notice is self._stale_notice:
            self.notice = None

    def say(self, text: str, aloud: bool = True) -> None:
        """For screen readers; if `aloud`, for the device's own voice too, where that is on."""
        self.speech.append(translated(text))
        if aloud and self.reads_aloud:
            self.reading.append(self.speech[-1])

    @property
    def reads_aloud(self) -> bool:
        return self.is_wanted("aloud") and self._host.has_voice()

    def is_wanted(self, help_name: str) -> bool:
        """By anyone who is present, or with nobody known, by the device."""
        listeners: Sequence[Person | None] = self.present or [None]
        return any(self._people.wants(person, help_name) for person in listeners)

    def set_help(self, help_name: str, is_on: bool) -> None:
        """For the device, and for everyone present who has a choice of their own."""
        self._settings[help_name] = is_on
        self.present = [
            self._people.keep(person._replace(helps=person.helps | {help_name: is_on}))
            if help_name in person.helps
            else person
            for person in self.present
        ]

    def repeat(self) -> None:
        self.hush()
        self.wants_repeat = True

    def reading_seconds(self) -> float:
        """About how long the voice will need. In bytes, a Chinese sign is as long as a syllable."""
        size = sum(len(text.encode()) for text in self.reading)
        return min(size / _BYTES_READ_A_SECOND, _LONGEST_READING_SECONDS)

    def hush(self) -> None:
        self.reading.clear()
        self._host.hush()

    def sound(self, sound: Sound, delay: float = 0) -> None:
        if sound and self._settings["sound"]:
            self._host.play_sound(sound, delay)

    def finish_animations(self) -> None:
        self._host.finish_animations()


class Toast(NamedTuple):
    text: str
    action: Node | None

    def render(self, dismiss: Callable[[], None]) -> Node:
        close = button(tr("Dismiss"), Action("dismiss", dismiss), "close", "tool bare")
        text = h("p", self.text)
        return h("aside", text, self.action, close, id="notice", aria_label=tr("Notice"))


def strip(name: str, symbol: str, text: str, *actions: Node) -> Node:
    content = (icon(symbol), h("p", text, role="status"), actions)
    return h("aside", content, id=f"strip-{name}", class_="strip", aria_label=text)
