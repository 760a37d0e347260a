"""Turns the solver's figures into advice, reasons, reviews and puzzles. The front ends put them in words."""
