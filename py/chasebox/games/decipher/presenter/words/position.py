"""How things stand, as text."""

from collections.abc import Iterator
from functools import partial

from chasebox.core.game import Seat
from chasebox.core.words import sentences, series, tr, tr_plural, translated
from chasebox.draw import head_starts
from chasebox.draw.scene import ViewContext
from chasebox.games.decipher.presenter.house_rules import head_start
from chasebox.games.decipher.presenter.words.cards import ENDLESS_DECK, hands_in_words
from chasebox.games.decipher.presenter.words.prompts import prompt
from chasebox.games.decipher.rules.state import State


def describe(view: State, context: ViewContext) -> str:
    return "\n".join(_lines(view, context))


def score(view: State, seat: Seat) -> str:
    return tr_plural("{count} point", "{count} points", view.points[seat - 1])


def _lines(view: State, context: ViewContext) -> Iterator[str]:
    now = prompt(view, None, context._replace(acting=False))
    yield sentences(tr("Decipher, round {number}.", number=max(view.round, 1)), now)
    yield from head_starts.lines(view.variant.head_starts, partial(head_start, view), context)
    for seat in view.seats:
        facts = {"name": context.name(seat), "field": view.pawn(seat), "score": score(view, seat)}
        if seat != view.carrier:
            yield tr("{name}: on {field}, {score}.", **facts)
        elif view.smoke:
            yield tr("{name}, carrier in smoke: on {field}, {score}.", **facts)
        else:
            yield tr("{name}, carrier: on {field}, {score}.", **facts)
    cases = [f"{number} ({view.city.numbered[number]})" for number in view.suitcases]
    yield tr("Suitcases: {fields}.", fields=series(cases)) if cases else tr("Suitcases: none.")
    if view.roadblock:
        yield tr("Roadblock: {field}.", field=view.roadblock)
    if view.variant.endless:
        yield translated(ENDLESS_DECK)
    else:
        yield sentences(
            tr_plural("Deck: {count} card.", "Deck: {count} cards.", view.deck_size),
            tr("Discards: {number}.", number=len(view.discards)),
        )
    yield from hands_in_words(view, context)
