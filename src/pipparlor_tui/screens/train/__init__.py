"""Puzzles, and second tries at the moves of a review."""
