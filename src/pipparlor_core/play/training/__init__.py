"""All that makes a better player: reviews, the lesson, skill and puzzles."""
