"""The core's interface for the front ends: playing games, training, the league, settings and statistics."""
