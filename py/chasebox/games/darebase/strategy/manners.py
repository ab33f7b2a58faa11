"""How the opponents below `hard` play: how much of the field each takes in, and what it likes.

All take a win, and choose among plans that have a point, so that a weak move is never absurd.
A liking is added to a plan's value, where a tag is worth 9 and a stocked base 30. For one that
judges by the model, it is in points of winning chance.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, TypeAlias

from chasebox.bots.strategy import best
from chasebox.games.darebase.rules.squares import OFF
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import rival
from chasebox.games.darebase.strategy.impressions import WIN, Impressions
from chasebox.games.darebase.strategy.outcome import after
from chasebox.games.darebase.strategy.plans import Plan, plans
from chasebox.games.darebase.strategy.reach import nearest, reach_of, sixths
from chasebox.games.darebase.strategy.search import Search
from chasebox.games.darebase.strategy.side import side

Liking: TypeAlias = Callable[[Plan], float]

ON_GUARD = 2  # steps from one of its own bases
STROLL = 2  # steps

_SENSIBLE_PLANS = 24


def _dawdling(state: State) -> Liking:
    """Short walks, with one pick-up or drop at most, and no thought of being tagged."""
    steps, seen = reach_of(state.board, state.turn).steps, Impressions(state)

    def liking(plan: Plan) -> float:
        effort = max(0, steps[state.places[plan.pawn]][plan.end] - STROLL)
        return _danger(seen, plan) - 11 * effort - 30 * (len(plan.course.via) > 1)

    return liking


def _hoarding(state: State) -> Liking:
    return lambda plan: 14 * (plan.course.carrying - (plan.pawn in state.bearers))


def _raiding(state: State) -> Liking:
    """Ground gained, and all the better where a rival could tag it."""
    depth, seen = state.board.distances(state.turn, OFF), Impressions(state)
    return lambda plan: (
        2.5 * (depth[plan.end] - depth[state.places[plan.pawn]]) + 2 * _danger(seen, plan)
    )


def _guarding(state: State) -> Liking:
    away = nearest(reach_of(state.board, state.turn), state.board.goals[rival(state.turn)])
    return lambda plan: (
        1.5 * ((away[plan.end] <= ON_GUARD) - (away[state.places[plan.pawn]] <= ON_GUARD))
    )


def _danger(seen: Impressions, plan: Plan) -> float:
    """What a plan's value has lost by the chance of being tagged."""
    danger = seen.fresh_danger if plan.course.entered else seen.danger(plan.pawn)
    _, _, risk = seen.terms(plan.pawn, plan.course.carrying, plan.course.flags)
    return risk * danger[plan.end]


class Rough(NamedTuple):
    """Goes by first impressions, and never asks what the rival will do next."""

    noise: float
    likes: Callable[[State], Liking] = lambda state: lambda plan: 0
    sees_one_pawn: bool = False

    def plan(self, state: State, search: Search, rng: Random) -> Plan | None:
        found = plans(state, each_leg=3)
        if not found or found[0].wins:
            return found[0] if found else None
        if self.sees_one_pawn:
            pawn = rng.choice(found).pawn
            found = [plan for plan in found if plan.pawn == pawn]
        liking = self.likes(state)
        return best(found, lambda plan: plan.value + liking(plan) + self.noise * rng.random())


class Schooled(NamedTuple):
    """Judges its most promising plans by the model, with no search."""

    most: int
    likes: Callable[[State], Liking]

    def plan(self, state: State, search: Search, rng: Random) -> Plan | None:
        found = plans(state, each_leg=3)[: self.most]
        if not found or found[0].wins:
            return found[0] if found else None
        liking = self.likes(state)
        return best(found, lambda plan: 100 * search.judge(after(state, plan)) + liking(plan))


#: A change here calls for new ratings in `ladder`.
MANNERS: dict[str, Rough | Schooled] = {
    "pip": Rough(30, _dawdling, sees_one_pawn=True),
    "easy": Rough(30, sees_one_pawn=True),
    "hazel": Rough(26, _hoarding),
    "rex": Rough(22, _raiding),
    "bruno": Schooled(9, _guarding),
}


def sensible_plan(state: State) -> Plan | None:
    """The best by first impressions, once each side's threats after the move are counted."""

    def value(plan: Plan) -> float:
        child = after(state, plan)
        if child.winner:
            return 2 * WIN if child.winner == state.turn else -WIN
        mine, theirs = side(child, state.turn).can, side(child, child.turn).can
        attack = 20 * mine.win.bit_count() + 3 * mine.tag_bearer.bit_count()
        attack += 2 * mine.tag.bit_count()
        win, stock, clear = sixths((theirs.win, theirs.stock, theirs.clear), child.dice[0])
        return plan.value + attack / 36 - (100 * win + 10 * stock + 15 * clear) / 6

    found = plans(state, each_leg=3)[:_SENSIBLE_PLANS]
    return best(found, value) if found else None
