"""First guesses, to be fitted by self-play."""

from chasebox.bots.model import Model

MODEL = Model((0, 1000, 1000, 3000, 200, 0, 500, 0, 0, 0, 200, 100, 500, 300, 0, 200, 0, 0, 0, 0))
