"""Puzzles, the daily puzzle, learning from mistakes, and progress. Imported on first visit."""
