"""Head starts: house rules for one seat, in three sizes. Each game says what a size gives."""

from collections.abc import Mapping

from chasebox.core.game import HeadStarts, Seat, Tags
from chasebox.core.tags import choice_tag

TAG = "HeadStart"  # with the seat's number
SMALL, MEDIUM, LARGE = SIZES = ("small", "medium", "large")
NONE = "none"


def tag_names(most_seats: int) -> tuple[str, ...]:
    return tuple(f"{TAG}{seat}" for seat in range(1, most_seats + 1))


def read(tags: Tags, seat_count: int) -> HeadStarts:
    """Raises TagError. A tag for a seat that the game does not have says nothing."""
    sizes = (choice_tag(tags, name, (*SIZES, NONE), NONE) for name in tag_names(seat_count))
    return tuple((seat, size) for seat, size in enumerate(sizes, 1) if size != NONE)


def as_tags(head_starts: HeadStarts) -> dict[str, str]:
    return {f"{TAG}{seat}": size for seat, size in head_starts}


def amount(head_starts: HeadStarts, seat: Seat, by_size: Mapping[str, int]) -> int:
    """What `seat` gets of something that some sizes give, or else 0."""
    for helped, size in head_starts:
        if helped == seat:
            return by_size.get(size, 0)
    return 0
