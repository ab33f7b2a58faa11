"""The next die or card of a saved game. What was taken back comes again, if that tells nobody."""

from typing import Any

from chasebox.core import chance
from chasebox.core.match import Match
from chasebox.table.players import seating
from chasebox.table.store.save import Save


def deal(match: Match, save: Save, secret: str) -> tuple[str, Save]:
    """The step, and the save to go on with."""
    chances = match.game.chances(match.state)
    if save.play.undone:
        if save.play.undone[0] in dict(chances) and _has_same_audience(match, save):
            return save.play.undone[0], save
        # The old seed would bring the same cards too.
        seed = chance.digest(save.seed.encode()).hex()[:10]
        save = save._replace(seed=seed, play=save.play._replace(undone=(), undone_seen_by=()))
    return chance.draw(chances, secret, save.seed, match.chance_count), save


def after_chance(save: Save) -> Save:
    undone, seen_by = save.play.undone, save.play.undone_seen_by
    return save.having(save.play._replace(undone=undone[1:], undone_seen_by=seen_by[1:]))


def before_undo(match: Match, save: Save, step_count: int) -> Save:
    """Dice and cards are remembered, since some may have come from another device."""
    counts = [n for n in range(step_count, len(match.history)) if match.history[n].seat is None]
    undone = [match.history[n].step for n in counts]
    secret = seating.has_secrets(match)
    seen_by = [_audience(match, match.state_after(n)) for n in counts if secret]
    play = save.play
    return save.having(
        play._replace(
            undone=(*undone, *play.undone), undone_seen_by=(*seen_by, *play.undone_seen_by)
        )
    )


def _has_same_audience(match: Match, save: Save) -> bool:
    if not seating.has_secrets(match):
        return True
    return save.play.undone_seen_by[:1] == (_audience(match, match.state),)


def _audience(match: Match, state: Any) -> str:
    """The seats that learn which card is drawn in `state`, as digits."""
    game = match.game
    outcomes = [game.apply(state, step)[2] for step, _ in game.chances(state)[:2]]
    return "".join(
        str(seat)
        for seat in seating.seats(match)
        if len({repr(game.view_events(events, seat)) for events in outcomes}) > 1
    )
