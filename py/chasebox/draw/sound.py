"""Sounds as values. A game describes its own, and browser/sound.py plays them."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

Wave: TypeAlias = Literal["sine", "triangle", "square", "sawtooth", "noise"]


class Tone(NamedTuple):
    """It glides from `pitch` to `end_pitch` as it dies away. Noise is a hiss around its pitch."""

    start: float
    seconds: float
    pitch: float  # in Hz. A phone's speaker gives little below 200
    end_pitch: float = 0  # 0 keeps the pitch
    wave: Wave = "sine"
    volume: float = 0.16
    swell: float = 0.004  # the seconds that it takes to reach its volume
    trill: float = 0  # how often in a second its pitch wavers


Sound: TypeAlias = tuple[Tone, ...]


def delayed(sound: Sound, seconds: float) -> Sound:
    return tuple(tone._replace(start=tone.start + seconds) for tone in sound)


def higher(sound: Sound, factor: float) -> Sound:
    return tuple(t._replace(pitch=t.pitch * factor, end_pitch=t.end_pitch * factor) for t in sound)


def tune(note: Sound, semitones: Iterable[int], gap: float) -> Sound:
    """`note` again and again, each time so many semitones up."""
    notes = (delayed(higher(note, 2 ** (up / 12)), n * gap) for n, up in enumerate(semitones))
    return sum(notes, ())


def footfalls(step: Sound, count: int, seconds: float) -> Sound:
    """Left and right in turn, one on each place before the last. A rush has fewer."""
    count = min(count, int(seconds / _SHORTEST_STRIDE))
    gap = seconds / max(count, 1)
    return delayed(tune(step, [-2 * (n % 2) for n in range(count - 1)], gap), gap)


_SHORTEST_STRIDE = 0.1

#: A die that knocks on wood, ever faster as it settles.
RATTLE: Sound = tuple(
    Tone(start, 0.04, pitch, wave="noise", volume=0.9 - 1.6 * start, swell=0.001)
    for start, pitch in ((0, 1900), (0.11, 2600), (0.2, 1700), (0.27, 2900), (0.32, 2200))
)
_BELL: Sound = (Tone(0, 0.3, 523, wave="triangle"),)

#: What `Presenter.sounds` has unless a game gives its own. The app itself asks for "pick" (a
#: device has joined), "score" (a puzzle is solved) and "win".
PLAIN_SOUNDS: Mapping[str, Sound] = {
    "roll": RATTLE,
    "step": (Tone(0, 0.07, 330, 190, "triangle"),),
    "pick": (Tone(0, 0.12, 520, 880),),
    "score": tune(_BELL, (7, 14), 0.09),
    "win": tune(_BELL, (0, 4, 7, 12, 16), 0.11),
}
