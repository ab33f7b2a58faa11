"""What the app needs from a browser. Tests give it a stand-in."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol, TypeAlias

from chasebox.draw.markup import Node
from chasebox.draw.scene import Motion, Point
from chasebox.draw.sound import Sound
from chasebox.table.network import Network

Cancel: TypeAlias = Callable[[], None]

#: The one element whose animation outlasts `finish_animations`.
BANNER_ID = "banner"


class Storage(Protocol):
    """localStorage. Each method raises OSError where it is blocked or full."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class Thinker(Protocol):
    """Runs `jobs.answer` off the main thread, one request at a time."""

    def ask(
        self,
        request: str,
        on_answer: Callable[[str], None],
        on_failure: Callable[[], None],
        on_progress: Callable[[float], None],
    ) -> None: ...

    def cancel(self) -> None: ...


class Host(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def thinker(self) -> Thinker: ...

    base_url: str
    can_share: bool
    is_ios_tab: bool  # Safari, not a home-screen app: it erases saves after a week away

    def now(self) -> float: ...

    def later(self, seconds: float, callback: Callable[[], None]) -> Cancel: ...

    def go_to(self, fragment: str, replace: bool) -> None:
        """Change the address, without telling the app."""

    def show(self, page: Node, title: str) -> None: ...

    def animate(self, motions: Sequence[Motion]) -> None: ...

    def finish_animations(self) -> None: ...

    def announce(self, text: str) -> None: ...

    def has_voice(self) -> bool:
        """Whether the device itself can speak the page's language."""

    def speak(self, text: str) -> None: ...

    def hush(self) -> None: ...

    def play_sound(self, sound: Sound, delay: float) -> None: ...

    def board_pixels(self) -> Point | None:
        """The width and height of the board that is on the screen."""

    def set_theme(self, theme: str) -> None: ...

    def keep_awake(self, awake: bool) -> None: ...

    def ask_to_persist(self) -> None: ...

    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...

    def share_message(self, text: str, done: Callable[[str], None]) -> None:
        """`done` hears "shared", "cancelled" or "failed"."""

    @property
    def can_install(self) -> bool: ...

    def install(self) -> None: ...

    def download(self, file_name: str, text: str) -> None: ...

    def share_picture(self, file_name: str, source: str, failed: Callable[[], None]) -> None:
        """The image at that URL as a PNG, to the share sheet, or else as a download."""

    def make_qr(self, text: str, done: Callable[[list[list[bool]] | None], None]) -> None: ...

    def prepare_decoding(self, done: Callable[[bool], None]) -> None: ...

    def has_part(self, name: str) -> bool:
        """Whether this part of the app's code, which no first move needs, has been fetched."""

    def load_part(self, name: str, done: Callable[[bool], None]) -> None:
        """`done` is called later."""

    def make_network(self) -> Network:
        """Needs the part "live"."""

    @property
    def language(self) -> str:
        """The tag of the language shown."""

    def languages(self) -> Mapping[str, str]:
        """Each language of the site by its tag, under its own name."""

    def reload(self) -> None: ...

    def load_puzzles(self, done: Callable[[str | None], None]) -> None:
        """`done` is called later, with None if they could not be fetched."""

    def apply_update(self) -> None: ...

    def report_error(self, details: str) -> None: ...
