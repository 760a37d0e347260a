"""Reviews, the lesson, accuracy and puzzles."""
