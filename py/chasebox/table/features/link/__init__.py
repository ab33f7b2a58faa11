"""Playing with friends by link."""
