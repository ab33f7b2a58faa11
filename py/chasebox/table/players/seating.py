"""Who sits where, and how they have agreed to play."""

import os
import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from chasebox.bots import LEVELS, ladder
from chasebox.core.formats.link import is_sealed, without_seal
from chasebox.core.formats.stand_ins import NO_COMPUTER, STAND_IN
from chasebox.core.game import Seat, Tags
from chasebox.core.match import Match
from chasebox.core.registry import Listing
from chasebox.core.tags import rules_version, tag_is
from chasebox.core.words import translated
from chasebox.draw.colours import COLOUR, colour_class, colours_of
from chasebox.draw.markup import classes
from chasebox.draw.presenter import Presenter

SHOWN_NAME_LENGTH = 20
MOST_SEATS = 6

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]")
_ISOLATES = re.compile("[\u2066-\u2069]")


@cache
def presenter_of(listing: Listing) -> Presenter[Any, Any]:
    presenter: Presenter[Any, Any] = listing.part("presenter", "PRESENTER")
    return presenter


def with_new_id(tags: Tags) -> dict[str, str]:
    """The tags for a game of its own, with its own dice."""
    own = {name: value for name, value in without_seal(tags).items() if name != "ByLink"}
    return {**own, "Id": os.urandom(5).hex()}


def seats(match: Match) -> range:
    return range(1, match.seat_count + 1)


def seat_counts(listing: Listing) -> list[int]:
    """The numbers of seats that set-up may ask for, the fewest first."""
    for choice in presenter_of(listing).choices:
        if choice.tag == "Players":
            return sorted(map(int, choice.options))
    return [Match({"Game": listing.id}).seat_count]


def computer_level(tags: Tags, seat: Seat) -> str | None:
    """A level that this game lacks, as from a newer page, has a stand-in."""
    level = tags.get(f"Computer{seat}", "").strip().lower()
    if level in NO_COMPUTER:
        return None
    return level if level in LEVELS or level in ladder(tags["Game"]) else STAND_IN


def people(match: Match) -> list[Seat]:
    return [seat for seat in seats(match) if not computer_level(match.tags, seat)]


def is_against_computer(tags: Tags, seat_count: int) -> bool:
    """One person, and nobody else."""
    return sum(not computer_level(tags, seat + 1) for seat in range(seat_count)) == 1


def leaves_chores(tags: Tags, seat: Seat) -> bool:
    return tag_is(tags, f"Chores{seat}", "yes")


def is_by_link(tags: Tags) -> bool:
    return is_sealed(tags) or tag_is(tags, "ByLink", "yes")


def is_strict(tags: Tags) -> bool:
    return tag_is(tags, "Strict", "yes")


def starts_from_position(tags: Tags) -> bool:
    """In the first rules version, Position is a tag like any unknown one."""
    return "Position" in tags and rules_version(tags.get("Rules", "1")) > 1


def uses_real_dice(match: Match) -> bool:
    return tag_is(match.tags, "Dice", "real") and presenter_of(match.listing).uses_dice


def has_secrets(match: Match) -> bool:
    return match.game.has_secrets and not tag_is(match.tags, "Hands", "open")


def full_names(match: Match) -> list[str]:
    presenter, tags = presenter_of(match.listing), match.tags
    return [
        tags.get(f"Player{seat}", "").strip() or translated(presenter.default_name(seat, tags))
        for seat in seats(match)
    ]


def colour_classes(match: Match) -> str:
    """For an element around a game, so that each seat is drawn in its own colour."""
    if COLOUR not in presenter_of(match.listing).seat_choices:
        return ""
    colours = enumerate(colours_of(match.tags, match.seat_count), 1)
    return classes(*(colour_class(seat, colour) for seat, colour in colours))


def shown_names(names: Sequence[str]) -> tuple[str, ...]:
    """Names that fit into a sentence: short, distinct, and unable to turn it round."""
    short = [_shortened(name) for name in names]
    return tuple(
        name if short.count(name) == 1 else f"{name} {seat}" for seat, name in enumerate(short, 1)
    )


def _shortened(name: str) -> str:
    name = _ISOLATES.sub("", name)
    if len(name) > SHOWN_NAME_LENGTH:
        name = name[: SHOWN_NAME_LENGTH - 1] + "\u2026"
    return f"\u2068{name}\u2069" if _RIGHT_TO_LEFT.search(name) else name


def facing(match: Match, options: Iterable[str], here: Sequence[Seat]) -> list[str]:
    """The display options, with the board turned towards a player who has the device alone."""
    if len(here) != 1:
        return sorted(options)
    presenter = presenter_of(match.listing)
    turning = {option for seat in seats(match) for option in presenter.facing(seat)}
    return sorted(set(options) - turning | presenter.facing(here[0]))
