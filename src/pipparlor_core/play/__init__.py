"""Everything that a front end calls to play a game, change something or read a file."""
