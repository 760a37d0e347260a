"""The main menu, and the list of unfinished games that opens from it."""
