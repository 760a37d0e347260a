"""Works out what a player has achieved from their finished games."""
