"""The playing field's sounds: feet on grass, flags, and the referee's whistle."""

from chasebox.draw.sound import PLAIN_SOUNDS, Sound, Tone, delayed, tune


def _whistle(seconds: float) -> Sound:
    """The pea makes it trill."""
    return (
        Tone(0, seconds, 2350, 2250, "sine", 0.12, seconds / 3, trill=34),
        Tone(0, seconds, 2400, 0, "noise", 0.1, seconds / 3),
    )


_FLAP: Sound = (Tone(0, 0.07, 700, 1500, "noise", 0.5, 0.02),)
_BUGLE: Sound = (Tone(0, 0.26, 392, 0, "sawtooth", 0.07, 0.04), Tone(0, 0.26, 392, swell=0.04))
_BARS: Sound = tuple(Tone(0, 0.4, pitch, 0, "triangle", 0.07) for pitch in (523, 1244, 1870))

SOUNDS: dict[str, Sound] = {
    **PLAIN_SOUNDS,
    "step": (Tone(0, 0.07, 800, 350, "noise", 0.5, 0.012),),
    "pick": tune(_FLAP, (0, 3, 7), 0.07),
    "drop": (Tone(0, 0.11, 330, 150, "triangle", 0.3), *delayed(_FLAP, 0.08)),
    "tag": _whistle(0.14) + delayed(_whistle(0.45), 0.17),
    "jailbreak": _BARS + delayed(tune(_BUGLE, (5, 12), 0.13), 0.25),
    "score": tune(_BUGLE, (0, 5, 9), 0.13),
    "win": tune(_BUGLE, (0, 5, 9, 12, 9, 12), 0.16) + delayed(_whistle(0.6), 1.05),
}
