"""Timers that share one proxy, so that no number of them leaks."""

from collections.abc import Callable
from itertools import count

from js import requestAnimationFrame, setTimeout
from pyodide.ffi import create_proxy

from chasebox.table.host import Cancel


class Timers:
    def __init__(self) -> None:
        self._waiting: dict[int, Callable[[], object]] = {}
        self._numbers = count()
        self._handler = create_proxy(self._fire)

    def later(self, seconds: float, callback: Callable[[], object]) -> Cancel:
        number, cancel = self._keep(callback)
        setTimeout(self._handler, seconds * 1000, number)
        return cancel

    def after_frame(self, seconds: float, callback: Callable[[], object]) -> Cancel:
        """The time counts from the next frame, which a hidden page never has."""
        number, cancel = self._keep(callback)
        requestAnimationFrame(setTimeout.bind(None, self._handler, seconds * 1000, number))
        return cancel

    def _keep(self, callback: Callable[[], object]) -> tuple[int, Cancel]:
        number = next(self._numbers)
        self._waiting[number] = callback

        def cancel() -> None:
            self._waiting.pop(number, None)

        return number, cancel

    def _fire(self, number: int, _frame_time: float = 0) -> None:
        if callback := self._waiting.pop(number, None):
            callback()
