"""The games in the box, one folder and one listing each."""

from chasebox.core.registry import LISTINGS, Listing, register
from chasebox.core.words import phrase

__all__ = ["LISTINGS", "Listing", "register"]

register(
    Listing(
        "dine-and-dash",
        "chasebox.games.dine_and_dash",
        "Dine and Dash",
        phrase("Swallow a rival, then race home before they wriggle out."),
        phrase("2 to 6 players"),
        r"(roll|move)\d",
        short_game="quick",
        minutes=(5, 15),
        age=5,
    )
)
register(
    Listing(
        "darebase",
        "chasebox.games.darebase",
        "DareBase",
        phrase("Team tag with flags. Whoever left home last is strongest."),
        phrase("2 players"),
        r"roll\d|pass$|\d/\d:?(off|[a-z]\d)|(off-?|[a-z]\d+[\^v]?-)[a-z]\d",
        short_game="small-field",
        minutes=(10, 20),
        age=8,
    )
)
register(
    Listing(
        "decipher",
        "chasebox.games.decipher",
        "Decipher",
        phrase("Grab the suitcases while your rivals hunt you through the city."),
        phrase("2 to 4 players"),
        r"(card|put|redeal)\d|card\?|nofit$|(\d+:|(taxi|smoke|block):?|[a-z]\d+-)[a-z]\d",
        short_game="quick",
        minutes=(15, 35),
        age=8,
    )
)
