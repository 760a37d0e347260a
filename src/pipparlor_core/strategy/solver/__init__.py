"""Solves a scorecard exactly, to find the move with the highest average final score in every position."""
