"""The player's side of Online games: starting, joining, playing and resuming them."""
