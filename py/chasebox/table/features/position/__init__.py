"""Setting up a position. docs/positions.md says how it works."""
