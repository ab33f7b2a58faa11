"""The shell, the board, and the sheets and controls that features share. It knows no feature."""
