"""Reading aloud. A voice that is not on the device would send the text away, so none is used."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

#: Apple's novelty and robot voices. iOS lists them first, and marks every voice as the default.
_ODD_VOICES = ("com.apple.speech.synthesis.voice.", "com.apple.eloquence.")


class Voice:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._speech: Any = getattr(js, "speechSynthesis", None)
        self._voice: Any = None
        self._has_looked = self._is_unlocked = False

    @property
    def exists(self) -> bool:
        """Listing the voices can be slow, so it waits until somebody wants to know."""
        if self._speech and not self._has_looked:
            self._has_looked = True
            self._speech.onvoiceschanged = create_proxy(self._voices_changed)
            self._choose()
        return self._voice is not None

    def unlock(self) -> None:
        """To be called in a tap: iOS stays silent until a page has spoken in one."""
        if not self._is_unlocked and self.exists:
            self._is_unlocked = True
            if not (self._speech.speaking or self._speech.pending):
                self.speak("")

    def speak(self, text: str) -> None:
        if self._speech.pending:  # the game has run ahead
            self.hush()
        utterance = js.SpeechSynthesisUtterance.new(text)
        utterance.voice, utterance.lang = self._voice, _tag(self._voice)
        self._speech.speak(utterance)

    def hush(self) -> None:
        if self._voice is not None:
            self._speech.cancel()

    def _voices_changed(self, _event: Any) -> None:
        self._choose()
        self._on_change()

    def _choose(self) -> None:
        language = js.document.documentElement.lang.partition("-")[0]
        fitting = [
            voice
            for voice in self._speech.getVoices()
            if voice.localService and _tag(voice).partition("-")[0] == language
        ]
        self._voice = max(fitting, key=_merit, default=None)


def _tag(voice: Any) -> str:
    """Android writes `en_US`."""
    return str(voice.lang).replace("_", "-")


def _merit(voice: Any) -> tuple[bool, ...]:
    # Hong Kong's voices read Chinese as Cantonese.
    is_usual = _tag(voice) in (js.navigator.language, "zh-CN")
    return not voice.voiceURI.startswith(_ODD_VOICES), is_usual, bool(voice.default)
