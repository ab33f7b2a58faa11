"""Offline play and updates, as the page sees them. static/service-worker.js keeps the files."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js


class Offline:
    """Tells `on_change` each new state.

    preparing    the files are being fetched
    ready        everything works with the network off
    update       a whole new version waits for `apply_update`
    insecure     the page came over plain HTTP, where browsers allow no offline play
    unsupported  this browser, or its private mode, allows none
    failed       the files could not be fetched or kept; `check_for_update` tries again
    """

    def __init__(self, on_change: Callable[[str], None]) -> None:
        self._on_change = on_change
        self._state = ""
        self._version: str = js.document.documentElement.dataset.version
        self._workers: Any = None
        self._registration: Any = None
        self._applying = False
        self._refresh_handler = create_proxy(self._refresh)
        self._registered_handler = create_proxy(self._on_registered)
        self._refused_handler = create_proxy(self._on_refused)

    def start(self) -> None:
        """Registers the service worker."""
        if self._state:
            return
        if not js.isSecureContext:
            self._report("insecure")
            return
        try:
            self._workers = js.navigator.serviceWorker
        except (AttributeError, JsException):
            self._workers = None
        if not self._workers:
            self._report("unsupported")
            return
        self._workers.onmessage = create_proxy(self._on_greeting)
        self._workers.addEventListener("controllerchange", create_proxy(self._on_taken_over))
        js.addEventListener("online", create_proxy(lambda _: self.check_for_update()))
        self._register()

    def check_for_update(self) -> None:
        """Looks for a new version, or tries again after a failure. Harmless with no network."""
        if self._registration and self._registration.active:
            self._registration.update().then(self._refresh_handler, self._refresh_handler)
        elif self._state == "failed":
            self._register()

    def apply_update(self) -> None:
        """Switches to the new version and reloads. Other tabs keep theirs, and are offered it."""
        if self._registration and self._registration.waiting:
            self._applying = True
            _send(self._registration.waiting, type="take-over")
        else:
            js.location.reload()  # another tab has switched already

    def _register(self) -> None:
        self._report("preparing")
        registering = self._workers.register("service-worker.js", updateViaCache="none")
        registering.then(self._registered_handler, self._refused_handler)

    def _on_registered(self, registration: Any) -> None:
        if not registration:
            self._report("unsupported")
            return
        self._registration = registration
        registration.onupdatefound = self._refresh_handler
        self._refresh()

    def _on_refused(self, error: Any) -> None:
        forbidden = getattr(error, "name", "") in ("SecurityError", "NotSupportedError")
        self._report("unsupported" if forbidden else "failed")

    def _refresh(self, _event: Any = None) -> None:
        registration = self._registration
        if not registration:
            return
        if registration.installing:
            registration.installing.onstatechange = self._refresh_handler
        if registration.active and registration.waiting:
            self._report("update")
        elif registration.active:
            _send(registration.active, type="hello", version=self._version)
        elif not (registration.installing or registration.waiting):
            self._report("failed")

    def _on_greeting(self, event: Any) -> None:
        """The active service worker has said which version a reload would bring."""
        if self._registration.waiting:
            self._report("update")
        elif not event.data.whole:
            self._report("failed")
        elif event.data.version == self._version:
            self._report("ready")
        elif not self._registration.installing:
            self._report("update")

    def _on_taken_over(self, _event: Any) -> None:
        if self._applying:
            js.location.reload()
        else:
            self._refresh()

    def _report(self, state: str) -> None:
        if state != self._state:
            self._state = state
            self._on_change(state)


def _send(worker: Any, **message: str) -> None:
    worker.postMessage(to_js(message, dict_converter=js.Object.fromEntries))
