"""The screens and sheets of a live table."""
