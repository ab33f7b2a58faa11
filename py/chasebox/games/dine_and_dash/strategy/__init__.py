"""Computer players for Dine and Dash."""

from random import Random

from chasebox.bots.model import Model
from chasebox.bots.strategy import Budget, Strategy
from chasebox.core.game import Game
from chasebox.games.dine_and_dash.rules.notation import write_move
from chasebox.games.dine_and_dash.rules.state import State
from chasebox.games.dine_and_dash.strategy import search
from chasebox.games.dine_and_dash.strategy.policy import MISSES, hasty_move, sensible_move
from chasebox.games.dine_and_dash.strategy.weights import MODEL


class DineAndDashStrategy(Strategy[State]):
    # Work is counted in moves that are followed a turn ahead.
    hard_work = review_work = search.MOST_RIVALS + 1
    sharpness = 1.2

    def __init__(self, model: Model = MODEL) -> None:
        self.model = model

    def easy(self, game: Game[State], view: State, rng: Random) -> str:
        return self.in_manner("easy", game, view, rng)

    def in_manner(self, level: str, game: Game[State], view: State, rng: Random) -> str:
        return write_move(hasty_move(view, MISSES[level], rng))

    def normal(self, game: Game[State], view: State, rng: Random) -> str:
        return write_move(sensible_move(view))

    def hard(self, game: Game[State], view: State, rng: Random, budget: Budget) -> str:
        return write_move(search.best_move(self.model, view, budget))

    def estimate(self, game: Game[State], state: State, rng: Random) -> list[float]:
        return search.look_ahead(self.model, state)

    def sample(self, game: Game[State], view: State, step: str, rng: Random) -> float:
        """At sight: a look ahead for each of a long track's many moves takes over a second."""
        return self.judge(game, game.apply(view, step)[0])[view.turn - 1]

    def judge(self, game: Game[State], state: State) -> list[float]:
        return search.judge(self.model, state)


STRATEGY = DineAndDashStrategy()
