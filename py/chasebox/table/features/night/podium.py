"""The podium, as a picture that needs no style sheet: the same on screen and in a file."""

import unicodedata
from binascii import b2a_base64
from collections.abc import Iterator, Sequence
from random import Random

from chasebox.core.words import ordinal, series, tr, tr_plural, translated
from chasebox.draw.markup import Node, h, to_html
from chasebox.draw.shapes import at
from chasebox.table.features.night.scores import Score
from chasebox.table.players import seating
from chasebox.table.store.people import Person
from chasebox.table.ui.portraits import face

SIDE = 1080
#: As base.css has them.
PAINTS = {
    "blue": "#2f6fde",
    "yellow": "#f9c22e",
    "red": "#d93a3f",
    "green": "#3fbf77",
    "purple": "#8a4fd6",
    "pink": "#ff8fb8",
}
_INK, _CREAM, _PALE = "#1b2437", "#fff8ea", "#b3bbcf"
_STEPS = {1: ("#f9c22e", 270), 2: ("#cfd6e4", 205), 3: ("#e0a06a", 150)}  # colour and height
_FONT = "ui-rounded, 'SF Pro Rounded', Nunito, Inter, 'Liberation Sans', system-ui, sans-serif"
_SMALLEST_NAME = 32  # about 10 px on a small phone
_ISOLATE = "\u2068"  # around a name that reads from the right, which must stay whole
_MIDDLE, _ROOM = SIDE / 2, SIDE - 100


def picture(
    scores: Sequence[Score], people: Sequence[Person], headline: str, games: Sequence[str]
) -> str:
    """An SVG, as a data URL. The first three places have steps, and the others stand in front."""
    names = seating.shown_names([person.name for person in people])
    best = [score for score in scores if score.place in _STEPS]
    others = scores[len(best) :]
    floor = 770 if others else 920
    from_the_middle = [*reversed(best[1::2]), *best[::2]]
    svg = h(
        "svg",
        h("rect", width=SIDE, height=SIDE, fill=_INK),
        _confetti(floor),
        h("rect", y=floor, width=SIDE, height=SIDE - floor, fill="#2b3752"),
        _line(tr("Games night"), _MIDDLE, 66, 44, _ROOM, _PALE),
        _line(headline, _MIDDLE, 146, 76, _ROOM),
        [
            at((x, floor), _step(score, people[score.person], names[score.person], width))
            for score, x, width in _side_by_side(from_the_middle)
        ],
        [
            at((x, floor), _in_front(score, people[score.person], names[score.person], width))
            for score, x, width in _side_by_side(others)
        ],
        _line(
            f"Chasebox \u00b7 {series([*map(translated, games)])}", _MIDDLE, 1045, 34, _ROOM, _PALE
        ),
        xmlns="http://www.w3.org/2000/svg",
        width=SIDE,
        height=SIDE,
        viewBox=f"0 0 {SIDE} {SIDE}",
        font_family=_FONT,
        font_weight=800,
        text_anchor="middle",
    )
    return "data:image/svg+xml;base64," + b2a_base64(to_html(svg).encode(), newline=False).decode()


def _side_by_side(scores: Sequence[Score]) -> Iterator[tuple[Score, float, float]]:
    """Each with its middle and its width."""
    for number, score in enumerate(scores):
        width = _ROOM / max(len(scores), 3)
        yield score, _MIDDLE + (number - (len(scores) - 1) / 2) * width, width


def _step(score: Score, person: Person, name: str, width: float) -> Node:
    colour, height = _STEPS[score.place]
    radius, room = min(width * 0.4, 92), width - 24
    crown = h("path", d="M-24-47-30-76-13-63 0-82 13-63 30-76 24-47z", fill=colour)
    head = _head(person), crown if score.place == 1 else None
    return h(
        "g",
        h("rect", x=4 - width / 2, y=-height, width=width - 8, height=height, fill=colour),
        _line(ordinal(score.place), 0, 78 - height, 72, room, _INK),
        _line(_points(score), 0, 130 - height, 42, room, _INK),
        _name(name, -height - 20, 54, room),
        at((0, -height - 90 - radius), h("g", head), scale=radius / 50),
    )


def _in_front(score: Score, person: Person, name: str, width: float) -> Node:
    return h(
        "g",
        at((0, 66), _head(person)),
        _name(name, 178, 42, width - 16),
        _line(_points(score), 0, 222, 36, width - 16, _PALE),
    )


def _head(person: Person) -> Node:
    return h("g", face(person.portrait), fill=PAINTS[person.colour])


def _points(score: Score) -> str:
    return tr_plural("{count} point", "{count} points", score.points)


def _name(name: str, y: float, size: float, room: float) -> list[Node]:
    """In two lines where one would be hard to read: parted between words, or with a hyphen."""
    if room / sum(map(_width, name)) >= _SMALLEST_NAME or name.startswith(_ISOLATE):
        return [_line(name, 0, y, size, room)]
    middle = len(name) // 2
    breaks = [n for n, char in enumerate(name[:-1], 1) if char in " -"]
    cut = min(breaks, key=lambda n: abs(n - middle), default=middle)
    lines = name[:cut].rstrip() + "-" * (not breaks and name[cut].islower()), name[cut:]
    size = min(0.75 * size, *(room / max(sum(map(_width, line)), 1) for line in lines))
    return [_line(lines[0], 0, y + 6 - size, size, room), _line(lines[1], 0, y + 6, size, room)]


def _line(text: str, x: float, y: float, size: float, room: float, colour: str = _CREAM) -> Node:
    """Smaller where it would not fit. The font is the device's, so its widths are a guess."""
    text = text.replace("\ufffe", "").replace("\uffff", "")  # which XML forbids
    ems = sum(map(_width, text))
    return h("text", text, x=x, y=y, font_size=min(size, room / max(ems, 1)), fill=colour)


def _width(char: str) -> float:
    if char in "MWmw" or unicodedata.east_asian_width(char) in "WF":
        return 1.05
    return 0.76 if char.isupper() else 0.58


def _confetti(floor: int) -> Iterator[Node]:
    scatter = Random(1)
    for colour in [*PAINTS.values()] * 7:
        x, y = scatter.uniform(0, SIDE), scatter.uniform(200, floor)
        turned = f"rotate({scatter.randrange(180)} {x:.0f} {y:.0f})"
        yield h("rect", x=x, y=y, width=22, height=10, fill=colour, opacity=0.4, transform=turned)
