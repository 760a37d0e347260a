"""A cache of what was worked out from the finished games, and the code that keeps it up to date."""
