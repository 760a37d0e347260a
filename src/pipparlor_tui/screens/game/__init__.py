"""The table: one screen for every mode."""
