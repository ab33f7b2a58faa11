"""Measuring and tuning. Never shipped to the page."""
