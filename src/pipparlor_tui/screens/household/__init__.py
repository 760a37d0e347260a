"""The people on this computer, and moving their games."""
