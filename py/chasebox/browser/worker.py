"""Thinking in a web worker, so that the page stays responsive. static/worker.js is its far end."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import js
from pyodide.ffi import JsException, create_proxy

_STARTING_SECONDS = 60
_THINKING_SECONDS = 20


class _Request(NamedTuple):
    on_answer: Callable[[str], None]
    on_failure: Callable[[], None]
    on_progress: Callable[[float], None]


class Thinker:
    """Answers one request at a time. The worker starts on the first and is kept for the next."""

    def __init__(self) -> None:
        self._worker: Any = None
        self._request: _Request | None = None
        self._watchdog: Any = None
        self._seconds_left = 0
        self._is_for_snapshot = False
        # Made once, so no number of requests or workers leaks a proxy.
        self._message_handler = create_proxy(self._on_message)
        self._error_handler = create_proxy(self._on_error)
        self._tick_handler = create_proxy(self._on_tick)

    def ask(
        self,
        request: str,
        on_answer: Callable[[str], None],
        on_failure: Callable[[], None],
        on_progress: Callable[[float], None],
    ) -> None:
        """Cancels any earlier request. Later, either `on_answer` or `on_failure` is called once."""
        self.cancel()
        self._is_for_snapshot = False
        self._request = _Request(on_answer, on_failure, on_progress)
        self._watchdog = js.setInterval(self._tick_handler, 1000)
        self._seconds_left = _STARTING_SECONDS
        try:
            self._worker = self._worker or self._new_worker()
            self._worker.postMessage(request)
        except (JsException, AttributeError):  # workers are forbidden or missing
            self._seconds_left = 0

    def make_snapshot(self) -> None:
        """A worker makes one as it starts. Unless it is asked to think, it then ends."""
        if self._worker is None:
            with suppress(JsException, AttributeError):
                self._worker, self._is_for_snapshot = self._new_worker(), True

    def cancel(self) -> None:
        """Stops the request that is running, if there is one. Nothing more is heard of it."""
        if self._finish():
            self._discard_worker()

    def _new_worker(self) -> Any:
        worker = js.Worker.new(_worker_url(), type="module")
        worker.onmessage = self._message_handler
        worker.onerror = worker.onmessageerror = self._error_handler
        return worker

    def _discard_worker(self) -> None:
        worker, self._worker = self._worker, None
        if worker is not None:
            worker.onmessage = worker.onerror = worker.onmessageerror = None
            worker.terminate()

    def _finish(self) -> _Request | None:
        js.clearInterval(self._watchdog)
        request, self._request = self._request, None
        return request

    def _fail(self, cause: str) -> None:
        js.console.warn(f"The computer's worker stopped: {cause}")
        self._discard_worker()
        if request := self._finish():
            request.on_failure()

    def _on_message(self, event: Any) -> None:
        request, message = self._request, event.data
        if message.type == "settled" and self._is_for_snapshot:
            # WebKit may empty a cache as its last user ends. Listing them makes the page one.
            js.caches.keys().then(self._end_unless_asked, self._end_unless_asked)
        if request is None:
            return
        self._seconds_left = _STARTING_SECONDS if message.type == "loading" else _THINKING_SECONDS
        if message.type == "progress":
            request.on_progress(float(message.value))
        elif message.type == "answer":
            self._finish()
            request.on_answer(message.value)
        elif message.type == "failure":
            self._fail(message.value)

    def _end_unless_asked(self, _: object) -> None:
        if self._is_for_snapshot:
            self._discard_worker()

    def _on_error(self, event: Any) -> None:
        event.preventDefault()
        js.chasebox.refetch(_worker_url())
        self._fail(getattr(event, "message", "it could not be loaded"))

    def _on_tick(self) -> None:
        # Ticks, not the clock: a tablet that slept has not waited.
        self._seconds_left -= 1
        if self._seconds_left <= 0:
            self._fail("it does not answer")


def _worker_url() -> str:
    """A worker cannot see by itself that it is on an iPad: see static/patches.js."""
    return f"{js.chasebox.urls.worker}?maxTouchPoints={js.navigator.maxTouchPoints}"
