"""The exact average from every position, and the best move for it."""
