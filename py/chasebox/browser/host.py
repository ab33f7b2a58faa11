"""The browser, as the app's Host."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import Any, TypeVar

import js

from chasebox.browser import device, language, packages
from chasebox.browser.display import Display
from chasebox.browser.install import InstallOffer
from chasebox.browser.offline import Offline
from chasebox.browser.qr import qr_rows
from chasebox.browser.sound import Sounds
from chasebox.browser.storage import LocalStorage
from chasebox.browser.voice import Voice
from chasebox.browser.worker import Thinker
from chasebox.draw.scene import Point
from chasebox.draw.sound import Sound
from chasebox.table.host import Cancel
from chasebox.table.network import Network

_T = TypeVar("_T")

_DECODER = "charset_normalizer"
_SOUND_LAG_SECONDS = 0.06


class Browser(Display):
    def __init__(
        self, on_offline_change: Callable[[str], None], redraw: Callable[[], None]
    ) -> None:
        super().__init__()
        self.storage = LocalStorage()
        self.thinker = Thinker()
        self.offline = Offline(on_offline_change)
        self.sounds = Sounds()
        self.voice = Voice(redraw)
        self.wake_lock = device.WakeLock(redraw)
        self.base_url: str = js.location.href.partition("#")[0].partition("?")[0]
        self.can_share = device.offers("share")
        self.is_ios_tab = device.is_ios_tab()
        self._install_offer = InstallOffer(redraw)
        self._tasks: set[asyncio.Future[Any]] = set()

    def now(self) -> float:
        return time.time()

    def later(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        return self._timers.later(seconds, callback)

    def go_to(self, fragment: str, replace: bool) -> None:
        self.history.go_to(fragment, replace)
        self.new_screen()

    def new_screen(self) -> None:
        js.scrollTo(0, 0)

    def has_voice(self) -> bool:
        return self.voice.exists

    def speak(self, text: str) -> None:
        self.voice.speak(text)

    def hush(self) -> None:
        self.voice.hush()

    def play_sound(self, sound: Sound, delay: float) -> None:
        # After the drawing: making the notes would only hold up the answer to a tap.
        delay_left = max(0, delay - _SOUND_LAG_SECONDS)
        self.later(_SOUND_LAG_SECONDS, lambda: self.sounds.play(sound, delay_left))

    def board_pixels(self) -> Point | None:
        board = js.document.getElementById("board")
        return (board.clientWidth, board.clientHeight) if board and board.clientHeight else None

    def keep_awake(self, awake: bool) -> None:
        self.wake_lock.want(awake)

    def ask_to_persist(self) -> None:
        device.ask_to_persist()

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        device.copy(text, done)

    def share_message(self, text: str, done: Callable[[str], None]) -> None:
        device.share(done, text=text)

    def download(self, file_name: str, text: str) -> None:
        device.download(file_name, text, self.later)

    def share_picture(self, file_name: str, source: str, failed: Callable[[], None]) -> None:
        def made(file: Any) -> None:
            if file is None:
                failed()
            else:
                device.share_file(file, self.later)

        self._in_background(device.png_file(file_name, source), made)

    def make_qr(self, text: str, done: Callable[[list[list[bool]] | None], None]) -> None:
        self._in_background(qr_rows(text), done)

    def prepare_decoding(self, done: Callable[[bool], None]) -> None:
        if _DECODER in sys.modules:
            done(True)
        else:
            self._in_background(packages.load(_DECODER), lambda module: done(module is not None))

    def has_part(self, name: str) -> bool:
        return name in packages.loaded_parts

    def load_part(self, name: str, done: Callable[[bool], None]) -> None:
        self._in_background(packages.load_part(name), lambda loaded: done(bool(loaded)))

    def make_network(self) -> Network:
        network: Network = import_module("chasebox.browser.live.network").WebRtc(self.wake_lock)
        return network

    def load_puzzles(self, done: Callable[[str | None], None]) -> None:
        fetched = js.chasebox.fetchPart("puzzles")
        self._in_background(fetched, lambda data: done(data and data.to_bytes().decode()))

    @property
    def can_install(self) -> bool:
        return self._install_offer.is_open

    def install(self) -> None:
        self._install_offer.accept()

    @property
    def language(self) -> str:
        return language.shown()

    def languages(self) -> dict[str, str]:
        return language.names()

    def reload(self) -> None:
        js.location.reload()

    def apply_update(self) -> None:
        self.offline.apply_update()

    def report_error(self, details: str) -> None:
        js.console.error(details)

    def _in_background(self, work: Awaitable[_T], done: Callable[[_T | None], None]) -> None:
        """`done` gets the result, or None after a failure."""

        def finished(task: asyncio.Future[_T]) -> None:
            self._tasks.remove(task)
            if error := task.exception():
                js.console.warn(str(error))
            done(None if error else task.result())

        task = asyncio.ensure_future(work)
        self._tasks.add(task)  # the event loop does not keep a task alive
        task.add_done_callback(finished)
