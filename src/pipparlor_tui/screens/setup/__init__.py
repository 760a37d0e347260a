"""The forms that set up a new game in each mode, with the last game's choices filled in."""
