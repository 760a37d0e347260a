"""The base of the screens with dice and a scorecard, which a game, the lesson and the puzzles share."""
