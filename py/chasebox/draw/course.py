"""The ideas that a game's reasons name. Its `presenter/course.py` has them as `THEMES`, by id."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from chasebox.core.registry import Listing
from chasebox.draw.offer import Lesson
from chasebox.draw.reasons import Facts
from chasebox.draw.scene import SeenStep, ViewContext


class Theme(NamedTuple):
    name: str
    nudge: str  # for a puzzle: where to look, short of the answer. Empty if it has no puzzles
    habit: str  # for a player who keeps missing it
    lesson: Lesson | None = None


def themes_of(listing: Listing) -> Mapping[str, Theme]:
    return listing.part("presenter.course", "THEMES") or {}


def as_good_as(
    solution: str, facts: Callable[[Any, str, ViewContext], Facts], *names: str
) -> Callable[[SeenStep], bool]:
    """A lesson's goal: by each of these counts, a move must do as well as the solution."""

    def goal(seen: SeenStep) -> bool:
        nameless = ViewContext([""] * 6, {})
        tried, best = (facts(seen.before, step, nameless) for step in (seen.step, solution))
        return all(name in tried and tried[name].worth >= best[name].worth for name in names)

    return goal
