"""The opponents of DareBase, weakest first. `strategy` plays them."""

from chasebox.bots.opponents import Rung
from chasebox.core.words import phrase

RUNGS = (
    Rung("pip", phrase("Takes little steps, and never looks out."), 1090),
    Rung("easy", phrase("Daydreams, and sees one pawn at a time."), 1205),
    Rung("hazel", phrase("Grabs every flag, and hates to let go."), 1305),
    Rung("rex", phrase("Charges ahead, whatever the danger."), 1425),
    Rung("normal", phrase("Checks for threats before each move."), 1500),
    Rung("bruno", phrase("Stands guard by the bases."), 1650),
    Rung("hard", phrase("Thinks through every roll you could make."), 1790),
)
