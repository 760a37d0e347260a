"""Statistics, and the history that opens any game's review."""
