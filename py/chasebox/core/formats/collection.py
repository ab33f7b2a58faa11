"""The text of each record in a file, for the Open sheet."""

from itertools import pairwise

from chasebox.core.formats import record


def split(text: str) -> list[tuple[int, str]]:
    """Each record with the line where it begins."""
    lines = text.splitlines()
    starts = [*(each.first_line for each in record.read_all(text)), len(lines) + 1]
    return [(start, "\n".join(lines[start - 1 : end - 1])) for start, end in pairwise(starts)]
