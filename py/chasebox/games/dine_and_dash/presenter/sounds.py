"""The lagoon's sounds: bubbles, and a gulp of its own for each eater."""

from chasebox.draw.sound import PLAIN_SOUNDS, RATTLE, Sound, Tone, delayed, higher, tune

_BUBBLE: Sound = (Tone(0, 0.08, 380, 820, volume=0.13),)
_GULP: Sound = (Tone(0, 0.13, 460, 130, volume=0.35), Tone(0.14, 0.15, 170, 430, volume=0.35))
_BITE: Sound = (Tone(0, 0.08, 1500, 600, "noise", 0.8),)
_CORK: Sound = (Tone(0, 0.03, 1200, 0, "noise", 0.7), Tone(0, 0.12, 260, 1300, volume=0.3))
_MARIMBA: Sound = (Tone(0, 0.35, 523, volume=0.2), Tone(0, 0.07, 2092, volume=0.05))

SOUNDS: dict[str, Sound] = {
    **PLAIN_SOUNDS,
    "step": _BUBBLE,
    "lap": tune(_BUBBLE, (5, 9, 12, 17), 0.07),
    "wriggle": (*RATTLE, Tone(0.4, 0.35, 260, 200, "triangle", 0.14, 0.05, trill=11)),
    "escape": RATTLE + delayed(_CORK + delayed(tune(_BUBBLE, (12, 7, 16), 0.06), 0.1), 0.36),
    "score": tune(_MARIMBA, (0, 7, 12), 0.1),
    "win": tune(_MARIMBA, (0, 4, 7, 9, 7, 12, 16), 0.13),
    "chomp": tune(_BITE, (0, -4), 0.2) + delayed(_GULP, 0.42),
    "slurp": (Tone(0, 0.45, 500, 3200, "noise", 0.6, 0.3), *delayed(_GULP, 0.45)),
    "gobble": tune(_BITE, (2, -2, 3, -3), 0.11) + delayed(_GULP, 0.48),
    "swirl": (Tone(0, 0.5, 950, 240, "sine", 0.18, 0.1, trill=9), *delayed(_GULP, 0.48)),
    "flip": (Tone(0, 0.3, 300, 1200, swell=0.1), Tone(0.3, 0.2, 1200, 500), *delayed(_GULP, 0.52)),
    "glug": tune(higher(_GULP, 1.15), (0, 2, 5), 0.24),
    "lift": (*tune(_MARIMBA, (0, 5), 0.1), Tone(0, 0.25, 330, 880, swell=0.1)),  # gentle words
}
