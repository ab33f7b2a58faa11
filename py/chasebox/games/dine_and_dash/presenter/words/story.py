"""A game in three lines: the first pounce, the escapes and the finish."""

from collections import Counter
from collections.abc import Sequence

from chasebox.core.words import listed, tr, tr_plural
from chasebox.draw.scene import ViewContext
from chasebox.games.dine_and_dash.rules import events


def story(happened: Sequence[object], context: ViewContext) -> list[str]:
    return [part(happened, context) for part in (_first_pounce, _escapes, _finish)]


def _first_pounce(happened: Sequence[object], context: ViewContext) -> str:
    for event in happened:
        if isinstance(event, events.Swallowed):
            names = {"name": context.name(event.seat), "rival": context.name(event.meal)}
            return tr("The chase began when {name} caught {rival}.", **names)
    return tr("Nobody was caught.")


def _escapes(happened: Sequence[object], context: ViewContext) -> str:
    escapes = Counter(
        event.seat
        for event in happened
        if isinstance(event, events.Escaped) and event.new_holder is None
    )
    if not escapes:
        return tr("Nobody got away.")
    seat, count = escapes.most_common(1)[0]
    return tr_plural(
        "{name} got away {count} time.",
        "{name} got away {count} times.",
        count,
        name=context.name(seat),
    )


def _finish(happened: Sequence[object], context: ViewContext) -> str:
    rolls = 0
    for event in happened:
        rolls += isinstance(event, events.Rolled)
        if isinstance(event, events.Finished) and event.place == 1:
            return tr_plural(
                "After {count} roll, {name} dashed home with {rivals}.",
                "After {count} rolls, {name} dashed home with {rivals}.",
                rolls,
                name=context.name(event.seat),
                rivals=listed([context.name(meal) for meal in event.meals]),
            )
    return tr("The game stopped before the finish.")
