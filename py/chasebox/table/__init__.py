"""The app without a browser: screens, turns, pacing and saves, behind the Host interface."""
