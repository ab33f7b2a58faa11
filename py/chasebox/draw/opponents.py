"""Portraits of the computer's opponents: robot animals, square-headed and with an aerial."""

from functools import cache

from chasebox.draw.markup import Node, h
from chasebox.draw.shapes import disc

_INK, _WHITE, _PINK, _AMBER = "#1b2437", "#fff", "#f4a3b4", "#f59e0b"
_HEAD = "M-24-27h48q16 0 16 16v40q0 16-16 16h-48q-16 0-16-16v-40q0-16 16-16"
_EYES = disc(-16, 4, 5) + disc(16, 4, 5)
_NOSE = "M-6 16h12l-6 7z"
_SMILE = "M-10 28q5 5 10-2q5 7 10 2"


def _pair(x: float, y: float, radius: float) -> str:
    return disc(-x, y, radius) + disc(x, y, radius)


#: By level: the colour of its fur, its ears, the patches on its face, and the lines drawn on that.
_FACES: dict[str, tuple[str, str, tuple[tuple[str, str], ...], str]] = {
    "pip": (  # a chick
        "#fcd34d",
        "M-38 14l-14 10 16 8zM38 14l14 10-16 8z",
        ((_PINK, _pair(26, 19, 6)), ("#ea580c", "M-10 17l10-7 10 7-10 11z"), (_INK, _EYES)),
        "",
    ),
    "easy": (  # a sleepy rabbit
        "#ddd0f7",
        "M-30-10q-22-40-4-42q16 0 24 30zM30-10q30-14 20-30q-14-12-40 18z",
        ((_PINK, _pair(27, 20, 6)), ("#db5f83", _NOSE)),
        f"M-24 4q8 8 16 0M8 4q8 8 16 0{_SMILE}",
    ),
    "hazel": (  # a hamster with full cheeks
        "#dba15f",
        _pair(29, -22, 12),
        (("#fdf0d9", _pair(26, 27, 20)), (_WHITE, "M-5 28h10v11h-10z"), (_INK, _EYES + _NOSE)),
        _SMILE,
    ),
    "rex": (  # a fox
        "#f47b2c",
        "M-38 0l-4-48 32 24zM38 0l4-48-32 24z",
        ((_WHITE, "M-39 14q26-4 39 12q13-16 39-12q-6 32-39 32t-39-32"), (_INK, _EYES + _NOSE)),
        "M-26-9l16 5M26-9l-16 5M-10 33q14 7 24-5",
    ),
    "normal": (  # a cat
        "#6fc7c0",
        "M-39 2l2-42 26 16zM39 2l-2-42-26 16z",
        ((_WHITE, _pair(16, 3, 10)), (_INK, _EYES), ("#db5f83", _NOSE)),
        f"M-26 20l-22-3M-26 26l-21 5M26 20l22-3M26 26l21 5{_SMILE}",
    ),
    "bruno": (  # a bear
        "#a9744a",
        _pair(31, -23, 15),
        (("#f0d9b5", disc(0, 26, 18)), (_INK, _EYES + disc(0, 19, 7))),
        "M-25-7h16M9-7h16M0 24v8M-8 33h16",
    ),
    "vera": (  # a hound
        "#8fa9cf",
        "M-30-26q-24-2-23 30t15 24zM30-26q24-2 23 30t-15 24z",
        (
            (_WHITE, disc(0, 25, 17) + "M-4-25h8l4 40h-16z"),
            (_PINK, "M-5 31h10v7a5 5 0 0 1-10 0z"),
            (_INK, _EYES + disc(0, 18, 6)),
        ),
        _SMILE,
    ),
    "hard": (  # an owl in spectacles
        "#7c62c9",
        "M-38-2l-6-36 32 14zM38-2l6-36-32 14z",
        ((_WHITE, _pair(18, 4, 16)), (_AMBER, "M-7 19h14l-7 15z"), (_INK, _EYES)),
        _pair(18, 4, 16),
    ),
}


@cache
def portrait(level: str) -> Node:
    """About 100 units wide around (0, 0)."""
    fur, ears, patches, lines = _FACES[level]
    return h(
        "g",
        h("path", d="M0-26v-16", stroke="#858ca0"),
        h("path", d=disc(0, -45, 6), fill="#ef4444"),
        h("path", d=ears, fill=fur, stroke=_INK),
        h("path", d=_HEAD, fill=fur, stroke=_INK),
        [h("path", d=shape, fill=colour) for colour, shape in patches],
        h("path", d=lines, fill="none", stroke=_INK) if lines else None,
        stroke_width=3.5,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
