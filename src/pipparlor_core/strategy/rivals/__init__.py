"""Chooses the moves of the four computer rivals at each of their three levels, and measures their average
scores.
"""
