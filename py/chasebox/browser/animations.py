"""Motions, which static/dom.js hands to the Web Animations API."""

import json
from collections.abc import Sequence

import js

from chasebox.draw.scene import Motion
from chasebox.table.host import BANNER_ID

_PIECES, _BANNER = "pieces", "banner"
_animate, _finish = js.chasebox.dom.animate, js.chasebox.dom.finish


class Animations:
    def __init__(self) -> None:
        self._started: set[str] = set()
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")

    def start(self, motions: Sequence[Motion]) -> None:
        if BANNER_ID in [motion.id for motion in motions]:
            self._end(_BANNER)
        if self._reduced_motion.matches:
            motions = [m for m in motions if all("transform" not in each for each in m.keyframes)]
        self._started.update(map(_group, motions))
        _animate(
            json.dumps([(_group(m), m.id, [*map(dict, m.keyframes)], _timing(m)) for m in motions])
        )

    def finish(self) -> None:
        """All but the banner's, which stays to be read."""
        self._end(_PIECES)

    def end_banner_if_gone(self) -> None:
        """Left running on an element that has gone, it puts all others on the main thread."""
        if _BANNER in self._started and not js.document.getElementById(BANNER_ID):
            self._end(_BANNER)

    def _end(self, group: str) -> None:
        if group in self._started:
            self._started.remove(group)
            _finish(group)


def _group(motion: Motion) -> str:
    return _BANNER if motion.id == BANNER_ID else _PIECES


def _timing(motion: Motion) -> dict[str, str | float]:
    return {
        "duration": motion.seconds * 1000,
        "delay": motion.delay * 1000,
        "easing": motion.easing,
        "fill": "backwards",
    }
