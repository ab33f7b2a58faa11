"""The screen of a game in play, wherever its match is kept."""
