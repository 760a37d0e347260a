"""The chance of a goal, and the figures behind a reason."""
