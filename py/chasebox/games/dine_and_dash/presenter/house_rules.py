"""What the set-up screen offers."""

from chasebox.core.words import phrase, tr, tr_plural
from chasebox.draw.colours import COLOUR
from chasebox.draw.offer import Choice, Preset
from chasebox.games.dine_and_dash.presenter.cast import CREATURES, GULPS
from chasebox.games.dine_and_dash.rules.state import State
from chasebox.games.dine_and_dash.rules.variant import (
    ALLOWED,
    DEFAULTS,
    MORE_WAYS_OUT,
    SPACES_AHEAD,
)


def _number(tag: str, label: str, help: str = "") -> Choice:
    options = {str(value): str(value) for value in ALLOWED[tag]}
    return Choice(tag, label, options, (str(DEFAULTS[tag]),), help=help)


CHOICES = (_number("Players", phrase("Players")),)
SEAT_CHOICES = (
    Choice("Creature", phrase("Creature"), CREATURES, tuple(CREATURES)[:6], distinct=True),
    Choice(
        "Gulp",
        phrase("Gulp"),
        GULPS,
        tuple(GULPS),
        help=phrase("Creatures and their gulps are for fun: they all play alike."),
    ),
    COLOUR,
)
HOUSE_RULES = (
    _number("Spaces", phrase("Spaces"), phrase("A smaller ring makes a shorter game.")),
    _number(
        "Escape",
        phrase("Roll to get out"),
        phrase("This roll or a higher one gets you out of a belly."),
    ),
    _number(
        "HeadStart",
        phrase("Bonus for everyone"),
        phrase("With no meal, you may add up to this much to a roll, on top of your laps."),
    ),
)
PRESETS = (
    Preset(
        "quick",
        phrase("Short"),
        phrase("A ring of 24 spaces, and a choice of moves from the first turn."),
        {"Spaces": "24", "HeadStart": "2"},
        # With homes nine spaces apart, nobody is swallowed before their own first choice.
        by_link={seats: {"Spaces": str(9 * seats)} for seats in range(3, 7)},
    ),
)


def head_start(view: State, size: str, name: str) -> str:
    if size in SPACES_AHEAD:
        return tr_plural(
            "{name} starts {count} space ahead.",
            "{name} starts {count} spaces ahead.",
            SPACES_AHEAD[size],
            name=name,
        )
    face = view.variant.escape - MORE_WAYS_OUT[size]
    return tr("{name} gets out with a {face} or more.", name=name, face=face)
