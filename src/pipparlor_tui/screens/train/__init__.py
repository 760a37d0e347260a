"""The screens on which the player answers puzzles, or tries a move from a review again."""
