"""DareBase: team tag with flags, after the game by Matt Worden."""
