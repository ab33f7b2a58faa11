"""A game with no strategy: a die sets the heap, then take one or two. The last pebble wins."""

from chasebox.core.dice import ROLL_CHANCES, read_roll
from chasebox.core.game import Game


class Pebbles(Game):
    """A state is the heap, None before the roll, and whose turn it is."""

    def start(self, tags):
        return None, 1

    def seat_count(self, state):
        return 2

    def to_act(self, state):
        return state[1] if state[0] else None

    def is_over(self, state):
        return state[0] == 0

    def winners(self, state):
        return [3 - state[1]] if self.is_over(state) else []

    def chances(self, state):
        return ROLL_CHANCES if state[0] is None else ()

    def moves(self, state):
        return ["take1", "take2"][: state[0]]

    def apply(self, state, step):
        heap, seat = state
        after = (read_roll(step), seat) if heap is None else (heap - int(step[-1]), 3 - seat)
        return after, step, ()

    def details(self, state):
        return {"heap": state[0]}

    def pack(self, state, step, bits):
        raise NotImplementedError

    def unpack(self, state, bits):
        raise NotImplementedError


VERSIONS = (Pebbles(),)
