"""The colours that a seat can have, in a game that does not fix them. base.css paints them."""

from chasebox.core.game import Seat, Tags
from chasebox.core.words import phrase
from chasebox.draw.offer import Choice

COLOURS = ("blue", "yellow", "red", "green", "purple", "pink")
#: For a presenter's `seat_choices`.
COLOUR = Choice(
    "Colour", phrase("Colour"), {name: name for name in COLOURS}, COLOURS, distinct=True
)


def colours_of(tags: Tags, seat_count: int) -> list[str]:
    """By seat. Where a record gives two seats one colour, all have their usual ones."""
    usual = [COLOUR.default(seat) for seat in range(1, seat_count + 1)]
    chosen = [tags.get(f"{COLOUR.tag}{n}", "").lower() or own for n, own in enumerate(usual, 1)]
    return chosen if len({*chosen} & {*COLOURS}) == seat_count else usual


def colour_class(seat: Seat, colour: str) -> str:
    """For an element around the seat's own."""
    return f"{colour}-{seat}" if colour != COLOUR.default(seat) else ""
