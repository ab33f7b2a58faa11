"""The levels, and the estimate of who will win."""

from functools import cache
from random import Random
from typing import NamedTuple, TypeAlias

from chasebox.bots.model import Model
from chasebox.bots.strategy import Budget, Strategy
from chasebox.core.game import Game
from chasebox.games.decipher.rules.danger import dangers
from chasebox.games.decipher.rules.moves import distinct_moves
from chasebox.games.decipher.rules.notation import read_card, read_move, write_move, write_put
from chasebox.games.decipher.rules.state import PLACE, State
from chasebox.games.decipher.rules.views import fill_unseen
from chasebox.games.decipher.strategy.chase import Action, Chase, action_of, placing
from chasebox.games.decipher.strategy.features import features
from chasebox.games.decipher.strategy.policy import sensible_action, shortlist
from chasebox.games.decipher.strategy.race import Race
from chasebox.games.decipher.strategy.styles import NORMAL, Style, random_style
from chasebox.games.decipher.strategy.weights import MODEL

_WARY = "bruno"  # who thinks ahead only to get away
_HUNTER = "vera"  # who gets away as the wary one does, and thinks ahead in the chase too
_STYLES = {"pip": Style(thrift=0.7, heedless=True), "hazel": Style(thrift=3.8), _WARY: NORMAL}
_EASY_CARDS = 2  # how many of its hand `easy` thinks of
_WARY_WORK = 20
_HUNTER_WORK, _HUNTER_ACTIONS = 50, 4
_WARY_MARGIN = 0.15  # how much more than the least risk a wary carrier will run
_ESTIMATE_DEALS = 8
_MOST_ACTIONS = 80  # or the work would run out before each has been tried
_CERTAIN, _FAIR = 0.95, 0.5  # chances of being caught

_Steps: TypeAlias = dict[Action, str]


class _Future(NamedTuple):
    """One guess at all that a seat does not know."""

    deal: Chase
    styles: list[Style]  # by seat


class DecipherStrategy(Strategy[State]):
    # Work is counted in actions tried on one deal.
    hard_work = 500
    review_work = 200
    sharpness = 1.3

    def __init__(self, model: Model = MODEL, horizon: int = 1) -> None:
        self.model = model
        self._horizon = horizon

    def easy(self, game: Game[State], view: State, rng: Random) -> str:
        """Thinks of only some of its cards for a walk, unless it can win."""
        steps, chase = _steps_by_action(view), Chase(view, rng)
        action = sensible_action(chase)
        if view.phase != PLACE and not _wins(chase, action):
            chase.hands[chase.turn] = sorted(rng.sample(chase.hands[chase.turn], _EASY_CARDS))
            action = sensible_action(chase)
        return steps[action]

    def in_manner(self, level: str, game: Game[State], view: State, rng: Random) -> str:
        if level in (_WARY, _HUNTER) and _is_fleeing(view):
            return self._raced(view, _safest(view), rng, Budget(_WARY_WORK))
        if level == _HUNTER:
            steps = _steps_by_action(view)
            return self._raced(view, steps, rng, Budget(_HUNTER_WORK), _HUNTER_ACTIONS)
        return _steps_by_action(view)[sensible_action(Chase(view, rng), _STYLES[level])]

    def normal(self, game: Game[State], view: State, rng: Random) -> str:
        return _steps_by_action(view)[sensible_action(Chase(view, rng))]

    def hard(self, game: Game[State], view: State, rng: Random, budget: Budget) -> str:
        steps = _escapes(view) if _is_fleeing(view) else _steps_by_action(view)
        return self._raced(view, steps, rng, budget)

    def _raced(
        self, view: State, steps: _Steps, rng: Random, budget: Budget, most: int = _MOST_ACTIONS
    ) -> str:
        """Race the actions on the same imagined futures, with that of `normal` in the lead."""
        chase = Chase(view, rng)
        sensible, actions = sensible_action(chase), shortlist(chase, steps, most)
        if sensible in steps:
            actions.insert(0, sensible)
        future = cache(lambda number: _imagined(view, rng))
        race = Race(actions, lambda action, n: self._look_ahead(future(n), action), budget)
        return steps[race.winner()]

    def estimate(self, game: Game[State], state: State, rng: Random) -> list[float]:
        """The average over the cards that are about to be drawn."""
        if state.carrier is None:
            return [1 / state.variant.players] * state.variant.players
        count = 1 if state.to_act and not game.unknown_hands(state) else _ESTIMATE_DEALS
        deals = [self.model.chances(features(Chase(state, rng))) for _ in range(count)]
        return [sum(chances) / len(deals) for chances in zip(*deals, strict=True)]

    def sample(self, game: Game[State], view: State, step: str, rng: Random) -> float:
        future = _imagined(view, rng)
        if view.phase == PLACE:
            return self._look_ahead(future, placing(read_card(step)))
        return self._look_ahead(future, action_of(view, read_move(view, step)))

    def imagine(self, game: Game[State], view: State, rng: Random) -> State:
        return fill_unseen(view, rng)

    def _look_ahead(self, future: _Future, action: Action) -> float:
        """The chance of the seat in turn, after `action` and sensible play to a carrier's move."""
        seat, chase = future.deal.turn, future.deal.copy()
        chase.play(action)
        moves_left = self._horizon
        while moves_left and chase.winner is None:
            moves_left -= chase.turn == chase.carrier
            chase.play(sensible_action(chase, future.styles[chase.turn]))
        if chase.winner is not None:
            return float(chase.winner == seat)
        return self.model.chances(features(chase))[seat]


def _is_fleeing(view: State) -> bool:
    return view.phase != PLACE and view.turn == view.carrier


def _wins(chase: Chase, action: Action) -> bool:
    points = chase.points[chase.turn] + action[2].bit_count()
    return chase.turn == chase.carrier and points >= chase.goal


def _steps_by_action(view: State) -> _Steps:
    if view.phase == PLACE:
        return {placing(card): write_put(card) for card in view.puts()}
    return {action_of(view, move): write_move(move) for move in distinct_moves(view)}


def _imagined(view: State, rng: Random) -> _Future:
    deal = Chase(view, rng)
    deal.shuffle_ahead()
    return _Future(
        deal, [NORMAL if seat == view.turn else random_style(rng) for seat in view.seats]
    )


def _escapes(view: State) -> _Steps:
    """The carrier's steps, less any certain catch that takes no more than a fair escape does."""
    moves = list(distinct_moves(view))
    risks = dict(zip(moves, dangers(view, moves), strict=True))
    hauls = {move: action_of(view, move)[2].bit_count() for move in moves}
    in_safety = max((hauls[move] for move in moves if risks[move] <= _FAIR), default=-1)
    return {
        action_of(view, move): write_move(move)
        for move in moves
        if risks[move] < _CERTAIN or hauls[move] > in_safety
    }


def _safest(view: State) -> _Steps:
    """The carrier's steps that win, or run hardly more risk than they must."""
    moves, needed = list(distinct_moves(view)), view.variant.goal - view.points[view.turn - 1]
    risks = dangers(view, moves)
    most = min(risks) + _WARY_MARGIN
    return {
        action: write_move(move)
        for move, risk in zip(moves, risks, strict=True)
        if (action := action_of(view, move))[2].bit_count() >= needed or risk <= most
    }
