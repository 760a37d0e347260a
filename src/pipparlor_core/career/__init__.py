"""What a player has achieved: pure functions of their finished games."""
