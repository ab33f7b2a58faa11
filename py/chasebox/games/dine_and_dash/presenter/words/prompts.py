"""Whose turn it is, and what to do."""

from collections.abc import Sequence

from chasebox.core.words import sentences, tr, tr_plural
from chasebox.draw.scene import ViewContext
from chasebox.games.dine_and_dash.presenter.offers import Offer
from chasebox.games.dine_and_dash.rules import events
from chasebox.games.dine_and_dash.rules.moves import allowed_distances, legal_moves
from chasebox.games.dine_and_dash.rules.state import State
from chasebox.games.dine_and_dash.rules.variant import Variant


def prompt(view: State, offered: Sequence[Offer], context: ViewContext) -> str:
    if view.over:
        return tr("{name} wins! The game is over.", name=context.name(view.finishers[0]))
    if view.roll is None:
        return _before_roll(view, context)
    if len(legal_moves(view)) == 1:
        return _forced_move(view, context)
    if not context.acting:
        return _choice_of_another(view, context)
    rolled = tr("{name} rolled a {roll}.", name=context.name(view.turn), roll=view.roll)
    return sentences(rolled, _what_to_tap(view, offered, context))


def way_out(variant: Variant) -> str:
    if variant.escape == 6:
        return tr("Only a 6 gets out.")
    return tr("A {face} or more gets out.", face=variant.escape)


def die_sum(view: State) -> str:
    """What is added to the waiting roll, or taken from it."""
    if view.roll is None:
        return ""
    meals = len(view.meals(view.turn))
    if not meals:
        bonus = view.bonus(view.turn)
        return tr("{roll} + up to {bonus}", roll=view.roll, bonus=bonus) if bonus else ""
    if view.roll <= meals:
        return tr_plural(
            "{roll} \u2212 {count} meal: still 1",
            "{roll} \u2212 {count} meals: still 1",
            meals,
            roll=view.roll,
        )
    return tr_plural(
        "{roll} \u2212 {count} meal = {distance}",
        "{roll} \u2212 {count} meals = {distance}",
        meals,
        roll=view.roll,
        distance=view.roll - meals,
    )


def _before_roll(view: State, context: ViewContext) -> str:
    name = context.name(view.turn)
    if not context.acting and (news := _just_moved(context)):
        return sentences(news, tr("{name} is next.", name=name))
    if holder := view.inside[view.turn - 1]:
        where = tr("{name} is inside {holder}.", name=name, holder=context.name(holder))
        variant = view.variant.for_meals(view.turn)
        return sentences(where, (roll_out if context.acting else way_out)(variant))
    if view.held_by(view.turn):
        where = tr_plural(
            "{name} is {count} space from home.",
            "{name} is {count} spaces from home.",
            view.way_home(view.turn),
            name=name,
        )
        return sentences(where, tr("Roll and dash!") if context.acting else tr("Dash!"))
    if context.acting:
        return tr("{name}'s turn. Tap the die to roll.", name=name)
    return tr("{name}'s turn to roll.", name=name)


def roll_out(variant: Variant) -> str:
    if variant.escape == 6:
        return tr("Roll a 6 to get out!")
    return tr("Roll a {face} or more to get out!", face=variant.escape)


def _just_moved(context: ViewContext) -> str:
    """What the pawn that is still hopping is doing; empty after any other step."""
    match context.latest.events if context.latest else ():
        case [*_, events.Swallowed(seat, meal)]:
            return tr("{name} swallows {meal}!", name=context.name(seat), meal=context.name(meal))
        case [events.Moved(seat, _, distance, _), *_]:
            return tr("{name} moves {distance}.", name=context.name(seat), distance=distance)
    return ""


def _forced_move(view: State, context: ViewContext) -> str:
    meals, distance = len(view.meals(view.turn)), allowed_distances(view)[0]
    values = {"name": context.name(view.turn), "roll": view.roll, "distance": distance}
    if not meals:
        return tr("{name} rolled a {roll} and moves {distance}.", **values)
    if view.finishes(view.turn, distance):
        return tr_plural(
            "{name} rolled a {roll} and, with {count} meal inside, moves {distance}: home!",
            "{name} rolled a {roll} and, with {count} meals inside, moves {distance}: home!",
            meals,
            **values,
        )
    return tr_plural(
        "{name} rolled a {roll} and, with {count} meal inside, moves {distance}.",
        "{name} rolled a {roll} and, with {count} meals inside, moves {distance}.",
        meals,
        **values,
    )


def _choice_of_another(view: State, context: ViewContext) -> str:
    values = {"name": context.name(view.turn), "roll": view.roll}
    prey = [context.name(move.meal) for move in legal_moves(view) if move.meal]
    if len(prey) == 1:
        return tr("{name} rolled a {roll} and may swallow {meal}.", meal=prey[0], **values)
    if prey:
        return tr("{name} rolled a {roll} and may swallow a rival.", **values)
    least, *_, most = allowed_distances(view)
    return tr(
        "{name} rolled a {roll} and may move {least} to {most}.", least=least, most=most, **values
    )


def _what_to_tap(view: State, offered: Sequence[Offer], context: ViewContext) -> str:
    if not any(move.meal for move in legal_moves(view)):
        least, *between, most = allowed_distances(view)
        if between:
            return tr("Tap a marked space to move {least} to {most}.", least=least, most=most)
        return tr("Tap a marked space to move {least} or {most}.", least=least, most=most)
    prey = [context.name(rival) for offer in offered for rival in offer.rivals]
    if not prey:
        return tr("Tap where to land, swallowing nobody.")
    if not all(offer.rivals for offer in offered):
        if len(prey) == 1:
            return tr("Tap {meal} to swallow, or choose a space.", meal=prey[0])
        return tr("Tap a rival to swallow, or choose a space.")
    if len(offered) > 1:
        return tr("Tap the rival to swallow.")
    if len(prey) == 1:
        return tr("Tap {meal} to swallow, or just land there.", meal=prey[0])
    return tr("Tap a rival to swallow, or just land there.")
