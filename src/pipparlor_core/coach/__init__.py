"""What the solver's figures mean for a player. It returns values, never sentences."""
