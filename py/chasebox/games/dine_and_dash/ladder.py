"""The opponents of Dine and Dash, weakest first. `strategy` plays them."""

from chasebox.bots.opponents import Rung
from chasebox.core.words import phrase

RUNGS = (
    Rung("pip", phrase("Loves to run, and often forgets to eat."), 1260),
    Rung("easy", phrase("Daydreams, and sometimes misses a meal."), 1375),
    Rung("normal", phrase("Checks for threats before each move."), 1500),
    Rung("hard", phrase("Thinks through every roll you could make."), 1520),
)
