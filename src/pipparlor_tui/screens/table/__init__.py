"""The dice, the card and their keys, which a game, the lesson and a puzzle share."""
