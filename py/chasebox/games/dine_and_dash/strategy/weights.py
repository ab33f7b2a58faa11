"""First guesses, to be fitted by self-play."""

from chasebox.bots.model import Model

MODEL = Model((0, -300, -200, 2500, 2000, 500, 0, 0, 0, 0, 0, 500, 500, 200, -500, -100, 0, 0))
