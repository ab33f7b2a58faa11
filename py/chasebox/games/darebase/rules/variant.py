"""Everything that a game's tags decide."""

from typing import NamedTuple

from chasebox.core import head_starts
from chasebox.core.errors import TagError
from chasebox.core.game import HeadStarts, Seat, Tags
from chasebox.core.tags import choice_tag
from chasebox.core.typed import plain
from chasebox.core.words import phrase
from chasebox.games.darebase.rules.board import (
    STANDARD_ROWS,
    STANDARD_SUPPLY,
    Board,
    faults,
    supply_of,
)
from chasebox.games.darebase.rules.teams import SEATS

STEADY_SUPPLY, QUICK_PICK_UP = SCENARIOS = ("steady-supply", "quick-pick-up")
FREE_ALL, FREE_ONE = JAILBREAKS = ("all", "one")
#: What a head start gives: the steps that a 1 allows as the distance die.
STEPS_FOR_ONE = {head_starts.SMALL: 2, head_starts.MEDIUM: 4, head_starts.LARGE: 6}


class Variant(NamedTuple):
    board: Board
    quick: bool = False  # the Quick Pick-Up scenario
    supply: int = STANDARD_SUPPLY  # spare flags at the start
    frees_all: bool = True  # a jailbreak, or else only the longest-held prisoner
    head_starts: HeadStarts = ()

    @property
    def flag_count(self) -> int:
        return len(self.board.crosses) + self.supply

    def steps_for_one(self, seat: Seat) -> int:
        return head_starts.amount(self.head_starts, seat, STEPS_FOR_ONE) or 1


CLASSIC = Variant(Board(STANDARD_ROWS))


def classic_variant(tags: Tags) -> Variant:
    """Version 1 reads the scenario and nothing else."""
    scenario = choice_tag(tags, "Scenario", SCENARIOS, STEADY_SUPPLY)
    return CLASSIC._replace(quick=scenario == QUICK_PICK_UP)


def house_variant(tags: Tags) -> Variant:
    return classic_variant(tags)._replace(
        supply=supply_of(tags),
        board=_board_of(tags) if "Field" in tags else CLASSIC.board,
        frees_all=choice_tag(tags, "Jailbreak", JAILBREAKS, FREE_ALL) == FREE_ALL,
    )


def variant_3(tags: Tags) -> Variant:
    return house_variant(tags)._replace(head_starts=head_starts.read(tags, len(SEATS)))


def house_rules(variant: Variant) -> dict[str, str]:
    classic = _house_tags(CLASSIC)
    return {tag: value for tag, value in _house_tags(variant).items() if value != classic[tag]}


def _house_tags(variant: Variant) -> dict[str, str]:
    return {
        "Field": variant.board.text,
        "Supply": str(variant.supply),
        "Jailbreak": FREE_ALL if variant.frees_all else FREE_ONE,
    }


def _board_of(tags: Tags) -> Board:
    # A word processor makes one sign of three dots.
    rows = "".join(plain(tags["Field"]).replace("\u2026", "...").split()).split("/")
    if found := faults(rows, tags):
        raise TagError(phrase("The Field tag is refused. {cause}", cause=found[0].text), "Field")
    return Board([row.upper() for row in rows])
