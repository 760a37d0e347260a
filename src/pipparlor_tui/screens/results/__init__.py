"""The screens that show a finished game's results."""
