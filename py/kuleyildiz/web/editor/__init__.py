"""The screen on which a board is drawn."""
