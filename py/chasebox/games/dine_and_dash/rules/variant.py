"""What can differ from one game to the next, and the tags that say so."""

from typing import NamedTuple

from chasebox.core import head_starts
from chasebox.core.errors import TagError, quoted
from chasebox.core.game import HeadStarts, Seat, Tags
from chasebox.core.tags import choice_tag
from chasebox.core.typed import plain
from chasebox.core.words import phrase

#: What a head start gives: spaces ahead of home at the start, or more faces that get you out.
SPACES_AHEAD = {head_starts.SMALL: 4}
MORE_WAYS_OUT = {head_starts.MEDIUM: 1, head_starts.LARGE: 2}


class Variant(NamedTuple):
    players: int = 4
    spaces: int = 36
    escape: int = 6  # this roll or a higher one gets you out
    first_bonus: int = 0  # the bonus goes up to laps plus this
    head_starts: HeadStarts = ()

    @property
    def most_bonus(self) -> int:
        """It already reaches every space."""
        return self.spaces - 1

    @property
    def escape_chance(self) -> float:
        return (7 - self.escape) / 6

    def for_meals(self, *seats: Seat) -> "Variant":
        """The rules for a belly with these in it: `escape` is that of the most slippery."""
        if not self.head_starts:
            return self
        more = (head_starts.amount(self.head_starts, seat, MORE_WAYS_OUT) for seat in seats)
        return self._replace(escape=self.escape - max(more, default=0), head_starts=())


CLASSIC = Variant()
CLASSIC_PLAYERS = range(3, 7)
#: Each tag's values, in the order of Variant's first fields.
ALLOWED = {
    "Players": range(2, 7),
    "Spaces": range(12, 61),
    "Escape": range(4, 7),
    "HeadStart": range(7),
}
DEFAULTS = dict(zip(ALLOWED, CLASSIC[:4], strict=True))


def read_classic(tags: Tags) -> Variant:
    counts = [str(count) for count in CLASSIC_PLAYERS]
    return Variant(int(choice_tag(tags, "Players", counts, default=str(CLASSIC.players))))


def read_variant(tags: Tags) -> Variant:
    players, spaces, escape, first_bonus = (_read_number(tags, name) for name in ALLOWED)
    return Variant(players, spaces, escape, first_bonus)


def read_variant_3(tags: Tags) -> Variant:
    variant = read_variant(tags)
    return variant._replace(head_starts=head_starts.read(tags, variant.players))


def house_rules(variant: Variant) -> dict[str, str]:
    """The tags that the classic game cannot play."""
    if variant.players in CLASSIC_PLAYERS:
        variant = variant._replace(players=CLASSIC.players)
    values = zip(ALLOWED, variant[:4], strict=True)
    return {name: str(value) for name, value in values if value != DEFAULTS[name]}


def _read_number(tags: Tags, name: str) -> int:
    if name not in tags:
        return DEFAULTS[name]
    allowed = ALLOWED[name]
    digits = plain(tags[name]).strip()
    if digits.isascii() and digits.isdecimal() and int(digits) in allowed:
        return int(digits)
    message = phrase(
        "The {tag} tag is {value}, but must be a number from {least} to {most}.",
        tag=name,
        value=quoted(tags[name]),
        least=allowed[0],
        most=allowed[-1],
    )
    raise TagError(message, name)
