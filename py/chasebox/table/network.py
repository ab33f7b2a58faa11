"""What a live table needs from a browser. It is loaded on first use; tests give a stand-in."""

from collections.abc import Callable
from typing import Literal, Protocol, TypeAlias

CameraState: TypeAlias = Literal["asking", "on", "refused", "missing", "insecure", "no-scanner"]

#: The `video` element that shows the camera's picture.
CAMERA_ID = "camera"


class Channel(Protocol):
    """Texts arrive whole, once and in order, or the channel closes."""

    def accept(self, answer: str) -> None:
        """On the side that made the offer: the other side's session description."""

    def send(self, text: str) -> None: ...

    def close(self) -> None:
        """Its listener hears nothing more."""


class Listener(Protocol):
    def described(self, description: str) -> None:
        """This side's session description is complete."""

    def opened(self) -> None: ...

    def received(self, text: str) -> None: ...

    def closed(self) -> None:
        """For good, whether or not it was ever open."""


class Network(Protocol):
    version: str  # of the page
    can_connect: bool

    @property
    def sleeps_until_tapped(self) -> bool:
        """Safari keeps a screen on only after a tap, and joining by camera takes none."""

    def connect(self, listener: Listener, offer: str | None = None) -> Channel:
        """Makes an offer, or answers one."""

    def scan(
        self, front: bool, on_state: Callable[[CameraState], None], on_text: Callable[[str], None]
    ) -> Callable[[], None]:
        """Reads QR codes until the result is called."""

    def buzz(self) -> None: ...
