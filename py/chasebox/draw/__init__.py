"""Drawing without a browser: markup, scenes and the interface that a game shows itself by."""
