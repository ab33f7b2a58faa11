"""Computer players for Dine and Dash."""

from random import Random

from chasebox.bots.model import Model
from chasebox.bots.strategy import Budget, Strategy, best, result
from chasebox.core.dice import ROLL_STEPS
from chasebox.core.game import Game
from chasebox.games.dine_and_dash.state import SPACES, State
from chasebox.games.dine_and_dash.strategy.features import danger, features, run_chance
from chasebox.games.dine_and_dash.strategy.weights import MODEL

_EASY_MISSES = 0.4  # how often `easy` overlooks a pounce
_DOUBT = 0.008  # a smaller gain in winning chance is more often the model's error than real
_MOST_RIVALS = 3


class DineAndDashStrategy(Strategy[State]):
    # Work is counted in moves that are followed a turn ahead.
    hard_work = review_work = _MOST_RIVALS + 1
    sharpness = 1.2

    def __init__(self, model: Model = MODEL) -> None:
        self.model = model

    def easy(self, game: Game[State], view: State, rng: Random) -> str:
        """Runs as far as it can, and takes most of the pounces that it is offered."""
        steps = game.moves(view)
        pounces = [step for step in steps if "x" in step]
        if pounces and rng.random() >= _EASY_MISSES:
            return rng.choice(pounces)
        return [step for step in steps if step not in pounces][-1]

    def normal(self, game: Game[State], view: State, rng: Random) -> str:
        steps = game.moves(view)
        if len(steps) == 1:
            return steps[0]
        return best(steps, lambda step: _common_sense(view, game.apply(view, step)[0]))

    def hard(self, game: Game[State], view: State, rng: Random, budget: Budget) -> str:
        """Overrules `normal` only where the model is clearly of another mind, a turn ahead too."""
        steps, sensible = game.moves(view), self.normal(game, view, rng)
        if len(steps) == 1 or view.finishers:  # the model knows only the race for first place
            return sensible
        me = view.turn - 1
        after = {step: game.apply(view, step)[0] for step in steps}
        at_sight = {step: round(self.judge(game, after[step])[me], 9) for step in steps}
        ranked = sorted(steps, key=at_sight.__getitem__, reverse=True)[:_MOST_RIVALS]
        rivals = [step for step in ranked if at_sight[step] > at_sight[sensible] + _DOUBT / 2]
        if not rivals:
            return sensible
        values = {sensible: self.estimate(game, after[sensible], rng)[me] + _DOUBT}
        for step in rivals:
            if budget.spend():
                values[step] = self.estimate(game, after[step], rng)[me]
        return best(values, values.__getitem__)

    def estimate(self, game: Game[State], state: State, rng: Random) -> list[float]:
        """The average over the next roll, each answered by the mover's best move."""
        if known := result(game, state):
            return known
        if state.roll is not None:
            options = (self.judge(game, game.apply(state, step)[0]) for step in game.moves(state))
            return best(options, lambda chances: chances[state.turn - 1])
        rolled = (game.apply(state, roll)[0] for roll in ROLL_STEPS)
        outcomes = [
            self.judge(game, each) if each.roll is None else self.estimate(game, each, rng)
            for each in rolled
        ]
        return [sum(chances) / len(outcomes) for chances in zip(*outcomes, strict=True)]

    def judge(self, game: Game[State], state: State) -> list[float]:
        return result(game, state) or self.model.chances(features(state))


def _common_sense(before: State, after: State) -> float:
    """Take the meal with the best run home, keep out of reach, and get on towards a lap."""
    seat = before.turn
    if seat in after.finishers:
        return 10.0
    way, direct = after.way_home(seat), len(after.held_by(seat))
    run = run_chance(way, direct, len(after.meals(seat)), direct)
    progress = after.laps[seat - 1] - way / SPACES
    return run + 0.15 * bool(direct) - 0.15 * danger(after, seat) + 0.1 * progress


STRATEGY = DineAndDashStrategy()
