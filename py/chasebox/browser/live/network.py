"""The browser, as a live table's Network."""

import asyncio
from collections.abc import Callable

import js

from chasebox.browser import device
from chasebox.browser.live import scanner
from chasebox.browser.live.peer import Peer
from chasebox.table.network import CameraState, Channel, Listener

_BUZZ_MILLISECONDS = 120


class WebRtc:
    def __init__(self, wake_lock: device.WakeLock) -> None:
        self._wake_lock = wake_lock
        self.version: str = js.document.documentElement.dataset.version
        self.can_connect = bool(getattr(js, "RTCPeerConnection", None))

    @property
    def sleeps_until_tapped(self) -> bool:
        return self._wake_lock.awaits_tap

    def connect(self, listener: Listener, offer: str | None = None) -> Channel:
        return Peer(listener, offer)

    def scan(
        self, front: bool, on_state: Callable[[CameraState], None], on_text: Callable[[str], None]
    ) -> Callable[[], None]:
        task = asyncio.ensure_future(scanner.scan(front, on_state, on_text))

        def stop() -> None:
            task.cancel()

        return stop

    def buzz(self) -> None:
        """Browsers allow it only on a page that has been touched. Safari has none."""
        activation = getattr(js.navigator, "userActivation", None)
        if device.offers("vibrate") and (not activation or activation.hasBeenActive):
            js.navigator.vibrate(_BUZZ_MILLISECONDS)
