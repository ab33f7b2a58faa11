"""One RTCPeerConnection with one data channel. It names no STUN or TURN server."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from chasebox.table.network import Listener


class Peer:
    def __init__(self, listener: Listener, offer: str | None) -> None:
        self._listener = listener
        self._is_closed = False
        self._connection = connection = js.RTCPeerConnection.new()
        self._channel = channel = connection.createDataChannel("game", negotiated=True, id=0)
        handlers: list[tuple[Any, str, Callable[[Any], None]]] = [
            (connection, "icegatheringstatechange", self._on_gathering),
            (connection, "connectionstatechange", self._on_state),
            (connection, "iceconnectionstatechange", self._on_state),
            (channel, "open", lambda _: listener.opened()),
            (channel, "message", self._on_message),
            (channel, "close", self._give_up),
            (js.window, "pagehide", self._give_up),  # so that the other side knows at once
        ]
        self._listening = [(target, name, create_proxy(each)) for target, name, each in handlers]
        for target, name, proxy in self._listening:
            target.addEventListener(name, proxy)
        if offer is None:
            self._describe()
        else:
            told = connection.setRemoteDescription(type="offer", sdp=offer)
            told.then(self._describe, self._give_up)

    def accept(self, answer: str) -> None:
        self._connection.setRemoteDescription(type="answer", sdp=answer).catch(self._give_up)

    def send(self, text: str) -> None:
        try:
            self._channel.send(text)
        except JsException:  # it is closing, or its queue is full: either way nothing may follow
            self._channel.close()

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            for target, name, proxy in self._listening:
                target.removeEventListener(name, proxy)
                proxy.destroy()
            self._connection.close()

    def _describe(self, _result: Any = None) -> None:
        if not self._is_closed:
            self._connection.setLocalDescription().catch(self._give_up)

    def _on_gathering(self, _event: Any) -> None:
        if self._connection.iceGatheringState == "complete":
            self._listener.described(self._connection.localDescription.sdp)

    def _on_state(self, event: Any) -> None:
        """Browsers differ in which state tells. Only what has been connected can heal."""
        states = self._connection.connectionState, self._connection.iceConnectionState
        if "failed" in states or ("disconnected" in states and self._channel.readyState != "open"):
            self._give_up(event)

    def _on_message(self, event: Any) -> None:
        data = event.data
        self._listener.received(data if isinstance(data, str) else "")

    def _give_up(self, _cause: Any) -> None:
        if not self._is_closed:
            self.close()
            self._listener.closed()
