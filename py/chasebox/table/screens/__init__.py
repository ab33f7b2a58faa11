"""One module for each address of the app."""
