"""Programs that measure the game and draw its pictures."""
