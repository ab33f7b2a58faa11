"""Why a move falls short of another: in words, in marks, or else by the reply that it invites."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from chasebox.bots.judge import Judge
from chasebox.core.match import Match
from chasebox.core.words import sentences, tr
from chasebox.draw.reasons import Mark, Reason
from chasebox.draw.scene import SeenStep, ViewContext
from chasebox.table.players.seating import presenter_of


class Told(NamedTuple):
    text: str
    marks: Sequence[Mark] = ()


class Why(NamedTuple):
    worse: Told  # its marks begin with its own way
    better: Told
    reply: Sequence[str] = ()  # where there is no plain reason: the steps that are likely to follow
    contrast: str = ""  # for where `worse` is told without `better`


def why(match: Match, worse: str, better: str, context: ViewContext, hides: bool = False) -> Why:
    """For the seat to act. If it `hides` the other hands, a reply comes from made-up ones."""
    presenter, view = presenter_of(match.listing), match.game.view(match.state, match.to_act)
    way = way_of(match, worse, context)
    if reason := presenter.reason(view, worse, better, context):
        flaw, merit = reason
        told = Told(flaw.text, [*way, *flaw.marks]), Told(merit.text, merit.marks)
        return Why(*told, contrast=contrast(reason))
    judge, merits = Judge(match), praise(match, better, context)
    state = judge.strategy.imagine(match.game, view, Random(0)) if hides else match.state
    if state is None or not (reply := judge.likely_reply(state, worse)):
        return Why(Told(in_words(match, view, worse, context), way), merits)
    for step in (worse, *reply[:-1]):
        state = match.game.apply(state, step)[0]
    text = tr("A likely reply: {move}", move=in_words(match, state, reply[-1], context))
    marks = [Mark(points, harms=True) for points in presenter.way_of(state, reply[-1], context)]
    return Why(Told(text, [*way, *marks]), merits, reply)


def contrast(reason: Reason) -> str:
    """A move that only gains less would seem to be praised, if the greater gain went untold."""
    is_gain = reason.worse.worth > 0
    return tr("With a better move: {fact}", fact=reason.better.text) if is_gain else ""


def praise(match: Match, step: str, context: ViewContext) -> Told:
    """What a hint says of a step, and shows."""
    presenter, view = presenter_of(match.listing), match.game.view(match.state, match.to_act)
    marks = [mark for fact in presenter.merits(view, step, context).values() for mark in fact.marks]
    return Told(presenter.explain(view, step, context), marks)


def way_of(match: Match, step: str, context: ViewContext) -> list[Mark]:
    view = match.game.view(match.state, match.to_act)
    lines = presenter_of(match.listing).way_of(view, step, context)
    return [Mark(points, is_played=True) for points in lines]


def in_words(match: Match, state: Any, step: str, context: ViewContext) -> str:
    """What the log would say first of a decision in any state of `match`'s game."""
    after, _, events = match.game.apply(state, step)
    seen = SeenStep(1, state, after, events, match.game.to_act(state), step)
    lines = presenter_of(match.listing).narrate(seen, context)
    return sentences(*(line.text for line in lines[:1])) or step
