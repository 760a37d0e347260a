"""Games in play at this keyboard."""
