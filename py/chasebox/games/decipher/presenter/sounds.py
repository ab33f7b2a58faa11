"""The city's sounds: heels on cobbles, cards, clasps and a plucked spy tune."""

from chasebox.draw.sound import PLAIN_SOUNDS, Sound, Tone, delayed, tune

_CLICK: Sound = (Tone(0, 0.025, 3200, 0, "noise", 0.5, 0.001),)
_THUD: Sound = (Tone(0, 0.12, 280, 120, "triangle", 0.3), Tone(0, 0.05, 600, 0, "noise", 0.4))
_PLUCK: Sound = (Tone(0, 0.28, 330, 0, "triangle", 0.2), Tone(0, 0.08, 660, 0, "square", 0.025))
_HORN: Sound = tuple(Tone(0, 0.18, pitch, 0, "sawtooth", 0.08, 0.05) for pitch in (415, 523))
_SIREN: Sound = (Tone(0, 0.3, 740, 0, "triangle", 0.16, 0.12),)

SOUNDS: dict[str, Sound] = {
    **PLAIN_SOUNDS,
    "step": (Tone(0, 0.045, 1500, 900, "noise", 0.55, 0.001),),
    "card": (Tone(0, 0.07, 2200, 5200, "noise", 0.16, 0.03),),
    "wheel": tune(_CLICK, (0, -2, 0, -2, 0, 5), 0.06) + delayed(tune(_PLUCK, (12,), 0), 0.36),
    "suitcase": _THUD,
    "taxi": tune(_HORN, (0, 0), 0.2),
    "smoke": (Tone(0, 0.7, 4200, 900, "noise", 0.35, 0.08),),
    "block": tune(_THUD, (7, 3), 0.11),
    "score": tune(_CLICK, (0, 3), 0.07) + delayed(tune(_PLUCK, (15, 19), 0.1), 0.16),
    "catch": tune(_SIREN, (0, -5, 0, -5), 0.24),
    "round": tune(_PLUCK, (0, 3, 6, 7), 0.15),
    "win": tune(_PLUCK, (0, 3, 6, 7, 12, 16, 19), 0.14),
}
