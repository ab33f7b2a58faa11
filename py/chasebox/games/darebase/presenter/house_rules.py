"""What set-up offers: the scenario, the house rules and the fields that come with the game."""

from chasebox.core.words import phrase, tr_plural
from chasebox.draw.offer import Choice, Preset
from chasebox.games.darebase.rules.board import STANDARD_SUPPLY, SUPPLIES
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.variant import (
    FREE_ALL,
    FREE_ONE,
    QUICK_PICK_UP,
    STEADY_SUPPLY,
    STEPS_FOR_ONE,
)

SCENARIO_NAMES = {STEADY_SUPPLY: phrase("Steady Supply"), QUICK_PICK_UP: phrase("Quick Pick-Up")}

SCENARIO = Choice(
    "Scenario",
    phrase("Scenario"),
    SCENARIO_NAMES,
    help=phrase("In Quick Pick-Up, a pawn takes any flag that it runs over."),
)

HOUSE_RULES = (
    Choice(
        "Supply",
        phrase("Spare flags"),
        {str(count): str(count) for count in SUPPLIES},
        defaults=(str(STANDARD_SUPPLY),),
        help=phrase("They refill the crosses. With fewer, you fight over the same flags."),
    ),
    Choice(
        "Jailbreak",
        phrase("Jailbreak"),
        {FREE_ALL: phrase("Frees all"), FREE_ONE: phrase("Frees one")},
        defaults=(FREE_ALL,),
        help=phrase("With one, only the longest-held prisoner goes home."),
    ),
)

PRESETS = (
    Preset(
        "small-field",
        phrase("Short"),
        phrase("Seven by seven squares. A game takes about half as long."),
        {"Field": "J....../J.Y.Y../......./..+.+../......./..B.B.J/......J"},
    ),
    Preset(
        "three-gates",
        phrase("Three gates"),
        phrase("A hedge splits the field, with a flag in each of its three gaps."),
        {
            "Field": "J......../J......../J.Y...Y../........./#+##+##+#/"
            "........./..B...B.J/........J/........J"
        },
    ),
)


def head_start(view: State, size: str, name: str) -> str:
    return tr_plural(
        "For {name}, a 1 runs up to {count} step.",
        "For {name}, a 1 runs up to {count} steps.",
        STEPS_FOR_ONE[size],
        name=name,
    )
