"""The words that head starts have in every game."""

from collections.abc import Callable

from chasebox.core.game import HeadStarts
from chasebox.core.head_starts import LARGE, MEDIUM, SMALL
from chasebox.core.words import phrase, tr
from chasebox.draw.scene import ViewContext

LABELS = {
    SMALL: phrase("Small head start"),
    MEDIUM: phrase("Medium head start"),
    LARGE: phrase("Large head start"),
}


def lines(
    head_starts: HeadStarts, sentence: Callable[[str, str], str], context: ViewContext
) -> list[str]:
    """One for each seat that has a head start. `sentence` takes a size and a name."""
    return [
        tr("{head_start}: {rule}", head_start=LABELS[size], rule=sentence(size, context.name(seat)))
        for seat, size in head_starts
    ]
