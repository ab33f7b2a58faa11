"""What a seat knows of a state, and what the rest could be."""

from random import Random

from chasebox.core.game import Seat
from chasebox.games.decipher.rules.deck import HIDDEN
from chasebox.games.decipher.rules.play import next_suitcase
from chasebox.games.decipher.rules.state import PLACE, TURN_UP, State


def view_of(state: State, seat: Seat | None) -> State:
    hands = (hand if s == seat else (HIDDEN,) * len(hand) for s, hand in enumerate(state.hands, 1))
    return state._replace(hands=tuple(hands))


def fill_unseen(view: State, rng: Random) -> State:
    """A full state that `view` could be of: its hidden cards dealt at random from the unseen."""
    unseen, count = list(view.unseen().elements()), sum(h.count(HIDDEN) for h in view.hands)
    dealt = rng.choices(unseen, k=count) if view.variant.endless else rng.sample(unseen, count)
    hands = (sorted(dealt.pop() if card == HIDDEN else card for card in h) for h in view.hands)
    state = view._replace(hands=tuple(map(tuple, hands)))
    return next_suitcase(state)[0] if state.phase in (PLACE, TURN_UP) else state
