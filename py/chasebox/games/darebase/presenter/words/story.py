"""A game in three lines: the first flag, the tags and the last move."""

from collections import Counter
from collections.abc import Sequence

from chasebox.core.words import tr, tr_plural
from chasebox.draw.scene import ViewContext
from chasebox.games.darebase.rules import events
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import pawn_name, rival, seat_of


def story(view: State, happened: Sequence[object], context: ViewContext) -> list[str]:
    return [_first_flag(happened), _tags(happened, context), _finish(view, happened)]


def _first_flag(happened: Sequence[object]) -> str:
    mover = 0
    for event in happened:
        if isinstance(event, events.Moved):
            mover = event.pawn
        elif isinstance(event, events.PickedUp):
            return tr("{pawn} picked up the first flag.", pawn=pawn_name(mover))
    return tr("No flag was picked up.")


def _tags(happened: Sequence[object], context: ViewContext) -> str:
    tags = Counter(rival(seat_of(e.pawn)) for e in happened if isinstance(e, events.Tagged))
    if not tags:
        return tr("Nobody was tagged.")
    return tr(
        "Tags made: {first_count} by {first}, {second_count} by {second}.",
        first=context.name(1),
        first_count=tags[1],
        second=context.name(2),
        second_count=tags[2],
    )


def _finish(view: State, happened: Sequence[object]) -> str:
    movers = [event.pawn for event in happened if isinstance(event, events.Moved)]
    if not (view.winner and movers):
        return tr("The game stopped before the finish.")
    return tr_plural(
        "After {count} turn, a run by {pawn} decided the game.",
        "After {count} turns, a run by {pawn} decided the game.",
        sum(isinstance(event, events.Moved | events.Passed) for event in happened),
        pawn=pawn_name(movers[-1]),
    )
