"""Winning chances under house rules, which the model has not learnt, reasoned from the odds.

Either a run that is in sight gets home, or none does, and then the longest reach has the best hope.
"""

from math import prod

from chasebox.games.dine_and_dash.rules.state import State
from chasebox.games.dine_and_dash.strategy.survey import Pawn, survey


def outlook(state: State) -> list[float]:
    """By seat, where a roll is due and nobody has finished."""
    pawns = survey(state)
    strikes = [_strike(pawn) for pawn in pawns.values()]
    odds = [strike / (1 - strike) for strike in strikes]  # the surer run is mostly the sooner
    hopes = [_reach(state, state.laps[seat - 1], pawn) ** 2 for seat, pawn in pawns.items()]
    all_fail = prod(1 - strike for strike in strikes)
    per_odds, per_hope = (1 - all_fail) / (sum(odds) or 1), all_fail / sum(hopes)
    return [per_odds * each + per_hope * hope for each, hope in zip(odds, hopes, strict=True)]


def _strike(pawn: Pawn) -> float:
    """The chance of getting home with the meal that it has, or one that it is about to take."""
    risk = min(1, pawn.risk_now)
    run = pawn.run * (0.3 if pawn.depth else 1 - 0.8 * risk)
    strike = run + pawn.prize_now + 0.5 * (1 - risk) * pawn.prize_soon
    return min(0.97, max(0, 0.9 * strike))  # some runs are cut short by rivals not yet in sight


def _reach(state: State, laps: int, pawn: Pawn) -> float:
    """About how far a roll takes it, counting part of a lap, and the turns lost to a belly."""
    variant = state.variant.for_meals(pawn.seat)
    slowed = 1 if pawn.depth or pawn.meals else min(1, pawn.risk_now)
    lost = 0.7 * slowed * (pawn.bonus + 1) / variant.escape_chance
    return max(0.5, 3 + laps + variant.first_bonus - (pawn.way + lost) / variant.spaces)
