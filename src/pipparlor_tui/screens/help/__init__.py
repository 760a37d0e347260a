"""The Help screen, with the rules of the game and the rules of thumb for playing well."""
