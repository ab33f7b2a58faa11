"""The opponents of Decipher, weakest first. `strategy` plays them."""

from chasebox.bots.opponents import Rung
from chasebox.core.words import phrase

RUNGS = (
    Rung("pip", phrase("Dashes for suitcases, and never looks out."), 1180),
    Rung("easy", phrase("Daydreams, and overlooks good cards."), 1285),
    Rung("hazel", phrase("Hoards the long cards."), 1380),
    Rung("normal", phrase("Checks for threats before each move."), 1500),
    Rung("bruno", phrase("Plays safe, and is hard to catch."), 1635),
    Rung("vera", phrase("Stays at your heels, and plans the catch."), 1780),
    Rung("hard", phrase("Guesses your cards, and thinks ahead."), 1915),
)
