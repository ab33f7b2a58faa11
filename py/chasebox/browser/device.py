"""What a device may or may not offer: clipboard, share sheet, files, and staying awake."""

from binascii import a2b_base64
from collections.abc import Callable
from typing import Any, TypeAlias

import js
from js import document
from pyodide.ffi import JsException, create_proxy, to_js

Later: TypeAlias = Callable[[float, Callable[[], None]], object]

_GESTURES = ("pointerup", "keydown")


def offers(feature: str) -> bool:
    return bool(getattr(js.navigator, feature, None))


def is_ios_tab() -> bool:
    """Only Safari on an iPhone or iPad has `standalone` and a touch screen."""
    return getattr(js.navigator, "standalone", None) is False and js.navigator.maxTouchPoints > 0


def ask_to_persist() -> None:
    if offers("storage") and hasattr(js.navigator.storage, "persist"):
        js.navigator.storage.persist().then(_ignore, _ignore)


def copy(text: str, done: Callable[[bool], None]) -> None:
    if offers("clipboard"):
        writing = js.navigator.clipboard.writeText(text)
        writing.then(lambda _: done(True), lambda _: done(_copy_by_selection(text)))
    else:
        done(_copy_by_selection(text))


def _copy_by_selection(text: str) -> bool:
    focused, box = document.activeElement, document.createElement("textarea")
    box.value, box.readOnly, box.className = text, True, "visually-hidden"
    document.body.append(box)
    try:
        box.select()
        return bool(document.execCommand("copy"))
    except (JsException, AttributeError):
        return False
    finally:
        box.remove()
        focused.focus()


def share(done: Callable[[str], None], **content: object) -> None:
    """Opens the share sheet. `done` hears "shared", "cancelled" or "failed"."""

    def refused(error: Any) -> None:
        done("cancelled" if error.name == "AbortError" else "failed")

    if offers("share"):
        js.navigator.share(**content).then(lambda _: done("shared"), refused)
    else:
        done("failed")


def download(file_name: str, text: str, later: Later) -> None:
    kind = "application/json" if file_name.endswith(".json") else "text/plain"
    file = js.File.new(to_js([text]), file_name, type=kind)
    # In an iOS home-screen app a link may save nothing. The share sheet has "Save to Files".
    if getattr(js.navigator, "standalone", None) is True:
        share_file(file, later)
    else:
        _save_by_link(file, later)


def share_file(file: Any, later: Later) -> None:
    """A browser that shares no files downloads it."""
    share(lambda end: _save_by_link(file, later) if end == "failed" else None, files=to_js([file]))


def _save_by_link(file: Any, later: Later) -> None:
    anchor = document.createElement("a")
    anchor.href, anchor.download = js.URL.createObjectURL(file), file.name
    anchor.click()
    later(60, lambda: js.URL.revokeObjectURL(anchor.href))


async def png_file(file_name: str, source: str) -> Any:
    image, canvas = document.createElement("img"), document.createElement("canvas")
    image.src = source
    await image.decode()
    canvas.width, canvas.height = image.naturalWidth, image.naturalHeight
    canvas.getContext("2d").drawImage(image, 0, 0)
    data = a2b_base64(canvas.toDataURL("image/png").partition(",")[2])
    return js.File.new(to_js([to_js(data)]), file_name, type="image/png")


class WakeLock:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.awaits_tap = False
        self._on_change = on_change
        self._wanted = self._was_tapped = False
        self._lock: Any = None
        self._gesture_handler = create_proxy(self._tapped)

    def want(self, awake: bool) -> None:
        if awake != self._wanted:
            self._wanted = awake
            self.renew()

    def renew(self) -> None:
        """A browser drops the lock whenever the page is hidden."""
        self._hold(None)
        for name in _GESTURES:
            document.removeEventListener(name, self._gesture_handler)
        if self._wanted and offers("wakeLock") and not document.hidden:
            js.navigator.wakeLock.request("screen").then(self._granted, self._refused)

    def _tapped(self, _event: Any) -> None:
        self._was_tapped = True
        self.renew()

    def _note(self, awaits_tap: bool) -> None:
        if awaits_tap != self.awaits_tap:
            self.awaits_tap = awaits_tap
            self._on_change()

    def _refused(self, _error: Any) -> None:
        """Safari grants a page's first lock only during a tap, and a reload brings none."""
        for name in _GESTURES:
            document.addEventListener(name, self._gesture_handler)
        self._note(awaits_tap=not self._was_tapped)  # after one, the cause is another

    def _granted(self, lock: Any) -> None:
        self._hold(lock)
        if not self._wanted:
            self._hold(None)
        self._note(awaits_tap=False)

    def _hold(self, lock: Any) -> None:
        if self._lock:
            self._lock.release()
        self._lock = lock


def _ignore(_: object) -> None:
    pass
