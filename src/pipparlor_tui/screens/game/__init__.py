"""The screen on which a game is played, in every mode."""
