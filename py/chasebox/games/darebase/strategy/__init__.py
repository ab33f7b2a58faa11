"""Computer players for DareBase."""

from random import Random

from chasebox.bots.model import Model
from chasebox.bots.packed import PackedModel
from chasebox.bots.strategy import Budget, Strategy
from chasebox.core.dice import FACES
from chasebox.core.game import Game
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.strategy.manners import MANNERS, sensible_plan
from chasebox.games.darebase.strategy.outcome import step_of
from chasebox.games.darebase.strategy.reach import ONE
from chasebox.games.darebase.strategy.search import Search
from chasebox.games.darebase.strategy.weights import MODEL

_ESTIMATE_PLANS = 3


class DareBaseStrategy(Strategy[State]):
    hard_work = 1_500
    review_work = 120
    sharpness = 1.2
    dice_fall_together = True

    def __init__(self, model: Model = MODEL) -> None:
        self._model = PackedModel(model, ONE)

    def easy(self, game: Game[State], view: State, rng: Random) -> str:
        return self.in_manner("easy", game, view, rng)

    def in_manner(self, level: str, game: Game[State], view: State, rng: Random) -> str:
        return step_of(view, MANNERS[level].plan(view, Search(self._model), rng))

    def normal(self, game: Game[State], view: State, rng: Random) -> str:
        return step_of(view, sensible_plan(view))

    def hard(self, game: Game[State], view: State, rng: Random, budget: Budget) -> str:
        return step_of(view, Search(self._model, budget).best_plan(view))

    def estimate(self, game: Game[State], state: State, rng: Random) -> list[float]:
        """The average over the dice still to roll, each answered by the mover's best move."""
        if not state.turns_played and not state.rolled:
            return [0.5, 0.5]
        chance = _mover_chance(Search(self._model), state)
        return [chance, 1 - chance] if state.turn == 1 else [1 - chance, chance]

    def sample(self, game: Game[State], view: State, step: str, rng: Random) -> float:
        """The model's word, which already allows for the dice and so beats any one roll."""
        return Search(self._model).judge(game.apply(view, step)[0])


def _mover_chance(search: Search, state: State) -> float:
    if state.rolled:
        return search.reply(state, each_leg=1, most=_ESTIMATE_PLANS)[0]
    if len(state.dice) == 1:
        return 1 - search.expect(state)
    rolled = (state._replace(dice=(*state.dice, face)) for face in FACES)
    return sum(_mover_chance(search, each) for each in rolled) / len(FACES)


STRATEGY = DareBaseStrategy()
