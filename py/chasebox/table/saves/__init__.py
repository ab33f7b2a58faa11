"""Saved games: their format, the library of them, and games that arrive from elsewhere."""
