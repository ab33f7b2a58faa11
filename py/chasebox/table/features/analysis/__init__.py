"""One screen to watch a saved game again, and to analyse it."""
