"""The games in the box, one folder and one listing each."""

from chasebox.core.registry import LISTINGS, Listing, register

__all__ = ["LISTINGS", "Listing", "register"]

register(
    Listing(
        "dine-and-dash",
        "chasebox.games.dine_and_dash",
        "Dine and Dash",
        "Swallow a rival, then race home before they wriggle out.",
        "3 to 6 players",
    )
)
register(
    Listing(
        "darebase",
        "chasebox.games.darebase",
        "DareBase",
        "Team tag with flags. Whoever left home last is strongest.",
        "2 players",
    )
)
register(
    Listing(
        "decipher",
        "chasebox.games.decipher",
        "Decipher",
        "Grab the suitcases while three rivals hunt you through the city.",
        "4 players",
    )
)
