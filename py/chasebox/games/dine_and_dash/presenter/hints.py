"""A move in words, and what speaks for it."""

from chasebox.core.words import ordinal, sentences, tr
from chasebox.draw.scene import ViewContext
from chasebox.games.dine_and_dash.presenter.facts import merits
from chasebox.games.dine_and_dash.rules.moves import Move, after_move, legal_moves
from chasebox.games.dine_and_dash.rules.state import State


def explain(view: State, move: Move, context: ViewContext) -> str:
    seat, distance, after = view.turn, move.distance, after_move(view, move)
    if after.finishers == (seat,):
        return tr("Move {distance} to get home and win.", distance=distance)
    if seat in after.finishers:
        place = ordinal(len(after.finishers))
        return tr("Move {distance} to get home and come {place}.", distance=distance, place=place)
    if len(legal_moves(view)) == 1:
        return tr("Move {distance}: it is the only move.", distance=distance)
    if move.meal:
        meal = context.name(move.meal)
        what = tr("Move {distance} and swallow {meal}.", distance=distance, meal=meal)
    elif view.prey(seat, distance):
        what = tr("Move {distance} and just land.", distance=distance)
    else:
        what = tr("Move {distance}.", distance=distance)
    return sentences(what, *(fact.text for fact in merits(view, move, context).values()))
