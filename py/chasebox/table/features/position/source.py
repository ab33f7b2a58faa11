"""What a position starts from: set-up's choices, or a point of a saved game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from chasebox.core.errors import ChaseboxError
from chasebox.core.house_rules import in_force
from chasebox.core.match import Match
from chasebox.core.registry import LISTINGS
from chasebox.core.words import phrase
from chasebox.table.players import announcements, rematch, seating
from chasebox.table.players.outcome import outcome_of
from chasebox.table.session.new_game import SetupForm
from chasebox.table.session.turns import owner
from chasebox.table.session.viewpoint import Viewpoint
from chasebox.table.store.library import Library
from chasebox.table.store.open_game import OpenGame
from chasebox.table.store.save import PlayPart, Save
from chasebox.table.store.settings import Settings
from chasebox.table.ui.services import Address


class Source(NamedTuple):
    match: Match  # with no steps: only its rules and seats count
    view: Any  # holds no card that this device may not see
    options: frozenset[str]
    back: str  # the address that it came from
    new_game: Callable[[], tuple[Match, Save]]  # seated as chosen. May raise ChaseboxError


def source_at(address: Address, library: Library, settings: Settings) -> Source:
    """Raises a ChaseboxError that says why there is none."""
    _, first, rest = address
    if first in LISTINGS:
        form = SetupForm(LISTINGS[first], settings["setups"].get(first))
        match = form.match()
        return Source(match, match.state, frozenset(), f"new/{first}", form.new_game)
    if first == "of":
        return _from_game(Match.from_link(f"#{rest}"), None, None, back="games")
    game = OpenGame(library, first)
    return _from_game(game.match, game.save, address.step_count, back=f"play/{game.key}")


def _from_game(played: Match, save: Save | None, step_count: int | None, back: str) -> Source:
    """Without a save, nobody at this device is known to have a seat."""
    outcome, options = outcome_of(played), save.play.options if save else ()
    if (seating.is_strict(played.tags) or (save and save.play.rated)) and not outcome.decided:
        raise ChaseboxError(phrase("Trying other moves has to wait until this game is over."))
    last = len(played.history) - played.over
    count = last if step_count is None else min(step_count, last)
    view = Viewpoint(played, owner(played, save) if save else None).view(count)
    left_out = {"Position", "ByLink", rematch.SCORE_TAG, rematch.FORERUNNER_TAG}
    left_out |= {f"Computer{seat}" for seat in outcome.resigned}
    tags = announcements.without(in_force(played))
    tags = {name: value for name, value in tags.items() if name not in left_out}

    def new_game() -> tuple[Match, Save]:
        match = Match(seating.with_new_id(tags))
        return match, Save(match.tags["Id"], play=PlayPart(options))

    return Source(Match(tags), view, frozenset(options or ()), back, new_game)
