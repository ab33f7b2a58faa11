"""A board on screen: taps become steps, and steps are acted out."""
