"""Dine and Dash: swallow a rival, then get home before they wriggle out."""
