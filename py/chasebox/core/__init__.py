"""What every game shares: the game interface, matches, records, links and chance."""
