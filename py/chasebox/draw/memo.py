"""Drawing again only what has changed."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


def remember_last(draw: Callable[[*Arguments], Result]) -> Callable[[*Arguments], Result]:
    """`lru_cache(1)` for arguments that cannot be hashed, such as markup. Never change them."""
    last: tuple[tuple[*Arguments], Result] | None = None

    @wraps(draw)
    def remembering(*arguments: *Arguments) -> Result:
        nonlocal last
        if last is None or last[0] != arguments:
            last = arguments, draw(*arguments)
        return last[1]

    return remembering
