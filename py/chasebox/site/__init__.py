"""Builds and serves the static site. None of this is shipped to the page."""
