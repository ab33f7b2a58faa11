"""Plays the sounds that games describe, by the Web Audio API."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from chasebox.draw.sound import Sound, Tone

_SILENCE = 0.002  # an exponential ramp cannot reach 0
_NOISE_SAMPLES = 32768
_NOISE_PEAK = 128  # its samples are random bytes
_NOISE_SHARPNESS = 2.5
_TRILL_CENTS = 110


class Sounds:
    def __init__(self) -> None:
        self._context: Any = None
        self._noise: Any = None
        js.document.addEventListener("visibilitychange", create_proxy(self._on_visibility))

    def prepare(self) -> None:
        """Slow, so it is best done before the first tap."""
        with suppress(JsException, AttributeError):
            self._context = self._context or js.AudioContext.new()

    def wake(self) -> None:
        """Browsers let sound start only from a tap or a key."""
        self.prepare()
        if self._context and self._context.state != "running":
            self._context.resume()

    def play(self, sound: Sound, delay: float) -> None:
        context = self._context
        if context is not None and context.state == "running":
            now = context.currentTime + delay
            for tone in sound:
                self._play(tone, now + tone.start)

    def _play(self, tone: Tone, start: float) -> None:
        context, end = self._context, start + tone.seconds
        if tone.wave == "noise":
            source, pitched = context.createBufferSource(), context.createBiquadFilter()
            source.buffer, source.loop = self._hiss(), True
            pitched.type, pitched.Q.value = "bandpass", _NOISE_SHARPNESS
            source.connect(pitched)
        else:
            source = pitched = context.createOscillator()
            source.type = tone.wave
        pitched.frequency.setValueAtTime(tone.pitch, start)
        if tone.end_pitch:
            pitched.frequency.exponentialRampToValueAtTime(tone.end_pitch, end)
        if tone.trill:
            waver, depth = context.createOscillator(), context.createGain()
            waver.frequency.value, depth.gain.value = tone.trill, _TRILL_CENTS
            waver.connect(depth).connect(pitched.detune)
            waver.start(start)
            waver.stop(end)
        level, scale = context.createGain(), _NOISE_PEAK if tone.wave == "noise" else 1
        gain = level.gain
        gain.value = 0
        gain.setValueAtTime(0, start)
        gain.linearRampToValueAtTime(tone.volume / scale, start + tone.swell)
        gain.exponentialRampToValueAtTime(_SILENCE / scale, end)
        pitched.connect(level).connect(context.destination)
        source.start(start)
        source.stop(end)

    def _hiss(self) -> Any:
        if self._noise is None:
            self._noise = self._context.createBuffer(1, _NOISE_SAMPLES, self._context.sampleRate)
            samples = js.crypto.getRandomValues(js.Int8Array.new(_NOISE_SAMPLES))
            self._noise.getChannelData(0).set(samples)
        return self._noise

    def _on_visibility(self, _event: Any) -> None:
        """Back from another app, iOS may call a context running whose clock has stopped."""
        if self._context and not js.document.hidden:
            stale, self._context = self._context, None
            stale.close().catch(lambda _: None)
            self.prepare()
