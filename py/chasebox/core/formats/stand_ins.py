"""How a computer's level is written, so that an older copy of the page can play the seat.

Those copies know three levels, and would wait for a person at any other. So `Computer2 "rex"`
travels as `Computer2 "normal"` with `Rung2 "rex"`, which they keep and do not read.
"""

import re

from chasebox.core import limits
from chasebox.core.game import Tags
from chasebox.core.tags import respell

#: The values of a Computer tag that leave the seat to a person.
NO_COMPUTER = ("", "none", "no")
STAND_IN = "normal"

_KNOWN_TO_ALL = (*NO_COMPUTER, "easy", "normal", "hard")
_COMPUTER, _RUNG = re.compile("Computer([1-9])"), re.compile("Rung([1-9])")


def put_in(tags: Tags) -> dict[str, str]:
    written = dict(tags)
    for name, level in tags.items():
        is_new = (seat := _COMPUTER.fullmatch(name)) and level.lower() not in _KNOWN_TO_ALL
        if seat and is_new and len(written) < limits.MAX_TAGS:
            written |= {name: STAND_IN, f"Rung{seat[1]}": level}
    return written


def taken_out(written: Tags) -> dict[str, str]:
    """A rung lapses once an older copy has given the seat to another level or a person."""
    tags, as_written = dict(written), {respell(name): name for name in written}
    for name, level in written.items():
        seat = _RUNG.fullmatch(respell(name))
        if seat and (computer := as_written.get(f"Computer{seat[1]}")):
            del tags[name]
            if tags[computer].lower() == STAND_IN:
                tags[computer] = level
    return tags
