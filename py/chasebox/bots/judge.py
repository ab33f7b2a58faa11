"""What a position, a die or a move is worth. Whatever is compared is judged the same way."""

from random import Random
from typing import Any, NamedTuple, TypeAlias

from chasebox.bots.levels import strategy_for
from chasebox.bots.strategy import Budget, random_chance, result, seeded
from chasebox.core.match import Match

Chances: TypeAlias = list[float]  # by seat

_FIRST_DEALS, _SECOND_DEALS = 16, 80
_SUSPECT = 0.02  # a loss that earns a second look
_SOUND = 0.01  # a move that loses less may be its player's best
_OTHERS = 5  # moves picked at random, of which the middle one stands for an ordinary move
_LONGEST_REPLY = 40  # steps


class Verdict(NamedTuple):
    """On one decision. All chances are the chooser's own, by what that seat could see."""

    chance: float  # after the step that was played
    best: float  # after `advice`, and never less than `chance`
    advice: str
    lead: float = 0.0  # for a sound step, how much more it gives than a middling one

    @property
    def loss(self) -> float:
        return round(self.best - self.chance, 4)


class Judge:
    def __init__(self, match: Match) -> None:
        self.game, self.strategy = match.game, strategy_for(match)

    def chances(self, state: Any) -> Chances:
        """With every hand known, and from nothing but the state: never from what came next."""
        # Every estimate gets the same random numbers, so that their differences are less noisy.
        return result(self.game, state) or self.strategy.forecast(self.game, state, Random(0))

    def after(self, state: Any, step: str) -> Chances:
        return self.chances(self.game.apply(state, step)[0])

    def mean_after_chance(self, state: Any, came: str, chances: Chances) -> Chances:
        """The weighted mean over every die or card that is due. `came` is known: `chances`."""
        steps, weights = zip(*self.game.chances(state), strict=True)
        outcomes = [chances if step == came else self.after(state, step) for step in steps]
        return [
            sum(weight * chance for weight, chance in zip(weights, column, strict=True))
            / sum(weights)
            for column in zip(*outcomes, strict=True)
        ]

    def verdict(self, state: Any, played: str) -> Verdict | None:
        """Against `hard`, from the view of the seat to act. None if it had no choice."""
        game, strategy = self.game, self.strategy
        view = game.view(state, game.to_act(state))
        moves, rng = game.moves(view), seeded(game, view, 0)
        if len(moves) == 1:
            return None
        decision = _Decision(self, view, rng)
        advice = strategy.hard(game, view, rng, Budget(strategy.review_work))
        if decision.worth(advice) - decision.worth(played) >= _SUSPECT:
            if (work := strategy.hard_work // 5) > 2 * strategy.review_work:
                closer = strategy.hard(game, view, rng, Budget(work))
                advice = max(closer, advice, key=decision.worth)
            decision.deal_again(_SECOND_DEALS)
        chance, best = decision.worth(played), decision.worth(advice)
        verdict = (
            Verdict(chance, best, advice) if best > chance else Verdict(chance, chance, played)
        )
        if verdict.loss >= _SOUND:
            return verdict
        others = sorted(rng.sample(moves, min(_OTHERS, len(moves))), key=decision.glance)
        ordinary = others[(len(others) - 1) // 2]
        return verdict._replace(lead=round(chance - decision.worth(ordinary), 4))

    def likely_reply(self, state: Any, step: str) -> list[str]:
        """The steps after `step` up to a rival's move, as `normal` plays with made-up luck.

        It reads every hand in `state`, so give it an imagined one while any is secret.
        """
        game, seat, rng = self.game, self.game.to_act(state), Random(0)
        state = game.apply(state, step)[0]
        steps: list[str] = []
        while not game.is_over(state) and len(steps) < _LONGEST_REPLY:
            if (chooser := game.to_act(state)) is None:
                steps.append(random_chance(game, state, rng))
            else:
                steps.append(self.strategy.normal(game, game.view(state, chooser), rng))
            if chooser not in (None, seat):
                return steps
            state = game.apply(state, steps[-1])[0]
        return []


class _Decision:
    """The steps of one view, all tried on the same made-up deals."""

    def __init__(self, judge: Judge, view: Any, rng: Random) -> None:
        self._judge, self._view, self._rng = judge, view, rng
        self._known: dict[str, float] = {}
        self.deal_again(_FIRST_DEALS)

    def deal_again(self, count: int) -> None:
        """On the deals that picked a step out, it would look better than it is."""
        self._deals = [self._rng.getrandbits(32) for _ in range(count)]
        if self._judge.game.has_secrets:
            self._known.clear()

    def worth(self, step: str) -> float:
        game = self._judge.game
        if step not in self._known:
            if game.has_secrets:
                chance = sum(self._sample(step, deal) for deal in self._deals) / len(self._deals)
            else:
                chance = self._judge.after(self._view, step)[(game.to_act(self._view) or 1) - 1]
            self._known[step] = round(chance, 4)
        return self._known[step]

    def glance(self, step: str) -> float:
        return round(self._sample(step, self._deals[0]), 9)

    def _sample(self, step: str, deal: int) -> float:
        return self._judge.strategy.sample(self._judge.game, self._view, step, Random(deal))
