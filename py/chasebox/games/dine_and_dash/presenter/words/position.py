"""How things stand: each seat's status, the position as text, and the standings."""

from functools import partial

from chasebox.core.game import Seat
from chasebox.core.words import listed, ordinal, series, tr, tr_plural
from chasebox.draw import head_starts
from chasebox.draw.scene import Standing, ViewContext
from chasebox.games.dine_and_dash.presenter.house_rules import head_start
from chasebox.games.dine_and_dash.presenter.words.prompts import way_out
from chasebox.games.dine_and_dash.rules.state import State
from chasebox.games.dine_and_dash.rules.variant import CLASSIC


def status(view: State, seat: Seat) -> str:
    if seat in view.finishers:
        return _place(view, seat)
    if view.spaces[seat - 1] is None:
        return tr("Gulped")
    if view.inside[seat - 1]:
        escape = view.variant.for_meals(seat).escape
        return tr("Needs a 6") if escape == 6 else tr("Needs {face}+", face=escape)
    if meals := view.meals(seat):
        return tr_plural("{count} meal", "{count} meals", len(meals))
    return _laps(view, seat)


def describe(view: State, context: ViewContext) -> str:
    variant = view.variant
    lines = [
        tr_plural(
            "Dine and Dash, on a ring of {count} space",
            "Dine and Dash, on a ring of {count} spaces",
            variant.spaces,
        )
    ]
    if variant.escape != CLASSIC.escape:
        lines.append(way_out(variant))
    if variant.first_bonus:
        lines.append(
            tr("Everyone has a bonus of {bonus} on top of their laps.", bonus=variant.first_bonus)
        )
    lines += head_starts.lines(view.variant.head_starts, partial(head_start, view), context)
    lines += [_seat_line(view, seat, context) for seat in view.seats]
    return "\n".join([*lines, _what_is_next(view, context)])


def standings(view: State, context: ViewContext) -> list[Standing]:
    """Those still on the board share a place, and so do those carried off."""
    found = []
    for place, seat in enumerate(view.finishers, 1):
        meals = listed([context.name(meal) for meal in view.meals(seat)])
        found.append(Standing(seat, place, tr("Home with {meals}", meals=meals)))
    place = len(found) + 1
    note = tr("Left on the board") if view.over else tr("Still on the board")
    found += [Standing(seat, place, note) for seat in view.seats if view.spaces[seat - 1]]
    place = len(found) + 1
    for finisher in view.finishers:
        note = tr("Carried off by {name}", name=context.name(finisher))
        found += [Standing(seat, place, note) for seat in view.meals(finisher)]
    return found


def _seat_line(view: State, seat: Seat, context: ViewContext) -> str:
    if space := view.spaces[seat - 1]:
        where = tr("space {space}", space=space)
    elif seat in view.finishers:
        where = tr("finished {place}", place=_place(view, seat))
    else:
        where = tr("carried off")
    facts = [where, tr("home {space}", space=view.home(seat)), _laps(view, seat)]
    if holder := view.inside[seat - 1]:
        facts.append(tr("inside {holder}", holder=context.name(holder)))
    return tr("{seat}. {name}: {facts}", seat=seat, name=context.name(seat), facts=series(facts))


def _what_is_next(view: State, context: ViewContext) -> str:
    if view.over:
        return tr("The game is over. {name} wins.", name=context.name(view.finishers[0]))
    name = context.name(view.turn)
    if view.roll is None:
        return tr("{name} to roll.", name=name)
    return tr("{name} rolled a {roll} and is to move.", name=name, roll=view.roll)


def _place(view: State, seat: Seat) -> str:
    return ordinal(view.finishers.index(seat) + 1)


def _laps(view: State, seat: Seat) -> str:
    return tr_plural("{count} lap", "{count} laps", view.laps[seat - 1])
